// The vertex stage of an outline pass, which draws a swollen copy of a mesh with front faces culled.
#pragma once

#include <sdfx/core/intrinsics.hpp>

#include <sdfx/core/push_macros.hpp>

namespace sdfx {

/// Pushes a vertex out by `thickness`, in the units of `position`. `normal` may have any length.
template <Number T>
SDFX_FN Vec3<T> outline_position(const Vec3<T>& position, Like<Vec3<T>> normal, Like<T> thickness) {
    return position + sdfx::normalize(normal) * thickness;
}

/// Pushes a clip-space vertex out by `pixels` on screen, at any distance, and keeps its depth.
/// `clip_normal` is the normal, with w = 0, through the same matrix. `viewport` is the size in pixels.
template <Number T>
SDFX_FN Vec4<T> outline_clip_position(const Vec4<T>& clip_position, Like<Vec4<T>> clip_normal, Like<T> pixels,
                                      Like<Vec2<T>> viewport) {
    // The derivative of xy / w along the normal, but for a positive factor. The second term matters away
    // from the middle of the screen, where perspective turns a normal.
    const Vec2<T> motion = sdfx::xy(clip_normal) * clip_position.w - sdfx::xy(clip_position) * clip_normal.w;
    const Vec2<T> size = sdfx::max(viewport, 1);
    // A normal that points at the eye has no direction on screen, only rounding: the push fades there.
    const T least = T(1e-4) * sdfx::length(sdfx::xy(clip_normal) * size * clip_position.w);
    const Vec2<T> offset = motion * sdfx::safe_divide(2 * pixels * clip_position.w,
                                                      sdfx::max(sdfx::length(motion * size), least));
    return sdfx::make_vec(clip_position.x + offset.x, clip_position.y + offset.y, clip_position.z,
                          clip_position.w);
}

} // namespace sdfx

#include <sdfx/core/pop_macros.hpp>
