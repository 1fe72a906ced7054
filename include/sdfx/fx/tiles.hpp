// Tilings of squares, bricks and triangles. hexagon.hpp has the hexagons.
#pragma once

#include <sdfx/core/intrinsics.hpp>

#include <sdfx/core/push_macros.hpp>

namespace sdfx {

/// The tile that a point is in.
template <Number T>
struct Tile {
    T edge;         ///< 0 on the border and 1 at the deepest, linear in the distance to the border.
    Vec2<T> index;  ///< Column and row, as whole numbers.
    Vec2<T> uv;     ///< From 0 to 1 across the tile's bounding box.
    Vec2<T> center; ///< In the units of the input.
};

/// Tiles the plane with bricks 1 / scale tall and `aspect` times as wide. Odd rows move right by `shift` of a
/// brick.
template <Number T>
SDFX_FN Tile<T> brick_tile(const Vec2<T>& uv, Like<T> scale, Like<T> aspect, Like<T> shift) {
    const T width = sdfx::max(aspect, T(1e-6));
    const T row = sdfx::floor(uv.y * scale);
    const T row_start = shift * sdfx::step(T(0.5), sdfx::fract(T(0.5) * uv.y * scale));
    const Vec2<T> p = Vec2<T>{uv.x * scale / width - row_start, uv.y * scale};
    const Vec2<T> index = Vec2<T>{sdfx::floor(p.x), row};
    const Vec2<T> within = sdfx::fract(p);
    const Vec2<T> depth = (1 - sdfx::abs(within * 2 - 1)) * Vec2<T>{width, T(1)};
    const Vec2<T> center = Vec2<T>{(index.x + row_start + T(0.5)) * width, row + T(0.5)};
    return Tile<T>{sdfx::min_component(depth) / sdfx::min(width, 1), index, within,
                   center * sdfx::safe_divide(T(1), scale)};
}

/// Tiles the plane with squares 1 / scale wide.
template <Number T>
SDFX_FN Tile<T> square_tile(const Vec2<T>& uv, Like<T> scale) {
    return sdfx::brick_tile(uv, scale, 1, 0);
}

/// Tiles the plane with equilateral triangles whose sides are 1 / scale long. Even columns point up.
template <Number T>
SDFX_FN Tile<T> triangle_tile(const Vec2<T>& uv, Like<T> scale) {
    // Sheared so that each pair of triangles is a unit square.
    const T height = uv.y * scale * T(1.1547005);
    const Vec2<T> sheared = Vec2<T>{uv.x * scale - T(0.5) * height, height};
    const Vec2<T> cell = sdfx::floor(sheared);
    const Vec2<T> within = sdfx::fract(sheared);
    const T past_diagonal = within.x + within.y - 1;
    const T down = sdfx::step(0, past_diagonal);
    const T depth = sdfx::min(sdfx::min_component(sdfx::min(within, 1 - within)), sdfx::abs(past_diagonal));
    const Vec2<T> middle = cell + (1 + down) / 3;
    const Vec2<T> center = Vec2<T>{middle.x + T(0.5) * middle.y, middle.y * T(0.8660254)};
    return Tile<T>{3 * depth, Vec2<T>{2 * cell.x + down, cell.y},
                   Vec2<T>{within.x + T(0.5) * (within.y - down), within.y},
                   center * sdfx::safe_divide(T(1), scale)};
}

} // namespace sdfx

#include <sdfx/core/pop_macros.hpp>
