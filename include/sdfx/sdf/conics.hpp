// Shapes whose nearest point is the root of a polynomial. Closed forms lose their precision near degenerate
// shapes, so these bisect: a fixed number of steps, with no branch.
#pragma once

#include <sdfx/sdf/primitives.hpp>

#include <sdfx/core/push_macros.hpp>

namespace sdfx {

/// A fast bound on an ellipse or an ellipsoid: exact along its shortest axis, and too small along the others.
template <Number T, Dimension N>
SDFX_FN T ellipsoid_bound(const Vec<N, T>& p, Like<Vec<N, T>> radii) {
    const Vec<N, T> sizes = sdfx::max(radii, T(1e-15));
    const T least = sdfx::min_component(sizes);
    const T squeezed = sdfx::length(p * (least / sizes)) - least;
    // The box around it keeps the distance to a flat one from vanishing in its plane.
    return sdfx::max(squeezed, sdfx::max_component(sdfx::abs(p) - radii));
}

namespace detail {

/// The signed distance to the ellipsoid's tangent plane that has the given unit `normal`. The largest of
/// these is the distance to the ellipsoid, so an error in the normal counts only by its square.
template <Number T, Dimension N>
SDFX_FN T ellipsoid_tangent_distance(const Vec<N, T>& q, Like<Vec<N, T>> radii, Like<Vec<N, T>> normal) {
    const T distance = sdfx::dot(q, normal) - sdfx::length(radii * normal);
    // This changes no value, but gives intervals the right sign while the normal is undecided.
    const T bound = sdfx::ellipsoid_bound(q, radii);
    const T slack = T(1e-4) * (sdfx::max_component(radii) + sdfx::abs(bound));
    return sdfx::select(bound >= 0, sdfx::max(distance, bound - slack), sdfx::min(distance, bound + slack));
}

/// The parameter between `low` and `high` at which a rising cubic, lowest power first, is nearest to 0.
template <Number T>
SDFX_FN T rising_root(const Vec4<T>& cubic, Like<T> low, Like<T> high) {
    T t = T(0.5) * (low + high);
    T stride = T(0.25) * (high - low);
    for (int i = 0; i < 22; ++i) {
        t += sdfx::select(cubic.x + t * (cubic.y + t * (cubic.z + t * cubic.w)) > 0, -stride, stride);
        stride *= T(0.5);
    }
    return t;
}

} // namespace detail

/// An ellipse about the origin. ellipsoid_bound() is far cheaper.
template <Number T>
SDFX_FN T ellipse(const Vec2<T>& p, Like<Vec2<T>> radii) {
    const Vec2<T> q = sdfx::abs(p);
    const Vec2<T> squares = sdfx::square(radii);
    // The normal is along (1 - s, s). Move s the way in which the distance to the tangent grows.
    T s = T(0.5);
    T stride = T(0.25);
    for (int i = 0; i < 20; ++i) {
        const T c = 1 - s;
        const T turn = q.y * c - q.x * s;
        const T bulge = (squares.x - squares.y) * s * c;
        const T support = squares.x * sdfx::square(c) + squares.y * sdfx::square(s);
        const Mask<T> rises = turn * sdfx::abs(turn) * (support + T(1e-20)) + bulge * sdfx::abs(bulge) > 0;
        s += sdfx::select(rises, stride, -stride);
        stride *= T(0.5);
    }
    return detail::ellipsoid_tangent_distance(q, radii, sdfx::normalize(Vec2<T>{1 - s, s}));
}

/// An ellipsoid about the origin, by David Eberly's equation. ellipsoid_bound() is far cheaper.
template <Number T>
SDFX_FN T ellipsoid(const Vec3<T>& p, Like<Vec3<T>> radii) {
    // In units of its size, and moved off the planes of symmetry, where the equation can have no root.
    const T size = sdfx::max(sdfx::max_component(radii), T(1e-6) * sdfx::length(p) + T(1e-15));
    const Vec3<T> q = sdfx::max(sdfx::abs(p) / size, T(1e-6));
    const Vec3<T> axes = sdfx::abs(radii) / size;
    const Vec3<T> excess = (axes - sdfx::min_component(axes)) * (axes + sdfx::min_component(axes));
    // The normal is along q / (excess + s), for the s that makes axes * normal a unit vector. Bisect log(s).
    T s = T(1e-2);
    T factor = T(5e4);
    for (int i = 0; i < 24; ++i) {
        s *= sdfx::select(sdfx::length_squared(axes * q / (excess + s)) > 1, factor, 1 / factor);
        factor = sdfx::sqrt(factor);
    }
    return detail::ellipsoid_tangent_distance(sdfx::abs(p), radii, sdfx::normalize(q / (excess / s + 1)));
}

/// Everything above the curve y = `k` * x * x.
template <Number T>
SDFX_FN T parabola(const Vec2<T>& p, Like<T> k) {
    const T side = sdfx::select(k < 0, T(-1), 1);
    const Vec2<T> q = Vec2<T>{sdfx::abs(p.x), side * p.y};
    const T steepness = sdfx::abs(k);
    // The nearest point is no farther than the point of the curve straight above or below.
    const T reach = q.x + sdfx::max(q.y - steepness * sdfx::square(q.x), 0);
    const Vec4<T> cubic = Vec4<T>{-q.x, 1 - 2 * steepness * q.y, T(0), 2 * sdfx::square(steepness)};
    const T x = detail::rising_root(cubic, 0, reach);
    const Vec2<T> normal = sdfx::normalize(Vec2<T>{2 * steepness * x, T(-1)});
    return side * sdfx::dot(q - Vec2<T>{x, steepness * sdfx::square(x)}, normal);
}

/// The points within `radius` of the quadratic Bezier curve from `a` to `c` with control point `b`.
/// It is exact outside.
template <Number T>
SDFX_FN T quadratic_bezier(const Vec2<T>& p, Like<Vec2<T>> a, Like<Vec2<T>> b, Like<Vec2<T>> c,
                           Like<T> radius) {
    const Vec2<T> start = a - p;
    const Vec2<T> velocity = b - a;
    const Vec2<T> curve = c - b - velocity;
    // A quarter of the squared distance's derivative. It has a minimum on each stretch where this rises.
    const Vec4<T> cubic =
        Vec4<T>{sdfx::dot(start, velocity), 2 * sdfx::length_squared(velocity) + sdfx::dot(start, curve),
                3 * sdfx::dot(velocity, curve), sdfx::length_squared(curve)};
    const T spread = sdfx::sqrt(sdfx::max(sdfx::square(cubic.z) - 3 * cubic.w * cubic.y, 0));
    const Vec2<T> turns =
        sdfx::saturate(Vec2<T>{-cubic.z - spread, spread - cubic.z} * sdfx::safe_divide(T(1), 3 * cubic.w));
    const T early = detail::rising_root(cubic, 0, turns.x);
    const T late = detail::rising_root(cubic, turns.y, 1);
    const T to_early = sdfx::length_squared(start + (velocity * 2 + curve * early) * early);
    const T to_late = sdfx::length_squared(start + (velocity * 2 + curve * late) * late);
    return sdfx::sqrt(sdfx::min(to_early, to_late)) - radius;
}

} // namespace sdfx

#include <sdfx/core/pop_macros.hpp>
