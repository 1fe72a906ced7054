// 2D shapes with straight sides. The choice of shapes follows Inigo Quilez's.
#pragma once

#include <sdfx/sdf/domain.hpp>
#include <sdfx/sdf/edges.hpp>

#include <sdfx/core/push_macros.hpp>

namespace sdfx {

/// Everything behind a line that lies `offset` from the origin along `normal`, which has any length.
template <Number T>
SDFX_FN T half_plane(const Vec2<T>& p, Like<Vec2<T>> normal, Like<T> offset) {
    return sdfx::dot(p, sdfx::normalize(normal)) - offset;
}

/// The points within `radius` of the segment from `a` to `b`. With a = b it is a circle.
template <Number T>
SDFX_FN T segment(const Vec2<T>& p, Like<Vec2<T>> a, Like<Vec2<T>> b, Like<T> radius) {
    return sdfx::length(detail::edge_offset(p, a, b)) - radius;
}

/// A rectangle with round corners. The radius is held to what fits.
template <Number T>
SDFX_FN T round_rectangle(const Vec2<T>& p, Like<Vec2<T>> half_size, Like<T> radius) {
    const T fitted = sdfx::clamp(radius, 0, sdfx::min_component(half_size));
    return sdfx::rectangle(p, half_size - fitted) - fitted;
}

/// A rectangle with a radius for each corner, counter-clockwise from the top right. Each is held to what
/// fits.
template <Number T>
SDFX_FN T uneven_rectangle(const Vec2<T>& p, Like<Vec2<T>> half_size, Like<Vec4<T>> radii) {
    // The shape is what its four rounded corners have in common.
    const Vec4<T> fitted = sdfx::clamp(radii, 0, sdfx::min_component(half_size));
    const T top_right = detail::corner_distance(p - half_size + fitted.x) - fitted.x;
    const T top_left = detail::corner_distance(Vec2<T>{-p.x, p.y} - half_size + fitted.y) - fitted.y;
    const T bottom_left = detail::corner_distance(-p - half_size + fitted.z) - fitted.z;
    const T bottom_right = detail::corner_distance(Vec2<T>{p.x, -p.y} - half_size + fitted.w) - fitted.w;
    return sdfx::max(sdfx::max(top_right, top_left), sdfx::max(bottom_left, bottom_right));
}

/// A rectangle with `chamfer` cut from both sides of each corner. The cut is held to what fits.
template <Number T>
SDFX_FN T chamfer_rectangle(const Vec2<T>& p, Like<Vec2<T>> half_size, Like<T> chamfer) {
    const T cut = sdfx::clamp(chamfer, 0, sdfx::min_component(half_size));
    const Vec2<T> q = sdfx::abs(p) - half_size;
    const Vec2<T> bevel = Vec2<T>{sdfx::max(sdfx::abs(q.x - q.y) - cut, 0), q.x + q.y + cut} * T(0.70710678);
    const T upright = sdfx::length_squared(Vec2<T>{q.x, sdfx::max(q.y + cut, 0)});
    const T level = sdfx::length_squared(Vec2<T>{sdfx::max(q.x + cut, 0), q.y});
    const T squared = sdfx::min(sdfx::length_squared(bevel), sdfx::min(upright, level));
    return detail::signed_root(squared, sdfx::max(sdfx::max_component(q), bevel.y));
}

/// A rectangle whose middle line runs from `a` to `b`. With a = b it is an upright segment.
template <Number T>
SDFX_FN T oriented_rectangle(const Vec2<T>& p, Like<Vec2<T>> a, Like<Vec2<T>> b, Like<T> half_width) {
    const Vec2<T> local = detail::edge_frame(p, a, b);
    const T half_length = T(0.5) * sdfx::length(b - a);
    return sdfx::rectangle(Vec2<T>{local.x - half_length, local.y}, Vec2<T>{half_length, half_width});
}

/// A rhombus with its corners on the axes, `half_size` from the origin.
template <Number T>
SDFX_FN T rhombus(const Vec2<T>& p, Like<Vec2<T>> half_size) {
    const Vec2<T> q = sdfx::abs(p);
    const Vec2<T> edge = detail::edge_offset(q, Vec2<T>{half_size.x, T(0)}, Vec2<T>{T(0), half_size.y});
    return detail::signed_root(sdfx::length_squared(edge),
                               sdfx::max(edge.y, sdfx::max_component(q - half_size)));
}

/// A trapezoid about the origin, with the given half widths at its bottom and its top.
template <Number T>
SDFX_FN T trapezoid(const Vec2<T>& p, Like<T> bottom, Like<T> top, Like<T> half_height) {
    const Vec2<T> q = Vec2<T>{sdfx::abs(p.x), p.y};
    const Vec2<T> slant = detail::edge_offset(q, Vec2<T>{bottom, -half_height}, Vec2<T>{top, half_height});
    const Vec2<T> below = Vec2<T>{sdfx::max(q.x - bottom, 0), -q.y - half_height};
    const Vec2<T> above = Vec2<T>{sdfx::max(q.x - top, 0), q.y - half_height};
    const T squared = sdfx::min(sdfx::length_squared(slant),
                                sdfx::min(sdfx::length_squared(below), sdfx::length_squared(above)));
    return detail::signed_root(squared, sdfx::max(slant.y, sdfx::max(below.y, above.y)));
}

/// A rectangle whose top is moved right by `skew`, and its bottom left.
template <Number T>
SDFX_FN T parallelogram(const Vec2<T>& p, Like<Vec2<T>> half_size, Like<T> skew) {
    const Vec2<T> low = Vec2<T>{half_size.x - skew, -half_size.y};
    const Vec2<T> high = Vec2<T>{half_size.x + skew, half_size.y};
    const Vec2<T> right = detail::edge_offset(p, low, high);
    const Vec2<T> left = detail::edge_offset(-p, low, high);
    const Vec2<T> top = Vec2<T>{sdfx::max(sdfx::abs(p.x - skew) - half_size.x, 0), p.y - half_size.y};
    const Vec2<T> bottom = Vec2<T>{sdfx::max(sdfx::abs(p.x + skew) - half_size.x, 0), -p.y - half_size.y};
    const T slanted = sdfx::min(sdfx::length_squared(right), sdfx::length_squared(left));
    const T level = sdfx::min(sdfx::length_squared(top), sdfx::length_squared(bottom));
    return detail::signed_root(sdfx::min(slanted, level),
                               sdfx::max_component(Vec4<T>{right.y, left.y, top.y, bottom.y}));
}

/// A triangle with its base on the x axis and its apex at `height`.
template <Number T>
SDFX_FN T isosceles_triangle(const Vec2<T>& p, Like<T> half_width, Like<T> height) {
    return sdfx::trapezoid(Vec2<T>{p.x, p.y - T(0.5) * height}, half_width, 0, T(0.5) * height);
}

/// A triangle about the origin that points up, with its corners at `radius`.
template <Number T>
SDFX_FN T equilateral_triangle(const Vec2<T>& p, Like<T> radius) {
    return sdfx::isosceles_triangle(Vec2<T>{p.x, p.y + T(0.5) * radius}, T(0.8660254) * radius,
                                    T(1.5) * radius);
}

/// Any triangle, wound either way.
template <Number T>
SDFX_FN T triangle(const Vec2<T>& p, Like<Vec2<T>> a, Like<Vec2<T>> b, Like<Vec2<T>> c) {
    const Vec2<T> ab = detail::edge_offset(p, a, b);
    const Vec2<T> bc = detail::edge_offset(p, b, c);
    const Vec2<T> ca = detail::edge_offset(p, c, a);
    const T squared =
        sdfx::min(sdfx::length_squared(ab), sdfx::min(sdfx::length_squared(bc), sdfx::length_squared(ca)));
    // A triangle too flat for floats to tell its winding has no inside.
    const T height = detail::edge_frame(Vec2<T>(c), a, b).y;
    const Mask<T> is_flat =
        sdfx::min(sdfx::abs(height), sdfx::length(b - a)) <= T(1e-6) * sdfx::length(c - a);
    const T winding = sdfx::select(is_flat, 0, -sdfx::sign(height));
    return detail::signed_root(squared, sdfx::max_component(Vec3<T>{ab.y, bc.y, ca.y} * winding));
}

/// A star with `points` tips at `outer`, one of them on +y, and notches at `inner`, which is held to `outer`.
template <Number T>
SDFX_FN T star(const Vec2<T>& p, Like<T> outer, Like<T> inner, Like<T> points) {
    const T half_sector = T(pi) / sdfx::max(sdfx::round(points), 2);
    const T angle =
        sdfx::abs(sdfx::mod(sdfx::atan2(sdfx::abs(p.x), p.y) + half_sector, 2 * half_sector) - half_sector);
    const T radius = sdfx::length(p);
    const Vec2<T> folded = Vec2<T>{sdfx::sin(angle), sdfx::cos(angle)} * radius;
    const Vec2<T> notch = detail::wedge_edge(half_sector) * sdfx::min(inner, outer);
    const Vec2<T> edge = detail::edge_offset(folded, notch, Vec2<T>{T(0), outer});
    return detail::signed_root(sdfx::length_squared(edge), sdfx::max(edge.y, radius - outer));
}

/// A regular polygon with its corners at `radius`, one of them on +y. It has at least three sides.
template <Number T>
SDFX_FN T regular_polygon(const Vec2<T>& p, Like<T> radius, Like<T> sides) {
    const T count = sdfx::max(sdfx::round(sides), 3);
    return sdfx::star(p, radius, radius * sdfx::cos(T(pi) / count), count);
}

/// A regular hexagon with a flat top and its corners at `radius`.
template <Number T>
SDFX_FN T hexagon(const Vec2<T>& p, Like<T> radius) {
    const Vec2<T> q = sdfx::mirror(sdfx::abs(p), Vec2<T>{T(-0.8660254), T(0.5)});
    const Vec2<T> top = Vec2<T>{sdfx::max(sdfx::abs(q.x) - T(0.5) * radius, 0), q.y - T(0.8660254) * radius};
    return detail::signed_root(sdfx::length_squared(top), top.y);
}

/// A regular octagon with a flat top and its corners at `radius`.
template <Number T>
SDFX_FN T octagon(const Vec2<T>& p, Like<T> radius) {
    const Vec2<T> corner = Vec2<T>{T(0.38268343), T(0.92387953)}; // At 22.5 degrees from +y.
    const Vec2<T> upper = Vec2<T>{sdfx::min_component(sdfx::abs(p)), sdfx::max_component(sdfx::abs(p))};
    const Vec2<T> q = sdfx::mirror(upper, Vec2<T>{-corner.y, corner.x}) - corner * radius;
    return detail::signed_root(sdfx::length_squared(Vec2<T>{sdfx::max(q.x, 0), q.y}), q.y);
}

/// Any polygon, wound either way. Where it crosses itself, what is covered twice is outside.
/// With no vertices it is 1e18 away.
template <Number T>
SDFX_FN T polygon(const Vec2<T>& p, List<glm::vec2> vertices) {
    Vec2<T> a = p;
    for (int i = 0; i < vertices.size(); ++i) { // Finds the last vertex, if there is one.
        a = Vec2<T>(vertices[i]);
    }
    T squared = T(1e36);
    T nearest_side = T(0);
    T parity = T(1);
    T area = T(0);
    Vec4<T> beyond = Vec4<T>(T(1));
    for (int i = 0; i < vertices.size(); ++i) {
        const Vec2<T> b = Vec2<T>(vertices[i]);
        const Vec2<T> edge = detail::edge_offset(p, a, b);
        nearest_side = sdfx::select(sdfx::length_squared(edge) < squared, edge.y, nearest_side);
        squared = sdfx::min(squared, sdfx::length_squared(edge));
        // Does a ray toward +x cross this edge?
        const Mask<T> upward = a.y <= p.y && p.y < b.y && edge.y < 0;
        const Mask<T> downward = b.y <= p.y && p.y < a.y && edge.y > 0;
        parity = sdfx::select(upward || downward, -parity, parity);
        area += a.x * b.y - a.y * b.x;
        beyond = sdfx::min(beyond, Vec4<T>{p.x - b.x, p.y - b.y, b.x - p.x, b.y - p.y});
        a = b;
    }
    // Past every vertex it is outside. Intervals could not tell that from the parity.
    const T side = sdfx::select(sdfx::max_component(beyond) > 0, 1, parity);
    return detail::signed_root(squared, sdfx::select(squared > 0, side, nearest_side * sdfx::sign(area)));
}

/// The points within `radius` of an open chain of segments. It is exact outside. With no vertices it is 1e18
/// away.
template <Number T>
SDFX_FN T polyline(const Vec2<T>& p, List<glm::vec2> vertices, Like<T> radius) {
    T squared = T(1e36);
    for (int i = 0; i < vertices.size() && i < 1; ++i) { // A chain of one vertex has no segment.
        squared = sdfx::length_squared(p - Vec2<T>(vertices[i]));
    }
    for (int i = 1; i < vertices.size(); ++i) {
        const Vec2<T> edge = detail::edge_offset(p, Vec2<T>(vertices[i - 1]), Vec2<T>(vertices[i]));
        squared = sdfx::min(squared, sdfx::length_squared(edge));
    }
    return sdfx::sqrt(squared) - radius;
}

/// A plus sign whose arms reach `half_length` from the origin. `half_width` is held to that.
template <Number T>
SDFX_FN T greek_cross(const Vec2<T>& p, Like<T> half_length, Like<T> half_width) {
    const T width = sdfx::min(half_width, half_length);
    const T along = sdfx::max_component(sdfx::abs(p));
    const T across = sdfx::min_component(sdfx::abs(p)) - width;
    const T end = sdfx::length_squared(Vec2<T>{along - half_length, sdfx::max(across, 0)});
    const T flank = sdfx::length_squared(Vec2<T>{detail::overshoot(along, width, half_length), across});
    return detail::signed_root(sdfx::min(end, flank), sdfx::max(along - half_length, across));
}

/// An X of two round strokes between the corners of a square. It is exact outside.
template <Number T>
SDFX_FN T diagonal_cross(const Vec2<T>& p, Like<T> half_size, Like<T> radius) {
    return sdfx::segment(sdfx::abs(p), Vec2<T>(T(0)), Vec2<T>(half_size), radius);
}

/// An arrow from `tail` to `tip`. `shaft` and `head` are half widths. The head is held to the arrow's length,
/// and is at least as wide as the shaft.
template <Number T>
SDFX_FN T arrow(const Vec2<T>& p, Like<Vec2<T>> tail, Like<Vec2<T>> tip, Like<T> shaft, Like<T> head,
                Like<T> head_length) {
    const Vec2<T> local = detail::edge_frame(p, tail, tip);
    const Vec2<T> q = Vec2<T>{local.x, sdfx::abs(local.y)};
    const T size = sdfx::length(tip - tail);
    const T neck = sdfx::max(size - head_length, 0);
    const T barb = sdfx::max(head, shaft);
    const Vec2<T> slant = detail::edge_offset(q, Vec2<T>{size, T(0)}, Vec2<T>{neck, barb});
    const T to_barb = sdfx::length_squared(Vec2<T>{q.x - neck, detail::overshoot(q.y, shaft, barb)});
    const T to_shaft = sdfx::length_squared(Vec2<T>{detail::overshoot(q.x, 0, neck), q.y - shaft});
    const T to_tail = sdfx::length_squared(Vec2<T>{q.x, sdfx::max(q.y - shaft, 0)});
    const T squared = sdfx::min_component(Vec4<T>{sdfx::length_squared(slant), to_barb, to_shaft, to_tail});
    const T behind = sdfx::min(neck - q.x, sdfx::max(-q.x, q.y - shaft));
    return detail::signed_root(squared,
                               sdfx::max_component(Vec4<T>{slant.y, behind, q.x - size, q.y - barb}));
}

} // namespace sdfx

#include <sdfx/core/pop_macros.hpp>
