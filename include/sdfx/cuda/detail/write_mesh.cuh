// Internal: the second half of meshing. A thread turns one entry of a list into a vertex or a quad.
#pragma once

#include <sdfx/cuda/detail/cell.cuh>
#include <sdfx/cuda/detail/job.cuh>

namespace sdfx::cuda::detail {

/// Writes the first `count` lanes' items to `output`. They pass through the warp's own `stage`, so that
/// each store covers whole memory sectors.
template <class Word, std::uint32_t Words>
__device__ void store_side_by_side(const Word (&item)[Words], std::uint32_t count, Word* stage,
                                   Word* output) {
    const std::uint32_t lane = lane_index();
#pragma unroll
    for (std::uint32_t i = 0; i < Words; ++i) {
        stage[lane * Words + i] = item[i];
    }
    __syncwarp();
#pragma unroll
    for (std::uint32_t i = 0; i < Words; ++i) {
        if (i * warp_size + lane < count * Words) {
            output[i * warp_size + lane] = stage[i * warp_size + lane];
        }
    }
    __syncwarp();
}

__device__ inline void store_vectors(glm::vec3 own, std::uint32_t count, std::uint32_t* stage,
                                     std::uint32_t* output) {
    const std::uint32_t words[vector_words] = {__float_as_uint(own.x), __float_as_uint(own.y),
                                               __float_as_uint(own.z)};
    store_side_by_side(words, count, stage, output);
}

/// Calls write(entry, first, count) for each of this warp's groups of up to 32 items. Spare lanes repeat
/// the last item. The next group's entries load while this one is at work.
template <class Load, class Write>
__device__ void for_each_group(std::uint32_t items, Load load, Write write) {
    const std::uint32_t lane = lane_index();
    std::uint32_t first = thread_index() - lane;
    if (first >= items) {
        return;
    }
    auto entry = load(umin(first + lane, items - 1));
    for (std::uint32_t next = first + thread_count(); first < items; first = next, next += thread_count()) {
        const auto current = entry;
        if (next < items) {
            entry = load(umin(next + lane, items - 1));
        }
        write(current, first, umin(items - first, warp_size));
    }
}

template <int = 0>
__global__ void __launch_bounds__(block_size) write_vertices(const Job job) {
    __shared__ std::uint32_t stages[block_warps][warp_size * vector_words];
    std::uint32_t* const stage = stages[threadIdx.x / warp_size];
    for_each_group(
        vertices_in(tally_to_write(job)), [&](std::uint32_t vertex) { return *vertex_entry(job, vertex); },
        [&](std::uint32_t cell, std::uint32_t first, std::uint32_t count) {
            const sdfx::detail::CellVertex vertex = cell_vertex(load_corners(job.lattice, job.samples, cell));
            const glm::vec3 place = glm::vec3(job.lattice.coordinates(cell)) + vertex.offset;
            const std::size_t start = std::size_t{first} * vector_words;
            store_vectors(job.origin + job.spacing * place, count, stage, job.positions + start);
            store_vectors(vertex.normal, count, stage, job.normals + start);
        });
}

__device__ inline std::uint32_t vertex_of(const Job& job, std::uint32_t cell) {
    const uint2 rank = __ldg(reinterpret_cast<const uint2*>(job.ranks) + cell / 32);
    return rank.y + __popc(rank.x & low_bits(cell % 32));
}

__device__ inline glm::vec3 position_of(const Job& job, std::uint32_t vertex) {
    const float* const position =
        reinterpret_cast<const float*>(job.positions) + std::size_t{vertex} * vector_words;
    return {__ldg(position), __ldg(position + 1), __ldg(position + 2)};
}

/// The corners in the order that mesh/surface_nets.hpp gives. The vertex of a cell's neighbor toward -x
/// comes just before its own, which saves a look-up or two.
__device__ inline uint4 quad_corners(const Job& job, uint2 entry) {
    const std::uint32_t cell = entry.x / 2;
    const std::uint32_t own = entry.y / 4;
    const std::uint32_t axis = entry.y % 4;
    const std::uint32_t below = axis != 1 ? vertex_of(job, cell - job.lattice.row) : 0;
    const std::uint32_t behind = axis != 2 ? vertex_of(job, cell - job.lattice.slice) : 0;
    const std::uint32_t both = axis == 0 ? vertex_of(job, cell - job.lattice.slice - job.lattice.row) : 0;
    const uint4 quad = axis == 0   ? uint4{own, below, both, behind}
                       : axis == 1 ? uint4{own, behind, behind - 1, own - 1}
                                   : uint4{own, own - 1, below - 1, below};
    return entry.x % 2 != 0 ? quad : uint4{quad.x, quad.w, quad.z, quad.y};
}

__device__ inline float squared_distance(const Job& job, std::uint32_t a, std::uint32_t b) {
    const glm::vec3 between = (position_of(job, a) - position_of(job, b)) * job.edge_scale;
    return between.x * between.x + between.y * between.y + between.z * between.z;
}

template <int = 0>
__global__ void __launch_bounds__(block_size) write_quads(const Job job) {
    __shared__ uint2 stages[block_warps][warp_size * 3];
    for_each_group(
        static_cast<std::uint32_t>(quads_in(tally_to_write(job))),
        [&](std::uint32_t quad) { return *quad_entry(job, quad); },
        [&](uint2 entry, std::uint32_t first, std::uint32_t count) {
            uint4 q = quad_corners(job, entry);
            if (squared_distance(job, q.y, q.w) < squared_distance(job, q.x, q.z)) {
                q = {q.y, q.z, q.w, q.x};
            }
            const uint2 triangles[3] = {{q.x, q.y}, {q.z, q.w}, {q.x, q.z}};
            store_side_by_side(triangles, count, stages[threadIdx.x / warp_size],
                               reinterpret_cast<uint2*>(job.indices) + std::size_t{first} * 3);
        });
}

template <int = 0>
__global__ void __launch_bounds__(block_size) clear_normal_sums(const Job job) {
    const std::uint32_t sums = vertices_in(tally_to_write(job)) * 3;
    for (std::uint32_t i = thread_index(); i < sums; i += thread_count()) {
        job.normal_sums[i] = 0;
    }
}

/// Integer sums do not depend on the order of the atomic additions.
template <int = 0>
__global__ void __launch_bounds__(block_size) add_triangle_normals(const Job job) {
    const std::uint32_t triangles = static_cast<std::uint32_t>(quads_in(tally_to_write(job))) * 2;
    for (std::uint32_t triangle = thread_index(); triangle < triangles; triangle += thread_count()) {
        const std::uint32_t* const indices = job.indices + triangle * 3;
        const std::uint32_t corners[3] = {indices[0], indices[1], indices[2]};
        const glm::vec3 first = position_of(job, corners[0]);
        const glm::ivec3 share = normal_share((position_of(job, corners[1]) - first) * job.edge_scale,
                                              (position_of(job, corners[2]) - first) * job.edge_scale);
        for (const std::uint32_t vertex : corners) {
            atomicAdd(job.normal_sums + vertex * 3, share.x);
            atomicAdd(job.normal_sums + vertex * 3 + 1, share.y);
            atomicAdd(job.normal_sums + vertex * 3 + 2, share.z);
        }
    }
}

/// A vertex whose sum is zero keeps its gradient normal.
template <int = 0>
__global__ void __launch_bounds__(block_size) normalize_sums(const Job job) {
    const std::uint32_t vertices = vertices_in(tally_to_write(job));
    for (std::uint32_t vertex = thread_index(); vertex < vertices; vertex += thread_count()) {
        const int* const sum = job.normal_sums + vertex * 3;
        if ((sum[0] | sum[1] | sum[2]) != 0) {
            reinterpret_cast<glm::vec3*>(job.normals)[vertex] =
                unit_or(glm::vec3(sum[0], sum[1], sum[2]), glm::vec3(0));
        }
    }
}

} // namespace sdfx::cuda::detail
