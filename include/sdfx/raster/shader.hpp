// What vertex and pixel shaders take and return.
#pragma once

#include <sdfx/number/detail/lanes.hpp>
#include <sdfx/raster/detail/fragment_batch.hpp>

namespace sdfx {

/// A vertex shader's result. All but `clip` reach the pixel shader, interpolated with perspective, and mean
/// whatever the two shaders agree on.
struct RasterVertex {
    glm::vec4 clip{0, 0, 0, 1}; ///< As in Direct3D: x right and y up from -w to w, and depth from 0 to w.
    glm::vec3 position{0};
    glm::vec3 normal{0};
    glm::vec4 tangent{0};
    glm::vec2 uv{0};
    glm::vec4 color{1};
};

/// A pixel shader's input, taken at the pixel's center. Interpolation shortens unit vectors.
template <class T = float>
struct Fragment {
    Vec3<T> position;
    Vec3<T> normal;
    Vec4<T> tangent;
    Vec2<T> uv;
    Vec4<T> color;
    Vec2<T> pixel; ///< From the top left corner, so the first pixel is at (0.5, 0.5).
    T depth;       ///< 0 at the near plane and 1 at the far one.
    T facing;      ///< 1 on a front face and -1 on a back face.

    /// Where ddx() and ddy() find the neighbors; no part of the stable interface.
    detail::raster::FragmentBatch* batch = nullptr;
    int column = 0;
};

/// What a pixel shader returns in place of a color if it may discard.
template <class T>
struct ColorOrDiscard {
    Vec4<T> color;
    T discarded; ///< 1 or 0.
};

/// Where `condition` holds, the pixel keeps its color and depth.
template <detail::AnyMask M, Number U, glm::qualifier Q>
SDFX_INLINE auto discard_if(const M& condition, const glm::vec<4, U, Q>& color) {
    using T = decltype(sdfx::select(condition, color.x, 0));
    return ColorOrDiscard<T>{Vec4<T>(color), sdfx::select(condition, T(1), 0)};
}

namespace detail::raster {
inline namespace SDFX_ISA {

SDFX_INLINE Varyings to_varyings(const RasterVertex& v) {
    return {{v.position.x, v.position.y, v.position.z, v.normal.x, v.normal.y, v.normal.z, v.tangent.x,
             v.tangent.y, v.tangent.z, v.tangent.w, v.uv.x, v.uv.y, v.color.x, v.color.y, v.color.z,
             v.color.w}};
}

template <class T>
SDFX_INLINE Fragment<T> load_fragment(FragmentBatch& batch, int column, QuadPixel where) {
    const FragmentRows& rows = raster::inputs_at(batch, where);
    const auto row = [&](int index) { return detail::load_lanes<T>(&rows.values[index][column]); };
    return {{row(0), row(1), row(2)},
            {row(3), row(4), row(5)},
            {row(6), row(7), row(8), row(9)},
            {row(10), row(11)},
            {row(12), row(13), row(14), row(15)},
            {row(16), row(17)},
            row(18),
            row(19),
            &batch,
            column};
}

template <class T, class Quantity>
SDFX_INLINE auto change_across_quad(const Fragment<T>& fragment, const Quantity& quantity, QuadPixel from,
                                    QuadPixel to) {
    const auto at = [&](QuadPixel where) {
        return quantity(fragment.batch != nullptr
                            ? raster::load_fragment<T>(*fragment.batch, fragment.column, where)
                            : fragment);
    };
    return at(to) - at(from);
}

template <class T, class U, glm::qualifier Q>
SDFX_INLINE void store_result(const glm::vec<4, U, Q>& color, int column, FragmentBatch& batch) {
    for (glm::length_t channel = 0; channel < 4; ++channel) {
        detail::store_lanes(T(color[channel]), &batch.colors[channel][column]);
    }
    detail::store_lanes(T(0.0f), &batch.discarded[column]);
}

template <class T, class U>
SDFX_INLINE void store_result(const ColorOrDiscard<U>& result, int column, FragmentBatch& batch) {
    raster::store_result<T>(result.color, column, batch);
    detail::store_lanes(T(result.discarded), &batch.discarded[column]);
}

template <class PixelShader>
SDFX_FLATTEN void shade_batch(const PixelShader& shader, FragmentBatch& batch) {
    using T = WidestNumber<PixelShader>;
    for (int column = 0; column < batch.count; column += lanes_of<T>) {
        raster::store_result<T>(shader(raster::load_fragment<T>(batch, column, QuadPixel::own)), column,
                                batch);
    }
}

} // namespace SDFX_ISA
} // namespace detail::raster

inline namespace SDFX_ISA {

/// How much `quantity(fragment)`, a number or a vector, grows from one pixel to the next on its right. As in
/// HLSL's ddx_fine, it is the difference within a 2 x 2 quad, with the triangle's plane carried past its
/// edges.
template <class T, class Quantity>
SDFX_INLINE auto ddx(const Fragment<T>& fragment, const Quantity& quantity) {
    using detail::raster::QuadPixel;
    return detail::raster::change_across_quad(fragment, quantity, QuadPixel::left, QuadPixel::right);
}

/// The same toward the next pixel down.
template <class T, class Quantity>
SDFX_INLINE auto ddy(const Fragment<T>& fragment, const Quantity& quantity) {
    using detail::raster::QuadPixel;
    return detail::raster::change_across_quad(fragment, quantity, QuadPixel::top, QuadPixel::bottom);
}

} // namespace SDFX_ISA
} // namespace sdfx
