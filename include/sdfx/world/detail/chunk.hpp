// The samples of one chunk. Its arrays never change once made, so undo and copies of a World share them.
#pragma once

#include <sdfx/core/config.hpp>
#include <sdfx/world/detail/lattice.hpp>

#include <algorithm>
#include <bit>
#include <cstring>
#include <memory>

#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>
#endif

namespace sdfx::detail {

/// A distance in steps of 1/8192 of a cell. It is never 0, so no vertex lies on a sample.
using StoredDistance = std::int16_t;
inline constexpr int steps_per_cell = 8192;
inline constexpr StoredDistance deep_air = 32767;
inline constexpr StoredDistance deep_rock = -32767;

/// Bit x is set where sample x of a row is solid.
SDFX_INLINE std::uint16_t solid_bits_of(const StoredDistance* row) {
#if defined(__SSE2__) || defined(_M_X64)
    const __m128i* halves = reinterpret_cast<const __m128i*>(row);
    const __m128i bytes = _mm_packs_epi16(_mm_loadu_si128(halves), _mm_loadu_si128(halves + 1));
    return static_cast<std::uint16_t>(_mm_movemask_epi8(bytes));
#else
    std::uint32_t bits = 0;
    for (int x = 0; x < chunk_side; ++x) {
        bits |= row[x] < 0 ? 1U << x : 0U;
    }
    return static_cast<std::uint16_t>(bits);
#endif
}

/// Calls visit(x) for each set bit, from the lowest.
template <class Visit>
SDFX_INLINE void for_each_row_bit(std::uint32_t bits, Visit&& visit) {
    for (; bits != 0; bits &= bits - 1) {
        visit(std::countr_zero(bits));
    }
}

struct ChunkDistances {
    StoredDistance values[chunk_samples];
    std::uint16_t solid_bits[chunk_rows];

    void update_solid_bits(const LatticeBox& changed) {
        changed.for_each_row([&](int y, int z) {
            solid_bits[detail::row_index(y, z)] =
                detail::solid_bits_of(values + detail::sample_index(0, y, z));
        });
    }
};

/// The entries of air samples mean nothing.
struct ChunkMaterials {
    MaterialId values[chunk_samples];
};

/// The default is all air. An array exists only if it is needed, so equal samples take equal memory.
struct Chunk {
    std::shared_ptr<const ChunkDistances> distances; ///< Null if all are deep_air, or all deep_rock.
    std::shared_ptr<const ChunkMaterials> materials; ///< Null if every solid sample is of `material`.
    MaterialId material = 0;
    bool has_solid = false;
    bool has_air = true;

    static Chunk rock(MaterialId material) { return {nullptr, nullptr, material, true, false}; }

    [[nodiscard]] bool is_deep_air() const { return !distances && !has_solid; }

    [[nodiscard]] const StoredDistance* row(int y, int z) const {
        constexpr StoredDistance a = deep_air;
        constexpr StoredDistance r = deep_rock;
        static constexpr StoredDistance uniform[2][chunk_side] = {
            {a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a},
            {r, r, r, r, r, r, r, r, r, r, r, r, r, r, r, r}};
        return distances ? distances->values + detail::sample_index(0, y, z) : uniform[has_solid ? 1 : 0];
    }

    [[nodiscard]] std::uint32_t solid_bits(int y, int z) const {
        if (distances) {
            return distances->solid_bits[detail::row_index(y, z)];
        }
        return has_solid ? 0xffffU : 0U;
    }

    [[nodiscard]] StoredDistance distance_at(int x, int y, int z) const {
        return row(y, z)[x & (chunk_side - 1)];
    }

    /// For solid samples only.
    [[nodiscard]] MaterialId material_at(int x, int y, int z) const {
        return materials ? materials->values[detail::sample_index(x, y, z)] : material;
    }

    [[nodiscard]] std::size_t array_bytes() const {
        return (distances ? sizeof(ChunkDistances) : 0) + (materials ? sizeof(ChunkMaterials) : 0);
    }

