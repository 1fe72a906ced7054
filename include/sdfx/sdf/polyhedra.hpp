// 3D shapes with flat faces. The choice of shapes follows Inigo Quilez's.
#pragma once

#include <sdfx/sdf/polygons.hpp>

#include <sdfx/core/push_macros.hpp>

namespace sdfx {
namespace detail {

/// The squared distance to a triangle.
template <Number T>
SDFX_FN T triangle_squared(const Vec3<T>& p, Like<Vec3<T>> a, Like<Vec3<T>> b, Like<Vec3<T>> c) {
    const T ab = sdfx::capsule(p, a, b, 0);
    const T bc = sdfx::capsule(p, b, c, 0);
    const T ca = sdfx::capsule(p, c, a, 0);
    const Vec3<T> area = sdfx::cross(b - a, c - a);
    const Vec3<T> normal = sdfx::normalize(area);
    const Vec3<T> inward =
        Vec3<T>{sdfx::dot(p - a, sdfx::cross(normal, b - a)), sdfx::dot(p - b, sdfx::cross(normal, c - b)),
                sdfx::dot(p - c, sdfx::cross(normal, a - c))};
    // A triangle too flat for floats to tell its normal is only its edges.
    const Mask<T> has_face = sdfx::length(area) > T(1e-6) * sdfx::length(b - a) * sdfx::length(c - a);
    const Mask<T> over_face = has_face && sdfx::min_component(inward) > 0;
    return sdfx::square(sdfx::select(over_face, sdfx::dot(p - a, normal), sdfx::min(ab, sdfx::min(bc, ca))));
}

/// A Platonic solid, for a point folded so that its nearest edge runs along x above +z, and its nearest face
/// lies toward +y with the normal (0, face.x, face.y).
template <Number T>
SDFX_FN T platonic(const Vec3<T>& q, Like<T> half_edge, Like<T> edge_height, Like<Vec2<T>> face) {
    const Vec2<T> from_edge = Vec2<T>{q.y, q.z - edge_height};
    const T above_face = sdfx::dot(from_edge, face);
    const T to_edge = sdfx::length(Vec3<T>{sdfx::max(q.x - half_edge, 0), from_edge.x, from_edge.y});
    return sdfx::select(from_edge.y * face.x > from_edge.x * face.y, to_edge, above_face);
}

/// The magnitudes of the components, largest first.
template <Number T>
SDFX_FN Vec3<T> sorted_magnitudes(const Vec3<T>& p) {
    const Vec3<T> q = sdfx::abs(p);
    const T middle = sdfx::max(sdfx::min(q.x, q.y), sdfx::min(sdfx::max(q.x, q.y), q.z));
    return Vec3<T>{sdfx::max_component(q), middle, sdfx::min_component(q)};
}

/// Mirrors a point into one of the icosahedron's 120 chambers: the one between +z, a vertex toward +x and
/// the center of a face toward +y.
template <Number T>
SDFX_FN Vec3<T> icosahedral_fold(const Vec3<T>& p) {
    Vec3<T> q = sdfx::abs(p);
    for (int i = 0; i < 3; ++i) {
        q = sdfx::abs(sdfx::mirror(q, Vec3<T>{T(-0.5), T(-0.809017), T(0.309017)}));
    }
    return q;
}

} // namespace detail

/// Everything behind a plane that lies `offset` from the origin along `normal`, which has any length.
template <Number T>
SDFX_FN T plane(const Vec3<T>& p, Like<Vec3<T>> normal, Like<T> offset) {
    return sdfx::dot(p, sdfx::normalize(normal)) - offset;
}

/// A box with round edges. The radius is held to what fits.
template <Number T>
SDFX_FN T round_box(const Vec3<T>& p, Like<Vec3<T>> half_size, Like<T> radius) {
    const T fitted = sdfx::clamp(radius, 0, sdfx::min_component(half_size));
    return sdfx::box(p, half_size - fitted) - fitted;
}

/// The twelve edges of a box, as square bars of `thickness` within it. It is exact outside.
template <Number T>
SDFX_FN T box_frame(const Vec3<T>& p, Like<Vec3<T>> half_size, Like<T> thickness) {
    const Vec3<T> along = sdfx::abs(p) - half_size;
    const Vec3<T> across = sdfx::max(along, -along - thickness);
    const T x_bars = detail::corner_distance(Vec3<T>{along.x, across.y, across.z});
    const T y_bars = detail::corner_distance(Vec3<T>{across.x, along.y, across.z});
    const T z_bars = detail::corner_distance(Vec3<T>{across.x, across.y, along.z});
    return sdfx::min(x_bars, sdfx::min(y_bars, z_bars));
}

/// equilateral_triangle() in the xz plane, pointing along +z, raised `half_height` each way.
template <Number T>
SDFX_FN T triangular_prism(const Vec3<T>& p, Like<T> radius, Like<T> half_height) {
    return sdfx::extrude(sdfx::equilateral_triangle(sdfx::xz(p), radius), p.y, half_height);
}

/// hexagon() in the xz plane, raised `half_height` each way.
template <Number T>
SDFX_FN T hexagonal_prism(const Vec3<T>& p, Like<T> radius, Like<T> half_height) {
    return sdfx::extrude(sdfx::hexagon(sdfx::xz(p), radius), p.y, half_height);
}

/// regular_polygon() in the xz plane, raised `half_height` each way.
template <Number T>
SDFX_FN T regular_prism(const Vec3<T>& p, Like<T> radius, Like<T> sides, Like<T> half_height) {
    return sdfx::extrude(sdfx::regular_polygon(sdfx::xz(p), radius, sides), p.y, half_height);
}

/// A triangle of no thickness. It has no inside: offset() gives it one.
template <Number T>
SDFX_FN T triangle(const Vec3<T>& p, Like<Vec3<T>> a, Like<Vec3<T>> b, Like<Vec3<T>> c) {
    return sdfx::sqrt(detail::triangle_squared(p, a, b, c));
}

/// A pyramid with a square base on the xz plane and its apex at `height`.
template <Number T>
SDFX_FN T pyramid(const Vec3<T>& p, Like<T> half_width, Like<T> height) {
    const Vec2<T> level = sdfx::abs(sdfx::xz(p));
    const Vec3<T> q = Vec3<T>{sdfx::max_component(level), p.y, sdfx::min_component(level)};
    // The face toward +x is a triangle in the plane of its slope and z.
    const Vec2<T> foot = Vec2<T>{half_width, T(0)};
    const Vec2<T> apex = Vec2<T>{T(0), height};
    const Vec2<T> slope = detail::edge_frame(sdfx::xy(q), foot, apex);
    const T beside = sdfx::isosceles_triangle(Vec2<T>{q.z, slope.x}, half_width, sdfx::length(apex - foot));
    const T to_face = sdfx::length_squared(Vec2<T>{sdfx::max(beside, 0), slope.y});
    const T to_base =
        sdfx::length_squared(Vec3<T>{sdfx::max(q.x - half_width, 0), q.y, sdfx::max(q.z - half_width, 0)});
    return detail::signed_root(sdfx::min(to_face, to_base),
                               sdfx::max(sdfx::max(slope.y, -q.y), q.y - height));
}

/// A regular tetrahedron with its corners at `radius`, one of them toward (1, 1, 1).
template <Number T>
SDFX_FN T tetrahedron(const Vec3<T>& p, Like<T> radius) {
    const Vec3<T> sorted = detail::sorted_magnitudes(p);
    const T least = sorted.z * sdfx::select(p.x < 0, T(-1), 1) * sdfx::select(p.y < 0, T(-1), 1) *
                    sdfx::select(p.z < 0, T(-1), 1);
    const Vec3<T> q =
        Vec3<T>{(sorted.y + least) * T(0.70710678), (sorted.y - least) * T(0.70710678), sorted.x};
    return detail::platonic(q, T(0.81649658) * radius, T(0.57735027) * radius,
                            Vec2<T>{T(0.81649658), T(0.57735027)});
}

/// A regular octahedron with its corners on the axes at `radius`.
template <Number T>
SDFX_FN T octahedron(const Vec3<T>& p, Like<T> radius) {
    const Vec3<T> sorted = detail::sorted_magnitudes(p);
    const Vec3<T> q =
        Vec3<T>{(sorted.x - sorted.y) * T(0.70710678), sorted.z, (sorted.x + sorted.y) * T(0.70710678)};
    return detail::platonic(q, T(0.70710678) * radius, T(0.70710678) * radius,
                            Vec2<T>{T(0.57735027), T(0.81649658)});
}

/// A regular dodecahedron with its corners at `radius`. The edge that faces +z runs along y.
template <Number T>
SDFX_FN T dodecahedron(const Vec3<T>& p, Like<T> radius) {
    const Vec3<T> q = detail::icosahedral_fold(p);
    return detail::platonic(Vec3<T>{q.y, q.x, q.z}, T(0.35682209) * radius, T(0.93417236) * radius,
                            Vec2<T>{T(0.52573111), T(0.85065081)});
}

/// A regular icosahedron with its corners at `radius`. The edge that faces +z runs along x.
template <Number T>
SDFX_FN T icosahedron(const Vec3<T>& p, Like<T> radius) {
    return detail::platonic(detail::icosahedral_fold(p), T(0.52573111) * radius, T(0.85065081) * radius,
                            Vec2<T>{T(0.35682209), T(0.93417236)});
}

} // namespace sdfx

#include <sdfx/core/pop_macros.hpp>
