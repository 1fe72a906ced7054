// Lets one loop serve single floats and packs, and moves points in and out of packs.
#pragma once

#include <sdfx/number/detail/pack_pair.hpp>

namespace sdfx::detail {

/// Only a template or overloaded call operator has no address. is_invocable cannot tell: it wrongly says
/// that a function of glm::vec3 takes packs.
template <class Callable>
concept Generic = std::is_class_v<Callable> && !requires { &Callable::operator(); };

inline namespace SDFX_ISA {

/// The widest number type that a field or a shader runs over.
template <class Callable>
using WidestNumber = std::conditional_t<Generic<Callable>, Pack, float>;

/// The same for long runs of points, where only the value is wanted.
template <class Callable>
using BatchNumber = std::conditional_t<Generic<Callable>, PackPair, float>;

template <class T>
inline constexpr int lanes_of = std::is_same_v<T, PackPair> ? 2 * int{lane_count}
                                : std::is_same_v<T, Pack>   ? int{lane_count}
                                                            : 1;

template <class T>
SDFX_INLINE T load_lanes(const float* values) {
    if constexpr (std::is_same_v<T, PackPair>) {
        return {Pack::load(values), Pack::load(values + lane_count)};
    } else if constexpr (std::is_same_v<T, Pack>) {
        return Pack::load(values);
    } else {
        return *values;
    }
}

SDFX_INLINE void store_lanes(const PackPair& number, float* values) {
    number.first.store(values);
    number.second.store(values + lane_count);
}

SDFX_INLINE void store_lanes(const Pack& number, float* values) {
    number.store(values);
}

SDFX_INLINE void store_lanes(float number, float* values) {
    *values = number;
}

/// Bit i is set if the mask is true in lane i.
SDFX_INLINE std::uint32_t lane_bits(const PackMask& mask) {
#if defined(__AVX512F__)
    return static_cast<__mmask16>(mask.bits);
#elif defined(__AVX__)
    return static_cast<std::uint32_t>(_mm256_movemask_ps(mask.bits));
#elif defined(__SSE2__) && !defined(__wasm__)
    return static_cast<std::uint32_t>(_mm_movemask_ps(mask.bits));
#else
    float lanes[lane_count];
    NumberTraits<Pack>::select(mask, 1, 0).store(lanes);
    std::uint32_t bits = 0;
    for (std::size_t lane = 0; lane < lane_count; ++lane) {
        bits |= (lanes[lane] > 0 ? 1U : 0U) << lane;
    }
    return bits;
#endif
}

/// `count` points, from 1 to lane_count. Spare lanes repeat the last, so they hold nothing surprising.
template <Dimension N>
SDFX_INLINE Vec<N, Pack> load_some_points(const Vec<N, float>* points, std::size_t count) {
    Vec<N, Pack> packed;
    for (Dimension axis = 0; axis < N; ++axis) {
        float values[lane_count];
        for (std::size_t lane = 0; lane < lane_count; ++lane) {
            values[lane] = points[lane < count ? lane : count - 1][axis];
        }
        packed[axis] = Pack::load(values);
    }
    return packed;
}

template <Dimension N>
SDFX_INLINE void store_some_points(const Vec<N, Pack>& packed, std::size_t count, Vec<N, float>* points) {
    float values[N][lane_count];
    for (Dimension axis = 0; axis < N; ++axis) {
        packed[axis].store(values[axis]);
    }
    for (std::size_t lane = 0; lane < count; ++lane) {
        if constexpr (N == 2) {
            points[lane] = {values[0][lane], values[1][lane]};
        } else {
            points[lane] = {values[0][lane], values[1][lane], values[2][lane]};
        }
    }
}

#if defined(__AVX512DQ__)
/// Lane i gets floats[stride * i + axis].
template <int stride, int axis>
SDFX_INLINE Pack load_strided(const float* floats) {
    const __m512i lanes = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    const __m512i index =
        _mm512_add_epi32(_mm512_mullo_epi32(lanes, _mm512_set1_epi32(stride)), _mm512_set1_epi32(axis));
    const __m512 front = _mm512_permutex2var_ps(_mm512_loadu_ps(floats), index, _mm512_loadu_ps(floats + 16));
    if constexpr (stride == 2) {
        return Pack::Batch(front);
    } else {
        constexpr __mmask16 in_third = axis < 2 ? 0xf800 : 0xfc00;
        return Pack::Batch(_mm512_mask_permutexvar_ps(front, in_third, index, _mm512_loadu_ps(floats + 32)));
    }
}
#define SDFX_LOADS_STRIDED
#elif (defined(__SSE2__) || defined(_M_X64)) && !defined(__AVX512F__)
template <int stride, int axis>
SDFX_INLINE Pack load_strided(const float* floats) {
#if defined(__AVX__)
    const auto load = [&](int at) { return _mm256_loadu2_m128(floats + (4 * stride + at), floats + at); };
    constexpr auto pick = []<int order>(__m256 a, __m256 b) { return _mm256_shuffle_ps(a, b, order); };
#else
    const auto load = [&](int at) { return _mm_loadu_ps(floats + at); };
    constexpr auto pick = []<int order>(__m128 a, __m128 b) { return _mm_shuffle_ps(a, b, order); };
#endif
    if constexpr (stride == 2) {
        return Pack::Batch(pick.template operator()<axis == 0 ? 0x88 : 0xdd>(load(0), load(4)));
    } else {
        return Pack::Batch(pick.template operator()<0xcc>(load(axis), load(axis + 6)));
    }
}
#define SDFX_LOADS_STRIDED
#endif

/// lane_count points.
template <Dimension N>
SDFX_INLINE Vec<N, Pack> load_points(const Vec<N, float>* points) {
#if defined(SDFX_LOADS_STRIDED)
    [[maybe_unused]] const float* floats = reinterpret_cast<const float*>(points);
    if constexpr (N == 2 && sizeof *points == 8) {
        return {load_strided<2, 0>(floats), load_strided<2, 1>(floats)};
    } else if constexpr (N == 3 && sizeof *points == 12) {
        return {load_strided<3, 0>(floats), load_strided<3, 1>(floats), load_strided<3, 2>(floats)};
    }
#endif
    return detail::load_some_points(points, lane_count);
}

#undef SDFX_LOADS_STRIDED

} // namespace SDFX_ISA
} // namespace sdfx::detail
