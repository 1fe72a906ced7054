// Gathers what meshing one chunk reads.
#pragma once

#include <sdfx/world/detail/store.hpp>

#include <sdfx/core/push_macros.hpp>

namespace sdfx::detail {
inline namespace SDFX_ISA {

/// A chunk's samples with one more on each side, x fastest. Samples away from the surface only get their
/// sign, from the chunks' bitmaps, which spares most cache misses.
class PaddedChunk {
public:
    static constexpr int side = chunk_side + 2;

    float distances[side * side * side];
    /// Layers of cells that hold all of the surface. The slices outside them are not set.
    int first_layer = side;
    int last_layer = -1;

    /// False if there is no surface.
    bool read(const Neighborhood& around, bool with_materials) {
        read_signs(around);
        find_needed();
        first_layer = std::max(first_layer - 1, 0); // A region also reads the layer before it.
        for (int z = first_layer; z <= last_layer + 1; ++z) {
            for (int y = 0; y < side; ++y) {
                read_row(around, y, z, with_materials);
            }
        }
        return last_layer >= 0;
    }

    /// The material of the solid corners of a cell with a vertex, or -1 if they differ.
    [[nodiscard]] int only_material(const glm::ivec3& cell) const {
        const std::uint16_t* const at = &materials_[(cell.z * side + cell.y) * side + cell.x];
        const unsigned bits = at[0] | at[1] | at[side] | at[side + 1] | at[slice] | at[slice + 1] |
                              at[slice + side] | at[slice + side + 1];
        return (bits & bits >> 8U) == 0 ? static_cast<int>(bits & 0xffU) : -1;
    }

private:
    static constexpr int slice = side * side;

    void read_signs(const Neighborhood& around) {
        for (int z = 0; z < side; ++z) {
            read_signs<1>(around, 0, z);
            read_signs<chunk_side>(around, 1, z);
            read_signs<1>(around, side - 1, z);
        }
    }

    template <int Count>
    SDFX_INLINE void read_signs(const Neighborhood& around, int first_y, int z) {
        std::uint16_t bits[3][Count];
        for (int part = 0; part < 3; ++part) {
            const Chunk& chunk = *around.row_at(first_y - 1, z - 1)[part];
            if (chunk.distances) {
                std::memcpy(bits[part], chunk.distances->solid_bits + row_index(first_y - 1, z - 1),
                            sizeof bits[part]);
            } else {
                std::memset(bits[part], chunk.has_solid ? 0xff : 0, sizeof bits[part]);
            }
        }
        for (int y = 0; y < Count; ++y) {
            solid_[z][first_y + y] =
                std::uint32_t{bits[0][y]} >> 15U | std::uint32_t{bits[1][y]} << 1U | (bits[2][y] & 1U) << 17U;
        }
    }

    void find_needed() {
        std::memset(needed_, 0, sizeof needed_);
        for (int z = 0; z < side - 1; ++z) {
            std::uint32_t corners[side + 1] = {};
            std::uint32_t in_layer = 0;
            const auto find_corners = [&](int y) {
                const std::uint32_t any =
                    solid_[z][y] | solid_[z][y + 1] | solid_[z + 1][y] | solid_[z + 1][y + 1];
                const std::uint32_t all =
                    solid_[z][y] & solid_[z][y + 1] & solid_[z + 1][y] & solid_[z + 1][y + 1];
                const std::uint32_t cells = (any | any >> 1U) & ~(all & all >> 1U) & 0x1ffffU;
                in_layer |= corners[y + 1] = cells | cells << 1U;
            };
            // A count of 16 lets the loop be vectorized.
            for (int y = 0; y < chunk_side; ++y) {
                find_corners(y);
            }
            find_corners(chunk_side);
            if (in_layer != 0) {
                first_layer = std::min(first_layer, z);
                last_layer = z;
                for (int y = 0; y < side; ++y) {
                    needed_[z][y] |= needed_[z + 1][y] = corners[y] | corners[y + 1];
                }
            }
        }
    }

    SDFX_INLINE void read_row(const Neighborhood& around, int y, int z, bool with_materials) {
        const int start = z * slice + y * side;
        const std::uint32_t needed = needed_[z][y];
        // Signs only change between samples that are needed.
        const float first = 1 - 2 * static_cast<float>(solid_[z][y] & 1U);
        for (int x = 0; x < chunk_side; ++x) {
            (distances + start + 1)[x] = first;
        }
        distances[start] = first;
        distances[start + side - 1] = 1 - 2 * static_cast<float>(solid_[z][y] >> 17U);
        if (needed == 0) {
            return;
        }
        const Chunk* const* const chunks = around.row_at(y - 1, z - 1);
        copy<chunk_side>(*chunks[1], {0, y - 1, z - 1}, with_materials, start + 1);
        if ((needed & 1U) != 0) {
            copy<1>(*chunks[0], {chunk_side - 1, y - 1, z - 1}, with_materials, start);
        }
        if (needed >> 17U != 0) {
            copy<1>(*chunks[2], {0, y - 1, z - 1}, with_materials, start + side - 1);
        }
    }

    template <int Count>
    SDFX_INLINE void copy(const Chunk& chunk, const glm::ivec3& from, bool with_materials, int to) {
        StoredDistance row[Count];
        std::memcpy(row, chunk.row(from.y, from.z) + from.x, sizeof row);
        for (int x = 0; x < Count; ++x) {
            (distances + to)[x] = row[x];
        }
        if (!with_materials) {
            return;
        }
        MaterialId kinds[Count];
        if (chunk.materials) {
            std::memcpy(kinds, chunk.materials->values + sample_index(from.x, from.y, from.z), sizeof kinds);
        } else {
            std::memset(kinds, chunk.material, sizeof kinds);
        }
        for (int x = 0; x < Count; ++x) {
            (materials_ + to)[x] = static_cast<std::uint16_t>((kinds[x] * 0x101 ^ 0xff00) & row[x] >> 15);
        }
    }

    std::uint32_t solid_[side][side];  ///< A bit for each sample of a row.
    std::uint32_t needed_[side][side]; ///< The corners of cells with a vertex.
    /// 0 in air. In rock, the material and then its complement: the OR of several has no bit set in both
    /// bytes if they agree.
    std::uint16_t materials_[side * side * side];
};

} // namespace SDFX_ISA
} // namespace sdfx::detail

#include <sdfx/core/pop_macros.hpp>
