// Integer hashes of lattice cells. They give the same bits on every processor and in every language.
#pragma once

#include <sdfx/core/intrinsics.hpp>

namespace sdfx {
namespace detail {

/// Each bit of the result depends on every bit of the input. The constants are Chris Wellons' lowbias32.
template <Number T>
SDFX_FN Uint<T> scramble(Uint<T> bits) {
    bits = (bits ^ (bits >> 16U)) * 0x7feb352dU;
    bits = (bits ^ (bits >> 15U)) * 0x846ca68bU;
    return bits ^ (bits >> 16U);
}

/// Where every hash starts. The constant keeps cell 0 of seed 0 from hashing to 0.
template <Number T>
SDFX_FN Uint<T> seed_bits(T seed) {
    return detail::scramble<T>(sdfx::to_uint(sdfx::floor(seed)) + 0x9e3779b9U);
}

/// Three numbers in [0, 1), from about ten bits each.
template <Number T>
SDFX_FN Vec3<T> spread_bits(Uint<T> bits) {
    return Vec3<T>{sdfx::to_unit<T>(bits), sdfx::to_unit<T>(bits << 11U), sdfx::to_unit<T>(bits << 22U)};
}

} // namespace detail

/// 32 random bits for the unit cell that holds `p`. `seed` is a whole number.
template <Number T>
SDFX_FN Uint<T> hash_bits(const Vec2<T>& p, Like<T> seed = 0) {
    const Uint<T> row = detail::scramble<T>(sdfx::to_uint(sdfx::floor(p.y)) + detail::seed_bits(seed));
    return detail::scramble<T>(sdfx::to_uint(sdfx::floor(p.x)) + row);
}

/// 32 random bits for the unit cell that holds `p`. `seed` is a whole number.
template <Number T>
SDFX_FN Uint<T> hash_bits(const Vec3<T>& p, Like<T> seed = 0) {
    return detail::scramble<T>(sdfx::to_uint(sdfx::floor(p.x)) + sdfx::hash_bits(sdfx::yz(p), seed));
}

/// A random number in [0, 1) for the unit cell that holds `p`.
template <Number T, Dimension N>
SDFX_FN T hash(const Vec<N, T>& p, Like<T> seed = 0) {
    return sdfx::to_unit<T>(sdfx::hash_bits(p, seed));
}

/// Three random numbers in [0, 1) for the unit cell that holds `p`, such as a color or an offset.
template <Number T, Dimension N>
SDFX_FN Vec3<T> hash_vector(const Vec<N, T>& p, Like<T> seed = 0) {
    return detail::spread_bits<T>(sdfx::hash_bits(p, seed));
}

} // namespace sdfx
