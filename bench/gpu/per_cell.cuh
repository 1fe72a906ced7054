// The baseline: a thread for each cell, atomic appends, a grid of vertex indices and atomic normals.
#pragma once

#include "cuda/device_array.cuh"

#include <sdfx/cuda/surface_nets.cuh>

#include <glm/geometric.hpp>

namespace sdfx::bench {

struct PerCellJob {
    const float* samples;
    int size;
    std::uint32_t* vertex_of_cell;
    std::uint32_t* counters; ///< Vertices and quads.
    glm::vec3* positions;
    glm::ivec3* sums; ///< In the normals' memory.
    std::uint32_t* indices;
};

__device__ inline glm::ivec3 own_cell() {
    return glm::ivec3(blockIdx.x * 32 + threadIdx.x, blockIdx.y * 4 + threadIdx.y,
                      blockIdx.z * 2 + threadIdx.z);
}

__global__ void append_vertices(PerCellJob job) {
    const glm::ivec3 at = own_cell();
    if (max(at.x, max(at.y, at.z)) >= job.size - 1) {
        return;
    }
    const int cell = at.x + job.size * (at.y + job.size * at.z);
    cuda::detail::Corners corners;
    int inside = 0;
    for (int i = 0; i < 8; ++i) {
        corners.values[i] = job.samples[cell + (i & 1) + job.size * ((i >> 1 & 1) + job.size * (i >> 2))];
        inside += corners.values[i] < 0;
    }
    if (inside % 8 != 0) {
        const std::uint32_t vertex = atomicAdd(job.counters, 1);
        job.vertex_of_cell[cell] = vertex;
        job.positions[vertex] = (glm::vec3(at) + cuda::detail::cell_vertex(corners).offset) *
                                    (2.0f / static_cast<float>(job.size - 1)) -
                                1.0f;
        job.sums[vertex] = glm::ivec3(0);
    }
}

__global__ void append_quads(PerCellJob job) {
    const glm::ivec3 at = own_cell();
    if (max(at.x, max(at.y, at.z)) >= job.size - 1) {
        return;
    }
    const int cell = at.x + job.size * (at.y + job.size * at.z);
    const int steps[3] = {1, job.size, job.size * job.size};
    const bool inside = job.samples[cell] < 0;
#pragma unroll
    for (int axis = 0; axis < 3; ++axis) {
        const int u = steps[(axis + (inside ? 1 : 2)) % 3];
        const int v = steps[(axis + (inside ? 2 : 1)) % 3];
        if (at[(axis + 1) % 3] == 0 || at[(axis + 2) % 3] == 0 ||
            inside == (job.samples[cell + steps[axis]] < 0)) {
            continue;
        }
        const std::uint32_t* const vertex = job.vertex_of_cell + cell;
        const std::uint32_t corners[6] = {*vertex,    vertex[-u], vertex[-u - v],
                                          vertex[-v], *vertex,    vertex[-u - v]};
        std::uint32_t* const out = job.indices + 6 * std::size_t{atomicAdd(job.counters + 1, 1)};
        for (int first = 0; first < 6; first += 3) {
            const glm::vec3 start = job.positions[corners[first]];
            const glm::ivec3 share = cuda::detail::normal_share(job.positions[corners[first + 1]] - start,
                                                                job.positions[corners[first + 2]] - start);
            for (int i = first; i < first + 3; ++i) {
                out[i] = corners[i];
                atomicAdd(&job.sums[corners[i]].x, share.x);
                atomicAdd(&job.sums[corners[i]].y, share.y);
                atomicAdd(&job.sums[corners[i]].z, share.z);
            }
        }
    }
}

__global__ void finish_normals(PerCellJob job) {
    for (std::uint32_t i = blockIdx.x * blockDim.x + threadIdx.x; i < job.counters[0];
         i += gridDim.x * blockDim.x) {
        reinterpret_cast<glm::vec3*>(job.sums)[i] = glm::normalize(glm::vec3(job.sums[i]));
    }
}

inline void mesh_per_cell(const PerCellJob& job) {
    const unsigned size = static_cast<unsigned>(job.size);
    cudaMemsetAsync(job.counters, 0, 8);
    append_vertices<<<dim3(size / 32, size / 4, size / 2), dim3(32, 4, 2)>>>(job);
    append_quads<<<dim3(size / 32, size / 4, size / 2), dim3(32, 4, 2)>>>(job);
    finish_normals<<<2048, 256>>>(job);
}

} // namespace sdfx::bench
