// Where the exercises get their numbers: a seeded generator, or a fuzzer's bytes.
#pragma once

#include <sdfx/core/bounds.hpp>
#include <sdfx/mesh/mesh.hpp>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <functional>

/// Ends the program, which is how a fuzzer learns of a failure too.
#define EXPECT(...) ((__VA_ARGS__) ? void() : sdfx::test::fail(#__VA_ARGS__, __FILE__, __LINE__))

namespace sdfx::test {

[[noreturn]] inline void fail(const char* condition, const char* file, int line) {
    std::fprintf(stderr, "%s:%d: expected %s\n", file, line, condition);
    std::abort();
}

struct Input {
    /// Sensible numbers lie in the given range. The others may be anything.
    std::function<float(float low, float high)> number;
    std::function<int(int low, int high)> integer;
    bool is_sensible = false;

    [[nodiscard]] bool flag() const { return integer(0, 1) == 1; }
    [[nodiscard]] glm::vec2 vec2(float low, float high) const {
        return {number(low, high), number(low, high)};
    }
    [[nodiscard]] glm::vec3 vec3(float low, float high) const {
        return {number(low, high), number(low, high), number(low, high)};
    }
    [[nodiscard]] glm::vec4 vec4(float low, float high) const { return {vec3(low, high), number(low, high)}; }
    [[nodiscard]] Bounds bounds() const { return {.low = vec3(-2, -1), .high = vec3(1, 2)}; }

    template <class Enum>
    [[nodiscard]] Enum one_of(std::initializer_list<Enum> choices) const {
        return choices.begin()[integer(0, static_cast<int>(choices.size()) - 1)];
    }

    /// Sensible input is accepted, and a refusal has a message.
    [[nodiscard]] bool accepted(const Status& status) const {
        if (!status && (is_sensible || status.message()[0] == '\0')) {
            fail(status.message(), "no refusal", static_cast<int>(status.code()));
        }
        return static_cast<bool>(status);
    }

    void done(const Status& status) const { static_cast<void>(accepted(status)); }

    template <class... Numbers>
    [[nodiscard]] bool is_fine(const Numbers&... numbers) const {
        return !is_sensible || (detail::is_finite(numbers) && ...);
    }
};

inline bool is_whole(const Mesh& mesh) {
    const auto is_finite = [](const glm::vec3& v) { return detail::is_finite(v); };
    return mesh.normals.size() == mesh.positions.size() && mesh.indices.size() % 3 == 0 &&
           std::ranges::all_of(mesh.positions, is_finite) && std::ranges::all_of(mesh.normals, is_finite) &&
           std::ranges::all_of(mesh.indices, [&](std::uint32_t i) { return i < mesh.positions.size(); });
}

// Between them these use every public name but the formulas, which the catalogue uses.
void exercise_fields(const Input& in);
void exercise_sight(const Input& in);
void exercise_meshers(const Input& in);
void exercise_mesh_tools(const Input& in);
void exercise_world(const Input& in);
void exercise_raster(const Input& in);

} // namespace sdfx::test
