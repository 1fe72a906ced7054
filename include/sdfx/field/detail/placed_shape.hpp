// How a Scene evaluates one shape.
#pragma once

#include <sdfx/core/finite.hpp>
#include <sdfx/core/transform.hpp>
#include <sdfx/field/scene_shape.hpp>
#include <sdfx/sdf/combine.hpp>

#include <glm/mat4x3.hpp>

#include <sdfx/core/push_macros.hpp>

namespace sdfx::detail {

struct PlacedShape {
    /// More than a transform or a seam can lose, as a share of its largest term.
    static constexpr float rounding = 0x1p-20f;

    SceneShape shape;
    glm::mat4x3 to_local;
    glm::mat4x3 stretch; ///< Maps half sizes: the magnitudes in `to_local`, and the rounding of its offset.

    template <class T>
    [[nodiscard]] SDFX_INLINE T distance(const Vec3<T>& p) const {
        return shape.field(sdfx::transform(p, to_local)) * T(shape.scale);
    }

    /// The box is given by its center and half size, which a matrix maps in few steps. The half size
    /// includes the rounding of the box's coordinates.
    template <class T>
    [[nodiscard]] SDFX_INLINE Interval<T> range(const Vec3<T>& center, const Vec3<T>& half_size) const {
        const Vec3<T> middle = sdfx::transform(center, to_local);
        const Vec3<T> reach = sdfx::transform(half_size, stretch);
        const Interval<T> own =
            shape.field(Vec3<Interval<T>>(Interval<T>::outward(middle.x - reach.x, middle.x + reach.x),
                                          Interval<T>::outward(middle.y - reach.y, middle.y + reach.y),
                                          Interval<T>::outward(middle.z - reach.z, middle.z + reach.z)));
        return Interval<T>::outward(own.low * shape.scale, own.high * shape.scale);
    }

    /// Subtraction and intersection are a merge of the outsides.
    template <class T>
    [[nodiscard]] SDFX_INLINE T join(const T& earlier, const T& own) const {
        if (shape.combination == Combination::merge) {
            return merge(earlier, own);
        }
        return -merge(-earlier, shape.combination == Combination::subtract ? own : -own);
    }

    template <class T>
    [[nodiscard]] SDFX_INLINE T merge(const T& a, const T& b) const {
        switch (shape.seam) {
        case Seam::smooth:
            return sdfx::smooth_merge(a, b, shape.seam_size);
        case Seam::round:
            return sdfx::round_merge(a, b, shape.seam_size);
        case Seam::chamfer:
            return sdfx::chamfer_merge(a, b, shape.seam_size);
        default:
            return sdfx::merge(a, b);
        }
    }

    /// Every seam grows with both of its sides, so the ends decide.
    template <class T>
    [[nodiscard]] SDFX_INLINE Interval<T> merge(const Interval<T>& a, const Interval<T>& b) const {
        const T low = merge(a.low, b.low);
        const T high = merge(a.high, b.high);
        if (shape.seam == Seam::sharp) {
            return {low, high};
        }
        const auto error = [&](const T& end) { return (sdfx::abs(end) + shape.seam_size) * rounding; };
        return Interval<T>::outward(low - error(low), high + error(high));
    }

    /// While one side of merge() is at most `most`, the other has no effect from this value up.
    template <class T>
    [[nodiscard]] SDFX_INLINE T clear_of(const T& most) const {
        switch (shape.seam) {
        case Seam::smooth:
            return most + shape.seam_size;
        case Seam::round:
            return sdfx::max(most, shape.seam_size);
        case Seam::chamfer:
            return sdfx::max(most, 0.41421357f * most + 1.4142137f * shape.seam_size);
        default:
            return most;
        }
    }

    /// From this value up, the other side of a merge has no effect on a result below `ceiling`.
    template <class T>
    [[nodiscard]] SDFX_INLINE T ceiling_before(const T& ceiling, const Interval<T>& own) const {
        if (shape.seam != Seam::smooth) {
            return clear_of(sdfx::min(own.high, clear_of(ceiling)));
        }
        // A smooth merge is at the ceiling where the roots of its sides' excesses add up to the root of its
        // size.
        const T size = shape.seam_size;
        const T excess = sdfx::select(own.low > ceiling, sdfx::min(own.low - ceiling, size), 0);
        return sdfx::min(clear_of(own.high), ceiling + size + excess - 2 * sdfx::sqrt(size * excess));
    }
};

inline Status place_shape(SceneShape shape, PlacedShape& placed) {
    const glm::vec4 parts(shape.rotation.x, shape.rotation.y, shape.rotation.z, shape.rotation.w);
    const float size = sdfx::length(parts);
    if (!detail::is_finite(shape.position) || !is_positive_finite(size)) {
        return Status::error(StatusCode::invalid_argument,
                             "a shape needs a finite position and rotation, but is at (%g, %g, %g) with a "
                             "quaternion of length %g",
                             static_cast<double>(shape.position.x), static_cast<double>(shape.position.y),
                             static_cast<double>(shape.position.z), static_cast<double>(size));
    }
    if (!is_positive_finite(shape.scale) || !is_finite(1 / shape.scale) || !is_finite(shape.seam_size) ||
        shape.seam_size < 0) {
        return Status::error(StatusCode::invalid_argument,
                             "a shape needs a positive scale and a seam size of at least 0, not %g and %g",
                             static_cast<double>(shape.scale), static_cast<double>(shape.seam_size));
    }
    glm::quat back = shape.rotation / size;
    back.w = -back.w;
    const auto to_local = [&](const glm::vec3& v) { return sdfx::transform(v, back) / shape.scale; };
    placed.to_local = {to_local({1, 0, 0}), to_local({0, 1, 0}), to_local({0, 0, 1}),
                       to_local(-shape.position)};
    placed.stretch = {sdfx::abs(placed.to_local[0]), sdfx::abs(placed.to_local[1]),
                      sdfx::abs(placed.to_local[2]), sdfx::abs(placed.to_local[3]) * PlacedShape::rounding};
    placed.shape = std::move(shape);
    return {};
}

} // namespace sdfx::detail

#include <sdfx/core/pop_macros.hpp>
