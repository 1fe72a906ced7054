// Internal: the first half of meshing. It reads the samples once, and lists the cells and edges to visit.
// Kernels are templates so that several files of one program can include them.
#pragma once

#include <sdfx/cuda/detail/job.cuh>
#include <sdfx/mesh/nets/cell.hpp>

#include <cub/warp/warp_reduce.cuh>
#include <cub/warp/warp_scan.cuh>

namespace sdfx::cuda::detail {

/// A thread for each word. The words past the last sample become zero.
template <int = 0>
__global__ void __launch_bounds__(block_size) pack_signs(const Job job) {
    const std::uint32_t word = thread_index();
    const std::uint32_t lane = lane_index();
    if (word >= job.sign_words) {
        return;
    }
    const std::uint32_t first = (word - lane) * 32 + lane;
    const float* const samples = job.samples + first;
    float values[32];
    if (first + 31 * warp_size < job.lattice.count) {
#pragma unroll
        for (std::uint32_t i = 0; i < 32; ++i) {
            values[i] = __ldcs(samples + i * warp_size); // Streamed, to leave the cache to the signs.
        }
    } else {
#pragma unroll
        for (std::uint32_t i = 0; i < 32; ++i) {
            values[i] = first + i * warp_size < job.lattice.count ? samples[i * warp_size] : 0;
        }
    }
    std::uint32_t own = 0;
#pragma unroll
    for (std::uint32_t i = 0; i < 32; ++i) {
        const std::uint32_t bits = __ballot_sync(whole_warp, sdfx::detail::is_inside(values[i]));
        own = i == lane ? bits : own;
    }
    job.signs[word] = own;
}

/// Vertices in the low half and quads in the high half. A whole tile's sums fit.
__device__ inline std::uint32_t small_tally(const Crossings& crossings) {
    return crossings.vertex_count() | crossings.quad_count() << 16;
}

/// All of a lane's loads start before the first is needed.
__device__ inline void load_tile(const Job& job, std::uint32_t tile, Crossings (&words)[tile_rounds]) {
#pragma unroll
    for (std::uint32_t round = 0; round < tile_rounds; ++round) {
        words[round] =
            sign_changes(job.lattice, job.signs + tile * tile_words + lane_index() + round * warp_size);
    }
}

/// A warp for each tile.
template <int = 0>
__global__ void __launch_bounds__(block_size) count_tiles(const Job job) {
    using Reduce = cub::WarpReduce<std::uint32_t>;
    __shared__ Reduce::TempStorage storage[block_warps];
    const std::uint32_t tile = thread_index() / warp_size;
    if (tile >= job.tiles) {
        return;
    }
    Crossings words[tile_rounds];
    load_tile(job, tile, words);
    std::uint32_t sum = 0;
#pragma unroll
    for (std::uint32_t round = 0; round < tile_rounds; ++round) {
        const std::uint32_t word = tile * tile_words + round * warp_size + lane_index();
        sum += small_tally(within_grid(job.lattice, word, words[round]));
    }
    sum = Reduce(storage[threadIdx.x / warp_size]).Sum(sum);
    if (lane_index() == 0) {
        job.tallies[tile] = (sum & 0xffffU) | Tally{sum >> 16} << tally_shift;
    }
}

/// The next vertex and quad to hand out.
struct Cursor {
    std::uint32_t vertex;
    std::uint32_t quad;
};

struct ListStorage {
    cub::WarpScan<std::uint32_t>::TempStorage scan;
    uint4 edges[warp_size]; ///< Each word's x, y and z crossings, and its first quad.
    std::uint32_t inside[warp_size];
    std::uint16_t cells[warp_size * 32]; ///< From the start of the warp's first word.
};

/// Lists a warp's 32 words. Cells queue in shared memory, so that the lanes write side by side.
__device__ inline void list_words(const Job& job, std::uint32_t word, const Crossings& own, Cursor& cursor,
                                  ListStorage& storage) {
    const std::uint32_t occupied = __ballot_sync(whole_warp, own.cells != 0);
    if (occupied == 0) {
        return;
    }
    const std::uint32_t lane = lane_index();
    std::uint32_t before = 0;
    std::uint32_t total = 0;
    cub::WarpScan<std::uint32_t>(storage.scan).ExclusiveSum(small_tally(own), before, total);
    // Four ranks make a memory sector, and writing part of one costs a read.
    if ((occupied >> (lane & ~3U) & 15U) != 0) {
        job.ranks[word] = {own.cells, cursor.vertex + (before & 0xffffU)};
    }
    storage.edges[lane] = {own.x, own.y, own.z, cursor.quad + (before >> 16)};
    storage.inside[lane] = own.inside;
    std::uint16_t* next = storage.cells + (before & 0xffffU);
    for (std::uint32_t cells = own.cells; cells != 0; cells &= cells - 1) {
        *next++ = static_cast<std::uint16_t>(lane * 32 + __ffs(cells) - 1);
    }
    __syncwarp();

    for (std::uint32_t i = lane; i < (total & 0xffffU); i += warp_size) {
        const std::uint32_t local = storage.cells[i];
        const std::uint32_t cell = (word - lane) * 32 + local;
        const std::uint32_t vertex = cursor.vertex + i;
        *vertex_entry(job, vertex) = cell;

        const uint4 edges = storage.edges[local / 32];
        const std::uint32_t masks[3] = {edges.x, edges.y, edges.z};
        const std::uint32_t bit = 1U << local % 32;
        const std::uint32_t start = cell * 2 + ((storage.inside[local / 32] & bit) != 0);
        std::uint32_t quad =
            edges.w + __popc(edges.x & (bit - 1)) + __popc(edges.y & (bit - 1)) + __popc(edges.z & (bit - 1));
#pragma unroll
        for (std::uint32_t axis = 0; axis < 3; ++axis) {
            if ((masks[axis] & bit) != 0) {
                *quad_entry(job, quad++) = {start, vertex * 4 + axis};
            }
        }
    }
    __syncwarp();
    cursor = {cursor.vertex + (total & 0xffffU), cursor.quad + (total >> 16)};
}

/// A warp for each tile, and at least one. It also writes the counts, and nothing else unless all fits.
template <int = 0>
__global__ void __launch_bounds__(block_size) list_tiles(const Job job) {
    __shared__ ListStorage storage[block_warps];
    const Tally total = mesh_tally(job);
    const bool fits = has_room(job, total);
    if (thread_index() == 0) {
        const std::uint64_t indices = quads_in(total) * quad_words;
        *job.counts = {{fits ? static_cast<std::uint32_t>(indices) : 0}, fits, vertices_in(total), indices};
    }
    const std::uint32_t tile = thread_index() / warp_size;
    if (tile >= job.tiles) {
        return;
    }
    const Tally start = tile == 0 ? 0 : job.tallies[tile - 1];
    if (start == job.tallies[tile] || !fits) {
        return;
    }
    Crossings words[tile_rounds];
    load_tile(job, tile, words);
    Cursor cursor{vertices_in(start), static_cast<std::uint32_t>(quads_in(start))};
#pragma unroll
    for (std::uint32_t round = 0; round < tile_rounds; ++round) {
        const std::uint32_t word = tile * tile_words + round * warp_size + lane_index();
        list_words(job, word, within_grid(job.lattice, word, words[round]), cursor,
                   storage[threadIdx.x / warp_size]);
    }
}

} // namespace sdfx::cuda::detail
