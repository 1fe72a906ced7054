// Someone who looks: a place, a heading, an angle of view and a range, in the plane.
#pragma once

#include <sdfx/core/finite.hpp>
#include <sdfx/core/status.hpp>

#include <cmath>

namespace sdfx {

struct Viewer {
    glm::vec2 eye = glm::vec2(0, 0);
    glm::vec2 facing = glm::vec2(1, 0); ///< Any length but 0.
    float angle_degrees = 90;           ///< The whole angle of view, from 0 to 360.
    float range = 10;                   ///< Above 0.
};

/// Where the two rays that bound a view end. `left` is counter-clockwise from the heading.
struct ViewEdges {
    glm::vec2 left;
    glm::vec2 right;
};

/// Fails unless every member is finite and within its stated limits.
inline Status validate(const Viewer& viewer) {
    if (!detail::is_finite(viewer.eye)) {
        return Status::error(StatusCode::invalid_argument, "a viewer's eye must be finite, but is (%g, %g)",
                             static_cast<double>(viewer.eye.x), static_cast<double>(viewer.eye.y));
    }
    if (!detail::is_finite(viewer.facing) || (viewer.facing.x == 0 && viewer.facing.y == 0)) {
        return Status::error(StatusCode::invalid_argument,
                             "a viewer's facing must be finite and not zero, but is (%g, %g)",
                             static_cast<double>(viewer.facing.x), static_cast<double>(viewer.facing.y));
    }
    if (!detail::is_finite(viewer.angle_degrees) || viewer.angle_degrees < 0 || viewer.angle_degrees > 360) {
        return Status::error(StatusCode::invalid_argument,
                             "a viewer's angle must be from 0 to 360 degrees, but is %g",
                             static_cast<double>(viewer.angle_degrees));
    }
    if (!detail::is_positive_finite(viewer.range)) {
        return Status::error(StatusCode::invalid_argument,
                             "a viewer's range must be finite and above 0, but is %g",
                             static_cast<double>(viewer.range));
    }
    return {};
}

namespace detail::sight {

inline constexpr double half_turn = 3.14159265358979323846;

inline double dot(glm::dvec2 a, glm::dvec2 b) {
    return a.x * b.x + a.y * b.y;
}

inline double cross(glm::dvec2 a, glm::dvec2 b) {
    return a.x * b.y - a.y * b.x;
}

inline double length(glm::dvec2 v) {
    return std::sqrt(sight::dot(v, v));
}

inline glm::dvec2 heading(double radians) {
    return {std::cos(radians), std::sin(radians)};
}

/// `v` turned by the angle of the unit vector `by`.
inline glm::dvec2 turn(glm::dvec2 v, glm::dvec2 by) {
    return {v.x * by.x - v.y * by.y, v.x * by.y + v.y * by.x};
}

/// The inverse of turn().
inline glm::dvec2 turn_back(glm::dvec2 v, glm::dvec2 by) {
    return {sight::dot(by, v), sight::cross(by, v)};
}

/// A viewer's own coordinates: the eye at the origin, facing +x, with a range of 1. Doubles hold the
/// products of any floats, so nothing overflows.
struct Frame {
    explicit Frame(const Viewer& viewer)
        : eye(viewer.eye), facing(glm::dvec2(viewer.facing) / sight::length(glm::dvec2(viewer.facing))),
          range(static_cast<double>(viewer.range)), inverse_range(1 / range),
          half_angle(static_cast<double>(viewer.angle_degrees) / 360 * half_turn) {}

    [[nodiscard]] glm::dvec2 to_local(glm::dvec2 point) const {
        return sight::turn_back(point - eye, facing) * inverse_range;
    }

    /// Stops at the largest float.
    [[nodiscard]] glm::vec2 to_world(glm::dvec2 point) const {
        const glm::dvec2 world = eye + sight::turn(point, facing) * range;
        return {narrow(world.x), narrow(world.y)};
    }

    static float narrow(double x) {
        constexpr double largest = 0x1.fffffep127;
        return static_cast<float>(x > largest ? largest : (x < -largest ? -largest : x));
    }

    glm::dvec2 eye;
    glm::dvec2 facing;
    double range;
    double inverse_range;
    double half_angle;
};

} // namespace detail::sight

/// The viewer turned counter-clockwise. Its facing comes back with length 1, so steps do not drift.
[[nodiscard]] inline Viewer turned(Viewer viewer, float radians) {
    const glm::dvec2 by = detail::sight::heading(static_cast<double>(radians));
    viewer.facing = glm::vec2(detail::sight::turn(detail::sight::Frame(viewer).facing, by));
    return viewer;
}

/// The ends of the edge rays, at the full range. A debug view draws them and the range circle.
[[nodiscard]] inline ViewEdges view_edges(const Viewer& viewer) {
    const detail::sight::Frame frame(viewer);
    return {frame.to_world(detail::sight::heading(frame.half_angle)),
            frame.to_world(detail::sight::heading(-frame.half_angle))};
}

} // namespace sdfx
