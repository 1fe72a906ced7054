// Samples a brush over one chunk at a time. Only this part of an edit is compiled for each field.
#pragma once

#include <sdfx/core/function_ref.hpp>
#include <sdfx/field/opaque.hpp>
#include <sdfx/world/detail/frame.hpp>

#include <sdfx/core/push_macros.hpp>

namespace sdfx::detail {

/// Where a chunk's samples lie on each axis, relative to `at`. Those outside the part in use repeat its ends.
struct ChunkCoordinates {
    alignas(64) float axes[3][chunk_side];
};

inline namespace SDFX_ISA {

/// Rounds away from the surface's other side, so that a sign is kept and 0 is outside. NaN is deep air.
SDFX_INLINE Pack to_steps(const Pack& distance, float spacing) {
    const Pack steps = distance * (steps_per_cell / spacing);
    const Pack size = sdfx::clamp(sdfx::abs(steps) + 0.5f, 1, deep_air);
    return sdfx::select(steps < 0, -size, sdfx::select(steps < deep_air, size, deep_air));
}

/// Writes the rows of `part`. Outside the bounds nothing is solid: the brush is mirrored there, which puts
/// the cut halfway between samples and leaves no trace where two edits abut.
template <class Field>
SDFX_FLATTEN void sample_brush(const Field& field, const Bounds& bounds, float spacing,
                               const ChunkCoordinates& at, const LatticeBox& part, StoredDistance* values) {
    const float slack = spacing * 0x1p-10f;
    part.for_each_row([&](int y, int z) {
        const glm::vec2 row(at.axes[1][y], at.axes[2][z]);
        const float row_beyond =
            sdfx::max_component(sdfx::max(sdfx::yz(bounds.low) - row, row - sdfx::yz(bounds.high)));
        float steps[chunk_side];
        for (std::size_t x = 0; x < chunk_side; x += lane_count) {
            const Vec3<Pack> p(Pack::load(at.axes[0] + x), row.x, row.y);
            const Pack beyond = sdfx::max(sdfx::max(bounds.low.x - p.x, p.x - bounds.high.x), row_beyond);
            const Pack value = detail::value_at(field, p);
            // What max() makes of a NaN differs between processors.
            const Pack mirrored = sdfx::select(sdfx::abs(value) < beyond, beyond, sdfx::abs(value));
            to_steps(sdfx::select(beyond > slack, mirrored, value), spacing).store(steps + x);
        }
        StoredDistance* const out = values + sample_index(0, y, z);
        for (int x = 0; x < chunk_side; ++x) {
            out[x] = static_cast<StoredDistance>(steps[x]);
        }
    });
}

/// What sample_brush() would write everywhere in the part, if intervals show that it is deep air or deep
/// rock. Else 0.
template <class Field>
StoredDistance uniform_brush(const Field& field, const Bounds& bounds, float spacing,
                             const ChunkCoordinates& at) {
    const Bounds box{{at.axes[0][0], at.axes[1][0], at.axes[2][0]},
                     {at.axes[0][chunk_side - 1], at.axes[1][chunk_side - 1], at.axes[2][chunk_side - 1]}};
    const Interval<float> range = detail::range_in(field, box.low, box.high);
    const float band = world_band_cells * spacing;
    if (range.low > band) {
        return deep_air;
    }
    return range.high < -band && bounds.contains(box.low) && bounds.contains(box.high) ? deep_rock
                                                                                       : StoredDistance{0};
}

} // namespace SDFX_ISA

/// Either returns a value that holds for the whole part, or returns 0 and writes the part's rows.
using BrushSampler = FunctionRef<StoredDistance(const ChunkCoordinates&, const LatticeBox&, StoredDistance*)>;

} // namespace sdfx::detail

#include <sdfx/core/pop_macros.hpp>
