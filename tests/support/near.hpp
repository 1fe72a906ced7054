#pragma once

#include <glm/geometric.hpp>

#include <cmath>

namespace sdfx::test {

inline bool is_near(double actual, double expected, double tolerance = 1e-5) {
    return std::abs(actual - expected) <= tolerance;
}

template <glm::length_t N, class T>
bool is_near(const glm::vec<N, T>& actual, const std::type_identity_t<glm::vec<N, T>>& expected,
             double tolerance = 1e-5) {
    return glm::length(actual - expected) <= tolerance;
}

} // namespace sdfx::test
