#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstdint>

namespace sdfx::test {

/// SplitMix64 (Steele, Lea and Flood). Unlike <random>'s distributions, it is the same on every platform.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t bits() {
        std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15U;
        mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
        return mixed ^ (mixed >> 31U);
    }

    /// Both ends are included.
    int integer(int low, int high) {
        return low + static_cast<int>(bits() % (static_cast<std::uint64_t>(high - low) + 1));
    }

    float number(float low = 0, float high = 1) {
        return low + (high - low) * static_cast<float>(bits() >> 40U) * 0x1p-24f;
    }

    glm::vec2 vec2(float low, float high) { return {number(low, high), number(low, high)}; }

    glm::vec3 vec3(float low, float high) {
        return {number(low, high), number(low, high), number(low, high)};
    }

private:
    std::uint64_t state_;
};

} // namespace sdfx::test
