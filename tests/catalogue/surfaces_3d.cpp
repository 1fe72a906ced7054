// Each 3D shape described by its faces, its profile or its skeleton.
#include "geometry.hpp"

namespace geometry {
namespace {

using A = const Arguments&;
using Points = std::vector<V3>;

V3 at(A a, std::size_t first) {
    return {a[first], a[first + 1], a[first + 2]};
}

double to_triangle(V3 p, V3 a, V3 b, V3 c) {
    const double edges = to_chain<V3>(p, {a, b, c, a});
    const V3 normal = glm::cross(b - a, c - a);
    const double area = glm::dot(normal, normal);
    const double u = glm::dot(glm::cross(p - a, c - a), normal);
    const double v = glm::dot(glm::cross(b - a, p - a), normal);
    return area > 1e-20 && u > 0 && v > 0 && u + v < area
               ? glm::length(a + ((b - a) * u + (c - a) * v) / area - p)
               : edges;
}

/// The convex hull: every triangle of three points that has all the others on one side.
Oracle solid(const Points& points, double grown = 0) {
    std::vector<std::array<V3, 4>> faces;
    bool has_volume = false;
    for (std::size_t i = 0; i < points.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            for (std::size_t k = 0; k < j; ++k) {
                const V3 normal = glm::cross(points[j] - points[i], points[k] - points[i]);
                const auto any_toward = [&](double side) {
                    return std::any_of(points.begin(), points.end(),
                                       [&](V3 p) { return side * glm::dot(p - points[i], normal) > 1e-12; });
                };
                if (any_toward(1) != any_toward(-1)) {
                    has_volume = true;
                    faces.push_back({points[i], points[j], points[k], any_toward(1) ? -normal : normal});
                } else if (!any_toward(1)) {
                    faces.push_back({points[i], points[j], points[k], V3(0)});
                }
            }
        }
    }
    return [=](V3 p) {
        double least = 1e30;
        bool inside = has_volume;
        for (const auto& [a, b, c, normal] : faces) {
            least = has_volume && normal == V3(0) ? least : std::min(least, to_triangle(p, a, b, c));
            inside = inside && glm::dot(p - a, normal) <= 0;
        }
        return (inside ? -least : least) - grown;
    };
}

/// With every sign on each axis.
Points signed_copies(V3 corner, V3 center = V3(0)) {
    Points points;
    for (int i = 0; i < 8; ++i) {
        const V3 signs(i % 2 * 2 - 1, i / 2 % 2 * 2 - 1, i / 4 * 2 - 1);
        points.push_back(center + corner * signs);
    }
    return points;
}

/// With every sign and each cyclic order of the axes, at a distance.
Oracle symmetric(std::initializer_list<V3> corners, double radius) {
    Points points;
    for (const V3 c : corners) {
        for (const V3 turned : {c, V3(c.y, c.z, c.x), V3(c.z, c.x, c.y)}) {
            for (const V3 p : signed_copies(glm::normalize(turned))) {
                if (std::none_of(points.begin(), points.end(),
                                 [&](V3 other) { return glm::length(other - p) < 1e-9; })) {
                    points.push_back(p);
                }
            }
        }
    }
    for (V3& p : points) {
        p *= radius;
    }
    return solid(points);
}

Oracle prism(double radius, int sides, double first, double half_height) {
    Points points;
    for (int i = 0; i < 2 * sides; ++i) {
        const V2 corner = radius * heading(first + i % sides * 2 * pi / sides);
        points.emplace_back(corner.x, i < sides ? half_height : -half_height, corner.y);
    }
    return solid(points);
}

/// A profile that is symmetric about its y axis, spun about the line from `a` toward `b`.
Oracle spun(const Oracle& profile, V3 a = V3(0), V3 b = V3(0)) {
    const V3 axis = a == b ? V3(0, 1, 0) : glm::normalize(b - a);
    return [=](V3 p) {
        const double along = glm::dot(p - a, axis);
        return profile({glm::length(p - a - axis * along), along, 0});
    };
}

Oracle spun_outline(const char* name, A a) {
    return spun(outlines_2d().at(name)(a));
}

/// A wire along a path in the xz plane.
Oracle wire(const Path& path, double radius) {
    Points chain;
    for (const V2 p : path) {
        chain.emplace_back(p.x, 0, p.y);
    }
    return [=](V3 p) { return to_chain(p, chain) - radius; };
}

Oracle box_frame(A a) {
    std::vector<Oracle> bars;
    for (int axis = 0; axis < 3; ++axis) {
        V3 half(a[3] / 2);
        half[axis] = a[static_cast<std::size_t>(axis)];
        for (const V3 center : signed_copies(at(a, 0) - half)) {
            bars.push_back(solid(signed_copies(half, center)));
        }
    }
    return [=](V3 p) {
        double least = 1e30;
        for (const Oracle& bar : bars) {
            least = std::min(least, bar(p));
        }
        return least;
    };
}

/// Searches a grid over the octant of the point, and again on finer grids around the best. Each axis takes a
/// turn as the pole, where the grid is poor.
Oracle ellipsoid(A a) {
    return [radii = at(a, 0)](V3 point) {
        const V3 p = glm::abs(point);
        double least = 1e30;
        for (int pole = 0; pole < 3; ++pole) {
            V2 best(pi / 4);
            double nearest = 1e30;
            for (int level = 0; level < 22; ++level) {
                const V2 center = best;
                for (int i = 0; i < 25; ++i) {
                    const int column = i % 5 - 2, row = i / 5 - 2;
                    const V2 angles = center + V2(column, row) * (pi / 8) * std::pow(0.6, level);
                    V3 unit;
                    unit[pole] = std::sin(angles.y);
                    unit[(pole + 1) % 3] = std::cos(angles.y) * std::cos(angles.x);
                    unit[(pole + 2) % 3] = std::cos(angles.y) * std::sin(angles.x);
                    if (const double distance = glm::length(p - unit * radii); distance < nearest) {
                        nearest = distance;
                        best = angles;
                    }
                }
            }
            least = std::min(least, nearest);
        }
        return glm::length(p / radii) < 1 ? -least : least;
    };
}

double span(A a) {
    return glm::length(at(a, 3) - at(a, 0));
}

} // namespace

