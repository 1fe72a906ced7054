// The shapes that most fields start from. The ideas are Inigo Quilez's.
#pragma once

#include <sdfx/core/intrinsics.hpp>

#include <sdfx/core/push_macros.hpp>

namespace sdfx {
namespace detail {

/// The distance to a right-angled corner, given the distance beyond each of its faces.
template <Number T, Dimension N>
SDFX_FN T corner_distance(const Vec<N, T>& beyond) {
    // On a face exactly, the second term is the one with a gradient: its tie goes to the first argument.
    return sdfx::length(sdfx::max(beyond, 0)) + sdfx::min(sdfx::max_component(beyond), 0);
}

} // namespace detail

/// A circle about the origin.
template <Number T>
SDFX_FN T circle(const Vec2<T>& p, Like<T> radius) {
    return sdfx::length(p) - radius;
}

/// A rectangle about the origin that reaches `half_size` along each axis.
template <Number T>
SDFX_FN T rectangle(const Vec2<T>& p, Like<Vec2<T>> half_size) {
    return detail::corner_distance(sdfx::abs(p) - half_size);
}

/// A sphere about the origin.
template <Number T>
SDFX_FN T sphere(const Vec3<T>& p, Like<T> radius) {
    return sdfx::length(p) - radius;
}

/// A box about the origin that reaches `half_size` along each axis.
template <Number T>
SDFX_FN T box(const Vec3<T>& p, Like<Vec3<T>> half_size) {
    return detail::corner_distance(sdfx::abs(p) - half_size);
}

/// A ring about the y axis: the points within `minor` of a circle of radius `major`.
/// Inside it is exact while `minor` is at most `major`.
template <Number T>
SDFX_FN T torus(const Vec3<T>& p, Like<T> major, Like<T> minor) {
    return sdfx::length(Vec2<T>{sdfx::length(sdfx::xz(p)) - major, p.y}) - minor;
}

/// The points within `radius` of the segment from `a` to `b`. With a = b it is a sphere.
template <Number T>
SDFX_FN T capsule(const Vec3<T>& p, Like<Vec3<T>> a, Like<Vec3<T>> b, Like<T> radius) {
    const Vec3<T> axis = b - a;
    const Vec3<T> from_a = p - a;
    // The reciprocal does not depend on p, so it leaves a loop over points.
    const T along =
        sdfx::saturate(sdfx::dot(from_a, axis) * sdfx::safe_divide(T(1), sdfx::length_squared(axis)));
    return sdfx::length(from_a - axis * along) - radius;
}

/// The digging effect's brush: 1 at the center, 0 at `radius` and negative beyond. It is no distance.
/// With a radius of 0 it is -1 everywhere, so that it digs nothing.
template <Number T>
SDFX_FN T sphere_brush(const Vec3<T>& p, Like<Vec3<T>> center, Like<T> radius) {
    return sdfx::select(radius > T(negligible), 1 - sdfx::length(p - center) / radius, T(-1));
}

} // namespace sdfx

#include <sdfx/core/pop_macros.hpp>
