// A field's value at many points, in SIMD.
#pragma once

#include <sdfx/field/detail/batch.hpp>

namespace sdfx {

/// Points as one array for each axis.
template <Dimension N>
struct CoordinatesN;

template <>
struct CoordinatesN<2> {
    std::span<const float> x, y;
};

template <>
struct CoordinatesN<3> {
    std::span<const float> x, y, z;
};

using Coordinates2 = CoordinatesN<2>;
using Coordinates = CoordinatesN<3>;

namespace detail {
inline namespace SDFX_ISA {

template <class Field, Dimension N>
SDFX_NOINLINE SDFX_FLATTEN void evaluate_block(const Field& field, const Vec<N, float>* points,
                                               std::size_t count, float* __restrict values) {
    if constexpr (Generic<Field>) {
        for (std::size_t i = 0; i < count; i += 2 * lane_count) {
            const std::size_t j = i + second_pack(count - i);
            const Vec<N, PackPair> p = detail::paired(detail::load_next(points + i, count - i),
                                                      detail::load_next(points + j, count - j));
            detail::store_next(detail::value_at(field, p), count - i, values + i);
        }
    } else {
        for (std::size_t i = 0; i < count; ++i) {
            values[i] = detail::value_at(field, points[i]);
        }
    }
}

/// `axes` has N arrays. `values` may be one of them.
template <Dimension N, class Field>
SDFX_NOINLINE SDFX_FLATTEN void evaluate_axes(const Field& field, const float* const* axes, std::size_t count,
                                              float* values) {
    using T = BatchNumber<Field>;
    for (std::size_t i = 0; i < count; i += lanes_of<T>) {
        const auto load = [&](int axis) {
            if constexpr (Generic<Field>) {
                const std::size_t j = i + second_pack(count - i);
                return PackPair(detail::load_next(axes[axis] + i, count - i),
                                detail::load_next(axes[axis] + j, count - j));
            } else {
                return axes[axis][i];
            }
        };
        const T value = detail::value_at(field, Vec<N, T>(Vec3<T>(load(0), load(1), load(N - 1))));
        if constexpr (Generic<Field>) {
            detail::store_next(value, count - i, values + i);
        } else {
            values[i] = value;
        }
    }
}

template <class Field, Dimension N>
Status evaluate_points(const Field& field, std::span<const Vec<N, float>> points, std::span<float> values,
                       ParallelLoop loop) {
    const Status status = validate_counts(points.size(), "points", values.size(), "values");
    if (status) {
        for_each_block(points.size(), loop, [&](std::size_t first, std::size_t count) {
            detail::evaluate_block(field, points.data() + first, count, values.data() + first);
        });
    }
    return status;
}

} // namespace SDFX_ISA
} // namespace detail

inline namespace SDFX_ISA {

/// Sets each of `values` to the field at its point. The spans have one size, any alignment and no overlap.
/// It allocates nothing. With a parallel loop, the field is called from several threads at once.
template <class Field>
Status evaluate(const Field& field, std::span<const glm::vec3> points, std::span<float> values,
                ParallelLoop loop = {}) {
    return detail::evaluate_points(field, points, values, loop);
}

template <class Field>
Status evaluate(const Field& field, std::span<const glm::vec2> points, std::span<float> values,
                ParallelLoop loop = {}) {
    return detail::evaluate_points(field, points, values, loop);
}

/// The same from separate arrays: `evaluate(field, Coordinates{x, y, z}, values)`.
template <class Field, Dimension N>
Status evaluate(const Field& field, const CoordinatesN<N>& points, std::span<float> values,
                ParallelLoop loop = {}) {
    std::span<const float> axes[3] = {points.x, points.y, points.y};
    if constexpr (N == 3) {
        axes[2] = points.z;
    }
    constexpr const char* names[] = {"x coordinates", "y coordinates", "z coordinates"};
    for (int axis = 0; axis < N; ++axis) {
        if (Status status = detail::validate_counts(axes[axis].size(), names[axis], values.size(), "values");
            !status) {
            return status;
        }
    }
    detail::for_each_block(values.size(), loop, [&](std::size_t first, std::size_t count) {
        const float* const starts[3] = {axes[0].data() + first, axes[1].data() + first,
                                        axes[2].data() + first};
        detail::evaluate_axes<N>(field, starts, count, values.data() + first);
    });
    return {};
}

} // namespace SDFX_ISA
} // namespace sdfx