    void copy_distances(ChunkDistances& copy) const {
        if (distances) {
            copy = *distances;
            return;
        }
        std::fill_n(copy.values, chunk_samples, has_solid ? deep_rock : deep_air);
        std::memset(copy.solid_bits, has_solid ? 0xff : 0, sizeof copy.solid_bits);
    }

    void copy_materials(ChunkMaterials& copy) const {
        if (materials) {
            copy = *materials;
        } else {
            std::memset(copy.values, material, sizeof copy.values);
        }
    }

    /// `source.solid_bits` must be up to date. Follow it with set_materials() or trim_materials().
    void set_distances(const ChunkDistances& source) {
        std::uint16_t any = 0;
        std::uint16_t all = 0xffff;
        for (const std::uint16_t bits : source.solid_bits) {
            any |= bits;
            all &= bits;
        }
        has_solid = any != 0;
        has_air = all != 0xffff;
        const bool uniform =
            source.values[0] == (has_solid ? deep_rock : deep_air) &&
            std::memcmp(source.values, source.values + 1, sizeof source.values - sizeof(StoredDistance)) == 0;
        distances = uniform ? nullptr : std::make_shared<const ChunkDistances>(source);
    }

    void set_materials(const ChunkMaterials& source) {
        materials = find_only_material(source) ? nullptr : std::make_shared<const ChunkMaterials>(source);
    }

    /// Drops the array of materials if what is still solid does not need it.
    void trim_materials() {
        if (!has_solid || (materials && find_only_material(*materials))) {
            materials = nullptr;
            material = has_solid ? material : MaterialId{0};
        }
    }

private:
    /// True if the solid samples agree on a material, which becomes `material`.
    bool find_only_material(const ChunkMaterials& source) {
        material = 0;
        MaterialId expected[chunk_side];
        bool found = false;
        for (int row_number = 0; row_number < chunk_rows; ++row_number) {
            const std::uint32_t solid = solid_bits(row_number, row_number / chunk_side);
            const MaterialId* values = source.values + std::ptrdiff_t{row_number} * chunk_side;
            if (solid == 0 || (found && std::memcmp(values, expected, sizeof expected) == 0)) {
                continue;
            }
            if (!found) {
                std::memset(expected, values[std::countr_zero(solid)], sizeof expected);
                found = true;
            }
            bool agree = true;
            detail::for_each_row_bit(solid, [&](int x) { agree = agree && values[x] == expected[0]; });
            if (!agree) {
                return false;
            }
        }
        material = found ? expected[0] : MaterialId{0};
        return true;
    }
};

/// True if a sample that is solid in both chunks has the same material in both, without looking at any.
inline bool share_materials(const Chunk& a, const Chunk& b) {
    return !a.has_solid || !b.has_solid || (a.materials == b.materials && a.material == b.material);
}

/// The smallest box around the samples in which two chunks differ.
inline LatticeBox differing_samples(const Chunk& a, const Chunk& b) {
    LatticeBox box;
    const bool same_materials = detail::share_materials(a, b);
    if (!a.distances && !b.distances && !a.materials && !b.materials) {
        return a.has_solid == b.has_solid && same_materials ? box : detail::whole_chunk();
    }
    detail::whole_chunk().for_each_row([&](int y, int z) {
        const StoredDistance* row_a = a.row(y, z);
        const StoredDistance* row_b = b.row(y, z);
        if (same_materials && std::memcmp(row_a, row_b, chunk_side * sizeof(StoredDistance)) == 0) {
            return;
        }
        for (int x = 0; x < chunk_side; ++x) {
            if (row_a[x] != row_b[x] || (row_a[x] < 0 && a.material_at(x, y, z) != b.material_at(x, y, z))) {
                box.include({x, y, z});
            }
        }
    });
    return box;
}

} // namespace sdfx::detail
