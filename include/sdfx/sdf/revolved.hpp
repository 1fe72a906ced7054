// 3D shapes with an axis of revolution, which is y unless two points give it.
// The choice of shapes follows Inigo Quilez's.
#pragma once

#include <sdfx/sdf/arcs.hpp>
#include <sdfx/sdf/polygons.hpp>

#include <sdfx/core/push_macros.hpp>

namespace sdfx {
namespace detail {

/// How far `p` is from the line through `a` and `b`, and how far along it from `a`. With a = b the line is
/// upright.
template <Number T>
SDFX_FN Vec2<T> axis_frame(const Vec3<T>& p, Like<Vec3<T>> a, Like<Vec3<T>> b) {
    const T size = sdfx::length(b - a);
    const Vec3<T> axis = sdfx::select(size > T(1e-15), (b - a) / size, Vec3<T>{T(0), T(1), T(0)});
    return Vec2<T>{sdfx::length(sdfx::cross(p - a, axis)), sdfx::dot(p - a, axis)};
}

} // namespace detail

/// A cylinder without ends.
template <Number T>
SDFX_FN T infinite_cylinder(const Vec3<T>& p, Like<T> radius) {
    return sdfx::circle(sdfx::xz(p), radius);
}

/// A cylinder about the origin.
template <Number T>
SDFX_FN T cylinder(const Vec3<T>& p, Like<T> radius, Like<T> half_height) {
    return sdfx::extrude(sdfx::infinite_cylinder(p, radius), p.y, half_height);
}

/// A cylinder whose rims are rounded with `edge_radius`, which is held to what fits.
template <Number T>
SDFX_FN T round_cylinder(const Vec3<T>& p, Like<T> radius, Like<T> half_height, Like<T> edge_radius) {
    return sdfx::round_rectangle(sdfx::revolve(p, 0), Vec2<T>{radius, half_height}, edge_radius);
}

/// A cylinder from `a` to `b`. With a = b it is a level disk.
template <Number T>
SDFX_FN T oriented_cylinder(const Vec3<T>& p, Like<Vec3<T>> a, Like<Vec3<T>> b, Like<T> radius) {
    const Vec2<T> q = detail::axis_frame(p, a, b);
    const T half_height = T(0.5) * sdfx::length(b - a);
    return sdfx::extrude(q.x - radius, q.y - half_height, half_height);
}

/// A hollow cylinder whose wall reaches `half_width` to each side of `radius`.
/// Inside it is exact while `half_width` is at most `radius`.
template <Number T>
SDFX_FN T tube(const Vec3<T>& p, Like<T> radius, Like<T> half_width, Like<T> half_height) {
    return sdfx::rectangle(sdfx::revolve(p, radius), Vec2<T>{half_width, half_height});
}

/// A cone with its base on the xz plane and its apex at `height`.
template <Number T>
SDFX_FN T cone(const Vec3<T>& p, Like<T> radius, Like<T> height) {
    return sdfx::isosceles_triangle(sdfx::revolve(p, 0), radius, height);
}

/// A cone about the origin, cut off at both ends.
template <Number T>
SDFX_FN T capped_cone(const Vec3<T>& p, Like<T> bottom_radius, Like<T> top_radius, Like<T> half_height) {
    return sdfx::trapezoid(sdfx::revolve(p, 0), bottom_radius, top_radius, half_height);
}

/// A capped cone from `a` to `b`.
template <Number T>
SDFX_FN T oriented_cone(const Vec3<T>& p, Like<Vec3<T>> a, Like<Vec3<T>> b, Like<T> radius_a,
                        Like<T> radius_b) {
    const Vec2<T> q = detail::axis_frame(p, a, b);
    const T half_height = T(0.5) * sdfx::length(b - a);
    return sdfx::trapezoid(Vec2<T>{q.x, q.y - half_height}, radius_a, radius_b, half_height);
}

/// Everything within `half_angle` of +y.
template <Number T>
SDFX_FN T infinite_cone(const Vec3<T>& p, Like<T> half_angle) {
    const Vec2<T> q = sdfx::revolve(p, 0);
    const Vec2<T> edge = detail::wedge_edge(half_angle);
    const Vec2<T> from_edge = Vec2<T>{sdfx::min(sdfx::dot(q, edge), 0), q.x * edge.y - q.y * edge.x};
    return detail::signed_root(sdfx::length_squared(from_edge), detail::wedge_side(q, edge));
}

/// The hull of a sphere at `a` and one at `b`.
template <Number T>
SDFX_FN T round_cone(const Vec3<T>& p, Like<Vec3<T>> a, Like<Vec3<T>> b, Like<T> radius_a, Like<T> radius_b) {
    return sdfx::uneven_capsule(detail::axis_frame(p, a, b), radius_a, radius_b, sdfx::length(b - a));
}

/// The part of a ball within `half_angle` of +y.
template <Number T>
SDFX_FN T solid_angle(const Vec3<T>& p, Like<T> radius, Like<T> half_angle) {
    return sdfx::pie(sdfx::revolve(p, 0), radius, half_angle);
}

/// The part of a ball above y = `height`. The height is held within the ball.
template <Number T>
SDFX_FN T cut_sphere(const Vec3<T>& p, Like<T> radius, Like<T> height) {
    return sdfx::cut_disk(sdfx::revolve(p, 0), radius, height);
}

/// A bowl: the points within `half_width` of the part of a sphere that is below y = `height`.
/// Inside it is exact while the wall does not overlap itself.
template <Number T>
SDFX_FN T cut_hollow_sphere(const Vec3<T>& p, Like<T> radius, Like<T> height, Like<T> half_width) {
    const Vec2<T> q = sdfx::revolve(p, 0);
    return sdfx::arc(Vec2<T>{q.x, -q.y}, radius, half_width, sdfx::acos(sdfx::safe_divide(-height, radius)));
}

/// A ball without a second one of `cut_radius`, whose center is `cut_offset` along +y.
template <Number T>
SDFX_FN T bitten_sphere(const Vec3<T>& p, Like<T> radius, Like<T> cut_radius, Like<T> cut_offset) {
    return sdfx::moon(Vec2<T>{p.y, sdfx::length(sdfx::xz(p))}, radius, cut_radius, cut_offset);
}

/// A circular arc spun about its chord, like a lemon. The radius is held to the half height.
template <Number T>
SDFX_FN T spindle(const Vec3<T>& p, Like<T> radius, Like<T> half_height) {
    return sdfx::vesica(sdfx::revolve(p, 0), Vec2<T>{radius, half_height});
}

/// The part of a torus within `half_angle` of +z, with round ends.
/// Inside it is exact while the tube does not overlap itself.
template <Number T>
SDFX_FN T capped_torus(const Vec3<T>& p, Like<T> major, Like<T> minor, Like<T> half_angle) {
    return sdfx::length(Vec2<T>{sdfx::arc(sdfx::xz(p), major, 0, half_angle), p.y}) - minor;
}

/// A link of a chain: a torus pulled apart along x by `half_length` each way.
/// Inside it is exact while `minor` is at most `major`.
template <Number T>
SDFX_FN T link(const Vec3<T>& p, Like<T> major, Like<T> minor, Like<T> half_length) {
    return sdfx::torus(Vec3<T>{sdfx::max(sdfx::abs(p.x) - half_length, 0), p.y, p.z}, major, minor);
}

} // namespace sdfx

#include <sdfx/core/pop_macros.hpp>
