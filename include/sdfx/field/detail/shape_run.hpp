// Evaluates a list of a Scene's shapes over a run of points, a shape at a time, so that one virtual call and
// one reading of its transform serve the whole run.
#pragma once

#include <sdfx/field/detail/placed_shape.hpp>

#include <algorithm>
#include <span>

namespace sdfx::detail {
inline namespace SDFX_ISA {

class ShapeRun {
public:
    static constexpr std::size_t most_points = row_length;
    static constexpr std::size_t most_packs = most_points / lane_count;

    Vec3<Pack> points[most_packs];

    /// T is Pack, or Dual<Pack> for gradients too.
    template <class T>
    SDFX_INLINE void evaluate(std::span<const PlacedShape* const> shapes, std::size_t packs, T* results) {
        for (std::size_t i = 0; i < packs; ++i) {
            results[i] = empty_space;
        }
        for (const PlacedShape* const shape : shapes) {
            const glm::mat4x3 to_local = shape->to_local;
            for (std::size_t i = 0; i < packs; ++i) {
                const Vec3<Pack> local = sdfx::transform(points[i], to_local);
                local.x.store(data_.rows[0] + i * lane_count);
                local.y.store(data_.rows[1] + i * lane_count);
                local.z.store(data_.rows[2] + i * lane_count);
            }
            join(*shape, packs, results);
        }
    }

private:
    SDFX_INLINE void join(const PlacedShape& placed, std::size_t packs, Pack* results) {
        if (const ErasedField<3>* const field = FieldAccess::held(placed.shape.field)) {
            field->values(data_, packs * lane_count);
        } else {
            std::fill_n(data_.rows[0], row_length, empty_space);
        }
        for (std::size_t i = 0; i < packs; ++i) {
            results[i] =
                placed.join(results[i], Pack::load(data_.rows[0] + i * lane_count) * placed.shape.scale);
        }
    }

    SDFX_INLINE void join(const PlacedShape& placed, std::size_t packs, Dual<Pack>* results) {
        if (const ErasedField<3>* const field = FieldAccess::held(placed.shape.field)) {
            field->gradients(data_, packs * lane_count);
        } else {
            data_ = {};
            std::fill_n(data_.rows[3], row_length, empty_space);
        }
        const glm::mat4x3& axes = placed.to_local;
        for (std::size_t i = 0; i < packs; ++i) {
            const Vec3<Pack> slope = load_rows<3, Pack>(data_, 0, i * lane_count) * Pack(placed.shape.scale);
            results[i] = placed.join(
                results[i],
                Dual<Pack>(Pack::load(data_.rows[3] + i * lane_count) * placed.shape.scale,
                           sdfx::dot(slope, axes[0]), sdfx::dot(slope, axes[1]), sdfx::dot(slope, axes[2])));
        }
    }

    FieldRows data_ = {}; ///< A shape that was built for wider packs reads past the run.
};

} // namespace SDFX_ISA
} // namespace sdfx::detail
