// Brute-force distances to outlines and surfaces, in doubles. None of it uses the library.
#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <numbers>
#include <string>
#include <vector>

namespace geometry {

using V2 = glm::dvec2;
using V3 = glm::dvec3;
using Path = std::vector<V2>;
/// A signed distance. 2D shapes ignore z.
using Oracle = std::function<double(V3)>;
/// A shape's parameters after the point.
using Arguments = std::vector<double>;
using Oracles = std::map<std::string, std::function<Oracle(const Arguments&)>>;

inline constexpr double pi = std::numbers::pi;

Oracles outlines_2d();
Oracles surfaces_3d();

template <class V>
double to_segment(V p, V a, V b) {
    const double squared = glm::dot(b - a, b - a);
    const double along = squared > 0 ? std::clamp(glm::dot(p - a, b - a) / squared, 0.0, 1.0) : 0;
    return glm::length(p - a - (b - a) * along);
}

template <class V>
double to_chain(V p, const std::vector<V>& chain) {
    double least = glm::length(p - chain[0]);
    for (std::size_t i = 1; i < chain.size(); ++i) {
        least = std::min(least, to_segment(p, chain[i - 1], chain[i]));
    }
    return least;
}

inline Path join(std::initializer_list<Path> parts) {
    Path all;
    for (const Path& part : parts) {
        all.insert(all.end(), part.begin(), part.end());
    }
    return all;
}

/// A curve from t = `from` to `to`, in `count` segments.
inline Path trace(double from, double to, int count, const std::function<V2(double)>& curve) {
    Path path;
    for (int i = 0; i <= count; ++i) {
        path.push_back(curve(from + (to - from) * i / count));
    }
    return path;
}

inline V2 heading(double angle) {
    return {std::cos(angle), std::sin(angle)};
}

/// It strays from the circle by at most 1e-5.
inline Path arc(V2 center, double radius, double from = 0, double to = 2 * pi) {
    return trace(from, to, 1 + static_cast<int>(std::abs(to - from) * 112 * std::sqrt(std::max(radius, 1.0))),
                 [=](double angle) { return center + radius * heading(angle); });
}

/// What closed loops enclose an odd number of times.
inline Oracle region(std::vector<Path> loops) {
    for (Path& loop : loops) {
        loop.push_back(loop[0]);
    }
    return [loops](V3 point) {
        const V2 p(point);
        double least = 1e30;
        bool inside = false;
        for (const Path& loop : loops) {
            least = std::min(least, to_chain(p, loop));
            for (std::size_t i = 1; i < loop.size(); ++i) {
                const V2 a = loop[i - 1];
                const V2 b = loop[i];
                inside = inside !=
                         ((a.y > p.y) != (b.y > p.y) && p.x < a.x + (b.x - a.x) * (p.y - a.y) / (b.y - a.y));
            }
        }
        return inside ? -least : least;
    };
}

inline Oracle within(const Path& loop) {
    return region({loop});
}

/// The right half of an outline, closed by its mirror image.
inline Oracle mirrored(Path half) {
    for (std::size_t i = half.size(); i-- > 0;) {
        half.emplace_back(-half[i].x, half[i].y);
    }
    return within(half);
}

inline Oracle stroke(const Path& chain, double radius) {
    return [=](V3 p) { return to_chain(V2(p), chain) - radius; };
}

/// Andrew's monotone chain.
inline Oracle hull(Path points) {
    std::sort(points.begin(), points.end(),
              [](V2 a, V2 b) { return a.x < b.x || (a.x == b.x && a.y < b.y); });
    Path loop;
    for (int side = 0; side < 2; ++side) {
        const std::size_t start = loop.size();
        for (const V2 p : points) {
            while (loop.size() >= start + 2 &&
                   glm::cross(V3(loop.back() - loop[loop.size() - 2], 0), V3(p - loop.back(), 0)).z <= 0) {
                loop.pop_back();
            }
            loop.push_back(p);
        }
        std::reverse(points.begin(), points.end());
    }
    return within(loop);
}

} // namespace geometry