Oracles surfaces_3d() {
    constexpr double golden = std::numbers::phi;
    return {
        {"sphere", [](A a) { return spun_outline("circle", a); }},
        {"box", [](A a) { return solid(signed_copies(at(a, 0))); }},
        {"round_box",
         [](A a) {
             const double radius = *std::min_element(a.begin(), a.end());
             return solid(signed_copies(at(a, 0) - radius), radius);
         }},
        {"box_frame", box_frame},
        {"plane", [](A a) { return spun(mirrored({{99, a[3]}, {0, -99}}), V3(0), at(a, 0)); }},
        {"torus", [](A a) { return spun(within(arc({a[0], 0}, a[1]))); }},
        {"capped_torus", [](A a) { return wire(arc({0, 0}, a[0], pi / 2 - a[2], pi / 2 + a[2]), a[1]); }},
        {"link",
         [](A a) {
             return wire(join({arc({a[2], 0}, a[0], -pi / 2, pi / 2),
                               arc({-a[2], 0}, a[0], pi / 2, 3 * pi / 2),
                               {{a[2], -a[0]}}}),
                         a[1]);
         }},
        {"capsule",
         [](A a) {
             return spun(hull(join({arc({0, 0}, a[6]), arc({0, span(a)}, a[6])})), at(a, 0), at(a, 3));
         }},
        {"cylinder", [](A a) { return spun_outline("rectangle", a); }},
        {"round_cylinder", [](A a) { return spun_outline("round_rectangle", a); }},
        {"oriented_cylinder",
         [](A a) { return spun(mirrored({{a[6], 0}, {a[6], span(a)}}), at(a, 0), at(a, 3)); }},
        {"infinite_cylinder", [](A a) { return spun_outline("rectangle", {a[0], 99}); }},
        {"tube",
         [](A a) {
             return spun(within(
                 {{a[0] - a[1], -a[2]}, {a[0] + a[1], -a[2]}, {a[0] + a[1], a[2]}, {a[0] - a[1], a[2]}}));
         }},
        {"cone", [](A a) { return spun_outline("isosceles_triangle", a); }},
        {"capped_cone", [](A a) { return spun_outline("trapezoid", a); }},
        {"oriented_cone",
         [](A a) { return spun(mirrored({{a[6], 0}, {a[7], span(a)}}), at(a, 0), at(a, 3)); }},
        {"infinite_cone", [](A a) { return spun_outline("pie", {99, a[0]}); }},
        {"round_cone",
         [](A a) {
             return spun(hull(join({arc({0, 0}, a[6]), arc({0, span(a)}, a[7])})), at(a, 0), at(a, 3));
         }},
        {"triangular_prism", [](A a) { return prism(a[0], 3, pi / 2, a[1]); }},
        {"hexagonal_prism", [](A a) { return prism(a[0], 6, 0, a[1]); }},
        {"regular_prism", [](A a) { return prism(a[0], static_cast<int>(a[1]), pi / 2, a[2]); }},
        {"solid_angle", [](A a) { return spun_outline("pie", a); }},
        {"cut_sphere", [](A a) { return spun_outline("cut_disk", a); }},
        {"cut_hollow_sphere",
         [](A a) {
             return spun(stroke(arc({0, 0}, a[0], -pi / 2, a[0] > 0 ? std::asin(a[1] / a[0]) : 0), a[2]));
         }},
        {"bitten_sphere",
         [](A a) {
             return spun([moon = outlines_2d().at("moon")(a)](V3 p) { return moon({p.y, p.x, 0}); });
         }},
        {"spindle", [](A a) { return spun_outline("vesica", a); }},
        {"ellipsoid", ellipsoid},
        {"ellipsoid_bound_3d", ellipsoid},
        {"tetrahedron",
         [](A a) {
             const double c = a[0] / std::sqrt(3);
             return solid({{c, c, c}, {c, -c, -c}, {-c, c, -c}, {-c, -c, c}});
         }},
        {"octahedron", [](A a) { return symmetric({{1, 0, 0}}, a[0]); }},
        {"dodecahedron", [](A a) { return symmetric({{1, 1, 1}, {0, 1 / golden, golden}}, a[0]); }},
        {"icosahedron", [](A a) { return symmetric({{1, 0, golden}}, a[0]); }},
        {"pyramid",
         [](A a) {
             return solid(
                 {{a[0], 0, a[0]}, {-a[0], 0, a[0]}, {a[0], 0, -a[0]}, {-a[0], 0, -a[0]}, {0, a[1], 0}});
         }},
        {"triangle_3d", [](A a) { return solid({at(a, 0), at(a, 3), at(a, 6)}); }},
    };
}

} // namespace geometry
