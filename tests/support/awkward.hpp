#pragma once

#include "random.hpp"

#include <array>
#include <limits>

namespace sdfx::test {

/// The values that break careless code. The finite ones come first.
inline constexpr std::array<float, 15> awkward_numbers = {0.0f,
                                                          -0.0f,
                                                          1.0f,
                                                          -1.0f,
                                                          1e-42f,
                                                          -1e-42f,
                                                          1e-20f,
                                                          1e9f,
                                                          -1e20f,
                                                          3e38f,
                                                          -3e38f,
                                                          -0.37f,
                                                          std::numeric_limits<float>::infinity(),
                                                          -std::numeric_limits<float>::infinity(),
                                                          std::numeric_limits<float>::quiet_NaN()};

/// An awkward value half of the time, else an ordinary one, so that calls also get past their first check.
inline float awkward_number(Random& random) {
    return random.integer(0, 1) == 0 ? awkward_numbers[random.bits() % awkward_numbers.size()]
                                     : random.number(-2, 2);
}

inline glm::vec2 awkward_vec2(Random& random) {
    return {awkward_number(random), awkward_number(random)};
}

inline glm::vec3 awkward_vec3(Random& random) {
    return {awkward_number(random), awkward_number(random), awkward_number(random)};
}

} // namespace sdfx::test
