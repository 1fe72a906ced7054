// Internal: a grid as one long row of samples, so that no kernel cares whether sizes are round numbers.
// A cell goes by the index of its lowest corner, and a word holds one bit for each of 32 indices.
#pragma once

#include <sdfx/cuda/detail/launch.cuh>

#include <glm/vec3.hpp>

namespace sdfx::cuda::detail {

/// Divides numbers below 2^31 by a constant with one multiplication (Granlund and Montgomery).
class Divisor {
public:
    explicit Divisor(std::uint32_t value) {
        while ((std::uint64_t{1} << shift_) < value) {
            ++shift_;
        }
        factor_ = static_cast<std::uint32_t>((((std::uint64_t{1} << shift_) - value) << 32) / value + 1);
    }

    __device__ std::uint32_t divide(std::uint32_t number) const {
        return (__umulhi(number, factor_) + number) >> shift_;
    }

private:
    std::uint32_t shift_ = 0;
    std::uint32_t factor_ = 0;
};

/// Needs at least one sample on each axis, and at most 2^31 in all.
struct Lattice {
    explicit Lattice(glm::ivec3 samples)
        : size(samples), row(size.x), slice(size.x * size.y), count(slice * size.z), by_row(size.x),
          by_column(size.y) {}

    __device__ glm::uvec3 coordinates(std::uint32_t index) const {
        const std::uint32_t rows = by_row.divide(index);
        const std::uint32_t z = by_column.divide(rows);
        return {index - rows * size.x, rows - z * size.y, z};
    }

    glm::uvec3 size;
    std::uint32_t row;
    std::uint32_t slice;
    std::uint32_t count;
    Divisor by_row;
    Divisor by_column;
};

/// A word's cells that have a vertex, and those whose edge from the lowest corner along an axis has a quad.
struct Crossings {
    std::uint32_t cells = 0;
    std::uint32_t x = 0;
    std::uint32_t y = 0;
    std::uint32_t z = 0;

    __device__ std::uint32_t vertex_count() const { return __popc(cells); }
    __device__ std::uint32_t quad_count() const { return __popc(x) + __popc(y) + __popc(z); }
};

/// The lowest `count` bits, up to 32.
__device__ inline std::uint32_t low_bits(std::uint32_t count) {
    return __funnelshift_lc(~0U, 0, count);
}

/// What a word may have at most: a cell needs all its corners, and a quad four cells around its edge.
__device__ inline Crossings allowed_crossings(const Lattice& lattice, std::uint32_t word) {
    Crossings allowed;
    glm::uvec3 at = lattice.coordinates(word * 32);
    for (std::uint32_t bit = 0; bit < 32 && at.z + 1 < lattice.size.z;) {
        const std::uint32_t row_end = bit + lattice.size.x - at.x;
        if (at.y + 1 < lattice.size.y) {
            const std::uint32_t cells = low_bits(row_end - 1) & ~low_bits(bit);
            const std::uint32_t past_first = at.x == 0 ? cells & (cells - 1) : cells;
            allowed.cells |= cells;
            allowed.x |= at.y > 0 && at.z > 0 ? cells : 0;
            allowed.y |= at.z > 0 ? past_first : 0;
            allowed.z |= at.y > 0 ? past_first : 0;
            at = {0, at.y + 1, at.z};
        } else {
            at = {0, 0, at.z + 1};
        }
        bit = row_end;
    }
    return allowed;
}

/// Sign changes in the word at `signs`, as if the grid had no sides. Reads up to a slice, a row and 64 bits
/// ahead.
__device__ inline Crossings sign_changes(const Lattice& lattice, const std::uint32_t* signs) {
    const std::uint32_t offsets[4] = {0, lattice.row, lattice.slice, lattice.slice + lattice.row};
    std::uint32_t left[4];
    std::uint32_t right[4];
    Crossings changes;
#pragma unroll
    for (int i = 0; i < 4; ++i) {
        const std::uint32_t* const pair = signs + offsets[i] / 32;
        const std::uint32_t low = __ldg(pair);
        const std::uint32_t high = __ldg(pair + 1);
        left[i] = __funnelshift_r(low, high, offsets[i]);
        right[i] = __funnelshift_rc(low, high, offsets[i] % 32 + 1);
        changes.cells |= (left[0] ^ left[i]) | (left[0] ^ right[i]);
    }
    changes.x = left[0] ^ right[0];
    changes.y = left[0] ^ left[1];
    changes.z = left[0] ^ left[2];
    return changes;
}

__device__ inline Crossings within_grid(const Lattice& lattice, std::uint32_t word, Crossings changes) {
    if (changes.cells == 0) {
        return {};
    }
    const Crossings allowed = allowed_crossings(lattice, word);
    return {changes.cells & allowed.cells, changes.x & allowed.x, changes.y & allowed.y,
            changes.z & allowed.z};
}

} // namespace sdfx::cuda::detail
