// Each 2D shape described by its outline.
#include "geometry.hpp"

namespace geometry {
namespace {

using A = const Arguments&;

Path regular(double radius, int count, double first) {
    return trace(first, first + 2 * pi, count, [=](double angle) { return radius * heading(angle); });
}

Oracle rounded_corners(V2 half, const Arguments& radii) {
    Path loop;
    const V2 corners[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    for (int i = 0; i < 4; ++i) {
        const double radius = std::min({radii[static_cast<std::size_t>(i)], half.x, half.y});
        loop = join({loop, arc(corners[i] * (half - radius), radius, i * pi / 2, (i + 1) * pi / 2)});
    }
    return within(loop);
}

/// A shape that is drawn along +x from the origin, placed to run from `a` toward `b`.
Oracle placed(V2 a, V2 b, const Oracle& shape) {
    const V2 x = a == b ? V2(1, 0) : glm::normalize(b - a);
    return [=](V3 p) { return shape({glm::dot(V2(p) - a, x), glm::dot(V2(p) - a, V2(-x.y, x.x)), 0}); };
}

Path listed(A a) {
    Path path;
    for (std::size_t i = 0; i < static_cast<std::size_t>(a[0]); ++i) {
        path.emplace_back(a[1 + 2 * i], a[2 + 2 * i]);
    }
    return path;
}

Oracle sector(double inner, double outer, double half_angle) {
    return within(join({arc({0, 0}, outer, pi / 2 - half_angle, pi / 2 + half_angle),
                        arc({0, 0}, inner, pi / 2 + half_angle, pi / 2 - half_angle)}));
}

Oracle star(A a) {
    Path loop;
    for (int i = 0; i < 2 * static_cast<int>(a[2]); ++i) {
        loop.push_back((i % 2 == 0 ? a[0] : std::min(a[0], a[1])) * heading(pi / 2 + i * pi / a[2]));
    }
    return within(loop);
}

Oracle arrow(A a) {
    const double size = glm::length(V2(a[2] - a[0], a[3] - a[1]));
    const double neck = size - std::min(a[6], size);
    const double head = std::max(a[4], a[5]);
    return placed(
        {a[0], a[1]}, {a[2], a[3]},
        within({{0, a[4]}, {neck, a[4]}, {neck, head}, {size, 0}, {neck, -head}, {neck, -a[4]}, {0, -a[4]}}));
}

Oracle vesica(A a) {
    const double width = std::min(a[0], a[1]);
    if (width == 0) {
        return stroke({{0, -a[1]}, {0, a[1]}}, 0);
    }
    // The chord's half angle is twice that of the triangle on its sagitta.
    const double angle = 2 * std::atan2(width, a[1]);
    const double radius = a[1] / std::sin(angle);
    return mirrored(arc({width - radius, 0}, radius, -angle, angle));
}

Oracle moon(A a) {
    const double radius = a[0], cut = a[1], apart = a[2];
    if (apart >= radius + cut || apart + cut <= radius) {
        return apart >= radius + cut ? within(arc({0, 0}, radius))
                                     : region({arc({0, 0}, radius), arc({apart, 0}, cut)});
    }
    const auto angle_opposite = [](double side, double b, double c) {
        return std::acos((b * b + c * c - side * side) / (2 * b * c));
    };
    const double outer = angle_opposite(cut, radius, apart);
    const double inner = angle_opposite(radius, cut, apart);
    return within(
        join({arc({0, 0}, radius, outer, 2 * pi - outer), arc({apart, 0}, cut, pi + inner, pi - inner)}));
}

Oracle egg(A a) {
    const double tip = std::min(a[0], a[1]);
    const double core = a[0] - tip;
    return mirrored(join({arc({0, 0}, a[0], -pi / 2, 0), arc({-core, 0}, a[0] + core, 0, pi / 3),
                          arc({0, core * std::sqrt(3)}, tip, pi / 3, pi / 2)}));
}

Oracle parabola(A a) {
    const double k = a[0];
    const Path curve = trace(-4, 4, 4000, [=](double x) { return V2(x, k * x * x); });
    return [=](V3 p) { return to_chain(V2(p), curve) * (p.y > k * p.x * p.x ? -1 : 1); };
}

} // namespace

Oracles outlines_2d() {
    return {
        {"circle", [](A a) { return within(arc({0, 0}, a[0])); }},
        {"rectangle", [](A a) { return mirrored({{a[0], -a[1]}, {a[0], a[1]}}); }},
        {"round_rectangle", [](A a) { return rounded_corners({a[0], a[1]}, Arguments(4, a[2])); }},
        {"uneven_rectangle", [](A a) { return rounded_corners({a[0], a[1]}, {a[2], a[3], a[4], a[5]}); }},
        {"chamfer_rectangle",
         [](A a) {
             const double cut = std::min({a[0], a[1], a[2]});
             return mirrored(
                 {{a[0] - cut, -a[1]}, {a[0], cut - a[1]}, {a[0], a[1] - cut}, {a[0] - cut, a[1]}});
         }},
        {"oriented_rectangle",
         [](A a) {
             const double size = std::hypot(a[2] - a[0], a[3] - a[1]);
             return placed({a[0], a[1]}, {a[2], a[3]},
                           within({{0, a[4]}, {size, a[4]}, {size, -a[4]}, {0, -a[4]}}));
         }},
        {"half_plane",
         [](A a) { return placed({0, 0}, {a[0], a[1]}, within({{a[2], -99}, {a[2], 99}, {-99, 0}})); }},
        {"segment", [](A a) { return hull(join({arc({a[0], a[1]}, a[4]), arc({a[2], a[3]}, a[4])})); }},
        {"rhombus", [](A a) { return mirrored({{0, -a[1]}, {a[0], 0}, {0, a[1]}}); }},
        {"trapezoid", [](A a) { return mirrored({{a[0], -a[2]}, {a[1], a[2]}}); }},
        {"parallelogram",
         [](A a) {
             return within(
                 {{a[0] - a[2], -a[1]}, {a[0] + a[2], a[1]}, {a[2] - a[0], a[1]}, {-a[0] - a[2], -a[1]}});
         }},
        {"equilateral_triangle", [](A a) { return within(regular(a[0], 3, pi / 2)); }},
        {"isosceles_triangle", [](A a) { return mirrored({{a[0], 0}, {0, a[1]}}); }},
        {"triangle_2d", [](A a) { return within({{a[0], a[1]}, {a[2], a[3]}, {a[4], a[5]}}); }},
        {"regular_polygon", [](A a) { return within(regular(a[0], static_cast<int>(a[1]), pi / 2)); }},
        {"hexagon", [](A a) { return within(regular(a[0], 6, 0)); }},
        {"octagon", [](A a) { return within(regular(a[0], 8, pi / 8)); }},
        {"polygon", [](A a) { return within(listed(a)); }},
        {"polyline", [](A a) { return stroke(listed(a), a.back()); }},
        {"star", star},
        {"greek_cross",
         [](A a) {
             const double w = std::min(a[0], a[1]);
             return mirrored({{w, -a[0]}, {w, -w}, {a[0], -w}, {a[0], w}, {w, w}, {w, a[0]}});
         }},
        {"diagonal_cross",
         [](A a) {
             return stroke({{-a[0], -a[0]}, {a[0], a[0]}, {0, 0}, {a[0], -a[0]}, {-a[0], a[0]}}, a[1]);
         }},
        {"round_cross",
         [](A a) {
             return mirrored(
                 join({arc({a[0], -a[0]}, a[0], pi, pi / 2), arc({a[0], a[0]}, a[0], -pi / 2, -pi)}));
         }},
        {"arrow", arrow},
        {"ring", [](A a) { return region({arc({0, 0}, a[0] + a[1]), arc({0, 0}, a[0] - a[1])}); }},
        {"ring_sector", [](A a) { return sector(std::max(a[0] - a[1], 0.0), a[0] + a[1], a[2]); }},
        {"pie", [](A a) { return sector(0, a[0], a[1]); }},
        {"arc",
         [](A a) {
             const double end = pi / 2 - a[2];
             return mirrored(
                 join({arc({0, 0}, a[0] - a[1], pi / 2, end), arc(a[0] * heading(end), a[1], end - pi, end),
                       arc({0, 0}, a[0] + a[1], end, pi / 2)}));
         }},
        {"cut_disk",
         [](A a) {
             return mirrored(
                 arc({0, 0}, a[0], a[0] > 0 ? std::asin(std::clamp(a[1] / a[0], -1.0, 1.0)) : 0, pi / 2));
         }},
        {"vesica", vesica},
        {"moon", moon},
        {"egg", egg},
        {"heart",
         [](A a) {
             return mirrored(
                 join({{{0, -a[0]}}, arc(V2(a[0] / 2), a[0] / std::sqrt(2), -pi / 4, 3 * pi / 4)}));
         }},
        {"uneven_capsule", [](A a) { return hull(join({arc({0, 0}, a[0]), arc({0, a[2]}, a[1])})); }},
        {"arch", [](A a) { return mirrored(join({{{a[0], -a[1]}}, arc({0, 0}, a[0], 0, pi / 2)})); }},
        {"ellipse",
         [](A a) {
             return within(trace(0, 2 * pi, 720, [&](double t) { return V2(a[0], a[1]) * heading(t); }));
         }},
        {"ellipsoid_bound_2d", [](A a) { return outlines_2d().at("ellipse")(a); }},
        {"parabola", parabola},
        {"quadratic_bezier",
         [](A a) {
             return stroke(trace(0, 1, 600,
                                 [&](double t) {
                                     return (1 - t) * (1 - t) * V2(a[0], a[1]) +
                                            2 * t * (1 - t) * V2(a[2], a[3]) + t * t * V2(a[4], a[5]);
                                 }),
                           a[6]);
         }},
    };
}

} // namespace geometry
