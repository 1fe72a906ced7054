// What blocks sight in the plane.
#pragma once

#include <sdfx/sight/viewer.hpp>

#include <array>
#include <cstddef>
#include <span>

namespace sdfx {

/// Opaque from both sides, ends included. Walls may touch and cross; one of no length hides nothing.
struct Wall {
    glm::vec2 a;
    glm::vec2 b;
};

/// Solid: a viewer inside sees nothing. A radius of 0 hides nothing.
struct CircleObstacle {
    glm::vec2 center;
    float radius;
};

/// Solid: a viewer inside sees nothing. With one half size of 0 it is a wall.
struct BoxObstacle {
    glm::vec2 center;
    glm::vec2 half_size;
    float rotation = 0; ///< Radians, counter-clockwise.
};

/// A view of the caller's lists. Nothing is built from them, so they may change at every frame.
struct Obstacles {
    std::span<const Wall> walls = {};
    std::span<const CircleObstacle> circles = {};
    std::span<const BoxObstacle> boxes = {};
};

namespace detail::sight {

inline bool is_valid(const Wall& wall) {
    return detail::is_finite(wall.a) && detail::is_finite(wall.b);
}

inline bool is_valid(const CircleObstacle& circle) {
    return detail::is_finite(circle.center) && detail::is_finite(circle.radius) && circle.radius >= 0;
}

inline bool is_valid(const BoxObstacle& box) {
    return detail::is_finite(box.center) && detail::is_finite(box.half_size) &&
           detail::is_finite(box.rotation) && box.half_size.x >= 0 && box.half_size.y >= 0;
}

/// The corners of a box, counter-clockwise.
inline std::array<glm::dvec2, 4> corners(const BoxObstacle& box) {
    const glm::dvec2 axis = sight::heading(static_cast<double>(box.rotation));
    const glm::dvec2 center(box.center);
    const glm::dvec2 half(box.half_size);
    const glm::dvec2 first = sight::turn(half, axis);
    const glm::dvec2 second = sight::turn({-half.x, half.y}, axis);
    return {center + first, center + second, center - first, center - second};
}

inline bool contains(const BoxObstacle& box, glm::dvec2 point) {
    const glm::dvec2 axis = sight::heading(static_cast<double>(box.rotation));
    const glm::dvec2 local = sight::turn_back(point - glm::dvec2(box.center), axis);
    return std::abs(local.x) < static_cast<double>(box.half_size.x) &&
           std::abs(local.y) < static_cast<double>(box.half_size.y);
}

/// False only when no part of the box is within `reach` of `point`. It needs no trigonometry.
inline bool may_reach(const BoxObstacle& box, glm::dvec2 point, double reach) {
    const glm::dvec2 offset = glm::dvec2(box.center) - point;
    const double limit = reach + static_cast<double>(box.half_size.x) + static_cast<double>(box.half_size.y);
    return sight::dot(offset, offset) <= limit * limit;
}

/// The side of the line from `from` to `to` that `point` is on: 1 for left, -1 for right, and 0 when it
/// is on the line or so near that rounding could give either sign (Shewchuk's bound for orient2d).
inline int side(glm::dvec2 from, glm::dvec2 to, glm::dvec2 point) {
    const double left = (to.x - from.x) * (point.y - from.y);
    const double right = (to.y - from.y) * (point.x - from.x);
    const double doubt = 4e-16 * (std::abs(left) + std::abs(right));
    return static_cast<int>(left - right > doubt) - static_cast<int>(right - left > doubt);
}

/// Whether the segment from `from` to `to` touches the wall from `a` to `b`. Doubt counts as touching,
/// so no sight line slips through a joint.
inline bool touches(glm::dvec2 from, glm::dvec2 to, glm::dvec2 a, glm::dvec2 b) {
    const auto apart = [&](glm::length_t axis) {
        const bool rising = from[axis] < to[axis];
        const double low = rising ? from[axis] : to[axis];
        const double high = rising ? to[axis] : from[axis];
        return (a[axis] < low && b[axis] < low) || (a[axis] > high && b[axis] > high);
    };
    return !apart(0) && !apart(1) && a != b && sight::side(from, to, a) * sight::side(from, to, b) <= 0 &&
           sight::side(a, b, from) * sight::side(a, b, to) <= 0;
}

} // namespace detail::sight

/// Fails at the first obstacle with a number that is not finite or a size below 0, and names it.
inline Status validate(const Obstacles& obstacles) {
    for (std::size_t i = 0; i < obstacles.walls.size(); ++i) {
        if (const Wall& wall = obstacles.walls[i]; !detail::sight::is_valid(wall)) {
            return Status::error(StatusCode::invalid_argument,
                                 "wall %zu must be finite, but runs from (%g, %g) to (%g, %g)", i,
                                 static_cast<double>(wall.a.x), static_cast<double>(wall.a.y),
                                 static_cast<double>(wall.b.x), static_cast<double>(wall.b.y));
        }
    }
    for (std::size_t i = 0; i < obstacles.circles.size(); ++i) {
        if (const CircleObstacle& circle = obstacles.circles[i]; !detail::sight::is_valid(circle)) {
            return Status::error(StatusCode::invalid_argument,
                                 "circle %zu must be finite with a radius of 0 or more, but has center "
                                 "(%g, %g) and radius %g",
                                 i, static_cast<double>(circle.center.x),
                                 static_cast<double>(circle.center.y), static_cast<double>(circle.radius));
        }
    }
    for (std::size_t i = 0; i < obstacles.boxes.size(); ++i) {
        if (const BoxObstacle& box = obstacles.boxes[i]; !detail::sight::is_valid(box)) {
            return Status::error(StatusCode::invalid_argument,
                                 "box %zu must be finite with half sizes of 0 or more, but has center "
                                 "(%g, %g), half size (%g, %g) and rotation %g",
                                 i, static_cast<double>(box.center.x), static_cast<double>(box.center.y),
                                 static_cast<double>(box.half_size.x), static_cast<double>(box.half_size.y),
                                 static_cast<double>(box.rotation));
        }
    }
    return {};
}

} // namespace sdfx
