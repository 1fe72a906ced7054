// Seeded levels, and plain geometry to judge results by.
#pragma once

#include "support/random.hpp"

#include <sdfx/sight/obstacles.hpp>

#include <glm/glm.hpp>

#include <algorithm>
#include <vector>

namespace sdfx::test {

struct Level {
    std::vector<Wall> walls;
    std::vector<CircleObstacle> circles;
    std::vector<BoxObstacle> boxes;

    [[nodiscard]] Obstacles obstacles() const { return {walls, circles, boxes}; }

    /// The walls and the sides of the boxes.
    [[nodiscard]] std::vector<Wall> sides() const {
        std::vector<Wall> all = walls;
        for (const BoxObstacle& box : boxes) {
            const glm::vec2 u = box.half_size.x * glm::vec2(std::cos(box.rotation), std::sin(box.rotation));
            const glm::vec2 v = box.half_size.y * glm::vec2(-std::sin(box.rotation), std::cos(box.rotation));
            for (const float sign : {-1.0f, 1.0f}) {
                all.push_back({box.center + sign * u - v, box.center + sign * u + v});
                all.push_back({box.center + sign * v - u, box.center + sign * v + u});
            }
        }
        return all;
    }
};

/// Walls that cross at random, and walls on a lattice, which touch, overlap, repeat and have no length.
inline Level random_level(Random& random) {
    Level level;
    for (int i = 0; i < 20; ++i) {
        const glm::vec2 a = random.vec2(-12, 12);
        level.walls.push_back({a, a + random.vec2(-4, 4)});
        const glm::vec2 corner = 2.0f * glm::round(random.vec2(-4, 4));
        level.walls.push_back({corner, corner + 2.0f * glm::round(random.vec2(-1.2f, 1.2f))});
    }
    level.walls.push_back(level.walls[0]);
    level.walls.push_back({level.walls[2].b, level.walls[2].a});
    for (int i = 0; i < 4; ++i) {
        level.circles.push_back({random.vec2(-12, 12), random.number(0.01f, 2)});
        level.boxes.push_back({random.vec2(-12, 12), random.vec2(0, 1.5f), random.number(0, 7)});
    }
    return level;
}

inline Viewer random_viewer(Random& random) {
    const float angle =
        random.integer(0, 3) == 0 ? 90.0f * static_cast<float>(random.integer(1, 4)) : random.number(5, 360);
    return {random.vec2(-8, 8), random.vec2(-2, 2), angle, random.number(4, 20)};
}

inline double perp_dot(glm::dvec2 a, glm::dvec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// Even-odd crossings of a ray toward +x.
inline bool inside(const std::vector<glm::vec2>& polygon, glm::dvec2 p) {
    bool odd = false;
    for (std::size_t i = 0, j = polygon.size() - 1; i < polygon.size(); j = i++) {
        const glm::dvec2 a(polygon[i]);
        const glm::dvec2 b(polygon[j]);
        odd ^= (a.y > p.y) != (b.y > p.y) && p.x < a.x + (p.y - a.y) / (b.y - a.y) * (b.x - a.x);
    }
    return odd;
}

inline double segment_distance(glm::dvec2 p, glm::dvec2 a, glm::dvec2 b) {
    const double t = a == b ? 0 : std::clamp(glm::dot(p - a, b - a) / glm::dot(b - a, b - a), 0.0, 1.0);
    return glm::distance(p, a + t * (b - a));
}

inline double border_distance(const std::vector<glm::vec2>& polygon, glm::dvec2 p) {
    double nearest = 1e300;
    for (std::size_t i = 0, j = polygon.size() - 1; i < polygon.size(); j = i++) {
        nearest = std::min(nearest, segment_distance(p, polygon[i], polygon[j]));
    }
    return nearest;
}

inline double area(const std::vector<glm::vec2>& fan) {
    double sum = 0;
    for (std::size_t i = 2; i < fan.size(); ++i) {
        sum += perp_dot(fan[i - 1] - fan[0], fan[i] - fan[0]) / 2;
    }
    return sum;
}

} // namespace sdfx::test
