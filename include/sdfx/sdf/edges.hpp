// Pieces that outlines are made of.
#pragma once

#include <sdfx/core/intrinsics.hpp>

#include <sdfx/core/push_macros.hpp>

namespace sdfx {
namespace detail {

/// The unit vector from `a` to `b`, or +x if they are the same point.
template <Number T>
SDFX_FN Vec2<T> edge_direction(const Vec2<T>& a, Like<Vec2<T>> b) {
    const T size = sdfx::length(b - a);
    return sdfx::select(size > T(1e-15), (b - a) / size, Vec2<T>{T(1), T(0)});
}

/// How far `p` is along the line from `a` to `b`, and how far to its right: outside, for an outline that runs
/// counter-clockwise.
template <Number T>
SDFX_FN Vec2<T> edge_frame(const Vec2<T>& p, Like<Vec2<T>> a, Like<Vec2<T>> b) {
    const Vec2<T> direction = detail::edge_direction(Vec2<T>(a), b);
    const Vec2<T> from_a = p - a;
    return Vec2<T>{sdfx::dot(from_a, direction), from_a.x * direction.y - from_a.y * direction.x};
}

/// How far `x` is outside the range from `low` to `high`, or 0.
template <Number T>
SDFX_FN T overshoot(T x, Like<T> low, Like<T> high) {
    return sdfx::max(sdfx::max(low - x, x - high), 0);
}

/// How far `p` is past the ends of an edge, and how far to its right. Its length is the distance to the edge.
template <Number T>
SDFX_FN Vec2<T> edge_offset(const Vec2<T>& p, Like<Vec2<T>> a, Like<Vec2<T>> b) {
    const Vec2<T> local = detail::edge_frame(p, a, b);
    return Vec2<T>{detail::overshoot(local.x, 0, sdfx::length(b - a)), local.y};
}

/// A signed distance from its square and any function `side` that is negative inside. On the outline itself
/// the root has no gradient, so `side` stands in.
template <Number T>
SDFX_FN T signed_root(T squared, Like<T> side) {
    const T root = sdfx::sqrt(squared);
    return sdfx::select(squared > 0, sdfx::select(side < 0, -root, root), side);
}

/// Negative when `q`, whose x is not negative, is nearer in angle to +y than `edge` is.
template <Number T>
SDFX_FN T wedge_side(const Vec2<T>& q, Like<Vec2<T>> edge) {
    const T side = q.x * edge.y - q.y * edge.x;
    return sdfx::select(edge.y < 0, sdfx::min(side, -q.y), side);
}

/// The unit vector at `half_angle` from +y toward +x. The angle is held between 0 and pi.
template <Number T>
SDFX_FN Vec2<T> wedge_edge(T half_angle) {
    const T angle = sdfx::clamp(half_angle, 0, T(pi));
    return Vec2<T>{sdfx::max(sdfx::sin(angle), 0), sdfx::cos(angle)};
}

} // namespace detail
} // namespace sdfx

#include <sdfx/core/pop_macros.hpp>
