// Lets one loop serve shaders of single floats and shaders of packs.
#pragma once

#include <sdfx/core/config.hpp>

namespace sdfx::detail::raster {
inline namespace SDFX_ISA {

/// The number type that a shader runs over.
template <class Shader>
using ShaderNumber = float;

template <class T>
inline constexpr int lanes_of = 1;

template <class T>
SDFX_INLINE T load_lanes(const float* values) {
    return *values;
}

template <class T>
SDFX_INLINE void store_lanes(const T& number, float* values) {
    *values = number;
}

} // namespace SDFX_ISA
} // namespace sdfx::detail::raster
