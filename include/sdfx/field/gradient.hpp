// A field's gradient: exact for a generic field, and by central differences for one that only takes floats.
#pragma once

#include <sdfx/field/detail/batch.hpp>

namespace sdfx {
namespace detail {
inline namespace SDFX_ISA {

template <class Field, Dimension N>
SDFX_NOINLINE SDFX_FLATTEN void gradient_block(const Field& field, const Vec<N, float>* points,
                                               std::size_t count, Vec<N, float>* __restrict gradients) {
    for (std::size_t i = 0; i < count; i += lane_count) {
        detail::store_next(detail::gradient_at(field, detail::load_next(points + i, count - i)).gradient,
                           count - i, gradients + i);
    }
}

template <class Field, Dimension N>
Status gradient_points(const Field& field, std::span<const Vec<N, float>> points,
                       std::span<Vec<N, float>> gradients, ParallelLoop loop) {
    const Status status = validate_counts(points.size(), "points", gradients.size(), "gradients");
    if (status) {
        for_each_block(points.size(), loop, [&](std::size_t first, std::size_t count) {
            detail::gradient_block(field, points.data() + first, count, gradients.data() + first);
        });
    }
    return status;
}

} // namespace SDFX_ISA
} // namespace detail

inline namespace SDFX_ISA {

/// The gradient at a point, or at a pack of points. It is not normalized. On a crease it is that of one side.
template <class Field, Dimension N, Number T, glm::qualifier Q>
SDFX_FLATTEN Vec<N, T> gradient(const Field& field, const glm::vec<N, T, Q>& point) {
    return detail::gradient_at(field, Vec<N, T>(point)).gradient;
}

template <class Field>
glm::vec3 gradient(const Field& field, const glm::vec3& point) {
    return sdfx::gradient<Field, 3, float>(field, point);
}

/// The gradient at each point, under the rules of evaluate().
template <class Field>
Status gradient(const Field& field, std::span<const glm::vec3> points, std::span<glm::vec3> gradients,
                ParallelLoop loop = {}) {
    return detail::gradient_points(field, points, gradients, loop);
}

template <class Field>
Status gradient(const Field& field, std::span<const glm::vec2> points, std::span<glm::vec2> gradients,
                ParallelLoop loop = {}) {
    return detail::gradient_points(field, points, gradients, loop);
}

} // namespace SDFX_ISA
} // namespace sdfx
