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
    const int first_x = part.low.x / int{lane_count} * int{lane_count};
    float slice[chunk_side][chunk_side] = {};
    // Three short loops over a slice overlap better than one long chain for each pack.
    for (int z = part.low.z; z <= part.high.z; ++z) {
        const auto for_each_pack = [&](const auto& visit) {
            for (int x = first_x; x <= part.high.x; x += int{lane_count}) {
                const Pack along = Pack::load(at.axes[0] + x);
                for (int y = part.low.y; y <= part.high.y; ++y) {
                    visit(Vec3<Pack>(along, at.axes[1][y], at.axes[2][z]), slice[y] + x).store(slice[y] + x);
                }
            }
        };
        for_each_pack([&](const Vec3<Pack>& p, const float* /*old*/) {
            const Pack beyond = sdfx::max_component(sdfx::max(bounds.low - p, p - bounds.high));
            const Pack value = detail::value_at(field, p);
            // What max() makes of a NaN differs between processors.
            const Pack mirrored = sdfx::select(sdfx::abs(value) < beyond, beyond, sdfx::abs(value));
            return sdfx::select(beyond > slack, mirrored, value);
        });
        for_each_pack(
            [&](const Vec3<Pack>& /*p*/, const float* old) { return to_steps(Pack::load(old), spacing); });
        for (int y = part.low.y; y <= part.high.y; ++y) {
            StoredDistance* const out = values + sample_index(0, y, z);
            for (int x = 0; x < chunk_side; ++x) {
                out[x] = static_cast<StoredDistance>(slice[y][x]);
            }
        }
    }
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
