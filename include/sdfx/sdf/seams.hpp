// Ornaments along the seam where two surfaces meet. The ideas are from Mercury's hg_sdf.
// Each is a 2D profile in the plane whose coordinates are the two distances.
#pragma once

#include <sdfx/sdf/combine.hpp>

#include <sdfx/core/push_macros.hpp>

namespace sdfx {

/// Only a round bead of `radius` along the line where the two surfaces cross. Its slope reaches sqrt(2).
template <Number T>
SDFX_FN T round_border(T a, Like<T> b, Like<T> radius) {
    return sdfx::length(Vec2<T>{a, b}) - radius;
}

/// Cuts a flat groove into `base`, `depth` deep and reaching `width` to each side of the surface of `groove`.
template <Number T>
SDFX_FN T groove_border(T base, Like<T> groove, Like<T> width, Like<T> depth) {
    return sdfx::max(base, sdfx::min(width - sdfx::abs(groove), base + depth));
}

/// A hollow pipe along the line where the two surfaces cross, with a wall of `thickness` inside `radius`.
/// A thickness of `radius` or more makes it solid. Its slope reaches sqrt(2).
template <Number T>
SDFX_FN T pipe(T a, Like<T> b, Like<T> radius, Like<T> thickness) {
    const T rod = sdfx::round_border(a, b, radius);
    return sdfx::select(thickness < radius, sdfx::subtract(rod, rod + thickness), rod);
}

/// Cuts a V-shaped notch of `depth` into `base` along the surface of `groove`. Its slope reaches sqrt(2).
template <Number T>
SDFX_FN T engrave(T base, Like<T> groove, Like<T> depth) {
    return sdfx::max(base, (base + depth - sdfx::abs(groove)) * T(sqrt_half));
}

/// Raises a flat ridge on `base`, `height` tall and reaching `width` to each side of the surface of `ridge`.
template <Number T>
SDFX_FN T tongue(T base, Like<T> ridge, Like<T> width, Like<T> height) {
    return sdfx::min(base, sdfx::max(sdfx::abs(ridge) - width, base - height));
}

/// Union whose corner is filled by `count` steps, each size / (count + 1) tall and deep.
template <Number T>
SDFX_FN T stairs_merge(T a, Like<T> b, Like<T> size, Like<T> count) {
    const T rise = size / (sdfx::max(sdfx::round(count), 0) + 1);
    // Seen along the diagonal a + b = size, the staircase is a triangle wave: 0 at each step's outer corner.
    const T phase = sdfx::fract(sdfx::safe_divide(a - b + size + rise, 2 * rise));
    const T stairs = T(0.5) * (a + b - size) + rise * sdfx::abs(phase - T(0.5));
    return sdfx::merge(sdfx::merge(a, b), stairs);
}

/// Intersection whose edge is cut into `count` steps.
template <Number T>
SDFX_FN T stairs_intersect(T a, Like<T> b, Like<T> size, Like<T> count) {
    return -sdfx::stairs_merge(-a, -b, size, count);
}

/// `base` without `cutter`, the edge cut into `count` steps.
template <Number T>
SDFX_FN T stairs_subtract(T base, Like<T> cutter, Like<T> size, Like<T> count) {
    return -sdfx::stairs_merge(-base, cutter, size, count);
}

/// Union with a bevel from `size` on one surface to `size` on the other, ribbed with `count` half columns.
/// Its slope reaches sqrt(2).
template <Number T>
SDFX_FN T columns_merge(T a, Like<T> b, Like<T> size, Like<T> count) {
    const T columns = sdfx::max(sdfx::round(count), 1);
    const T radius = size * T(sqrt_half) / columns;
    // Coordinates along the bevel, from its end on a's surface, and out of it.
    const T along = (a - b + size) * T(sqrt_half);
    const T above = (a + b - size) * T(sqrt_half);
    const T nearest = sdfx::clamp(sdfx::floor(sdfx::safe_divide(along, 2 * radius)), 0, columns - 1);
    const T column = sdfx::length(Vec2<T>{along - (2 * nearest + 1) * radius, above}) - radius;
    return sdfx::merge(sdfx::merge(a, b), sdfx::merge(above, column));
}

/// Intersection whose edge is beveled and fluted by `count` half columns. Its slope reaches sqrt(2).
template <Number T>
SDFX_FN T columns_intersect(T a, Like<T> b, Like<T> size, Like<T> count) {
    return -sdfx::columns_merge(-a, -b, size, count);
}

/// `base` without `cutter`, the edge beveled and fluted by `count` half columns. Its slope reaches sqrt(2).
template <Number T>
SDFX_FN T columns_subtract(T base, Like<T> cutter, Like<T> size, Like<T> count) {
    return -sdfx::columns_merge(-base, cutter, size, count);
}

} // namespace sdfx

#include <sdfx/core/pop_macros.hpp>
