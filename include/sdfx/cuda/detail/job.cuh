// Internal: what the meshing kernels share.
#pragma once

#include <sdfx/cuda/detail/lattice.cuh>
#include <sdfx/cuda/mesh.cuh>

namespace sdfx::cuda::detail {

/// A tile is one warp's share of the words: so many for each lane.
inline constexpr std::uint32_t tile_rounds = 4;
inline constexpr std::uint32_t tile_words = tile_rounds * warp_size;

/// Vertices in the low 31 bits and quads above them, so that one scan sums both.
using Tally = std::uint64_t;
inline constexpr int tally_shift = 31;

__device__ inline std::uint32_t vertices_in(Tally tally) {
    return static_cast<std::uint32_t>(tally) & low_bits(tally_shift);
}

__device__ inline std::uint64_t quads_in(Tally tally) {
    return tally >> tally_shift;
}

/// Gives a cell's vertex with one load and a popcount. Only words that have a vertex are written.
struct alignas(8) Rank {
    std::uint32_t cells;
    std::uint32_t first_vertex;
};

/// Outputs are plain words, since they hold the lists before the mesh.
struct Job {
    Lattice lattice;
    const float* samples;
    glm::vec3 origin;
    float spacing;
    float edge_scale; ///< A power of two that brings the spacing near 1, so that squares stay in range.

    std::uint32_t sign_words;
    std::uint32_t tiles;
    std::uint32_t* signs;
    Rank* ranks;
    Tally* tallies;   ///< Each tile's own; after the scan, the sum up to and including it.
    int* normal_sums; ///< Three for each vertex, with accumulated normals.

    std::uint32_t vertex_room;
    std::uint32_t quad_room;
    std::uint32_t* positions;
    std::uint32_t* normals;
    std::uint32_t* indices;
    MeshCounts* counts;
};

inline constexpr std::uint32_t vector_words = sizeof(glm::vec3) / sizeof(float);
inline constexpr std::uint32_t quad_words = 6;

/// Lists take no scratch: a warp's 32 entries wait at the start of the memory that its results will fill.
/// That spot is within the mesh even for a last, short group.
template <std::uint32_t ResultWords, std::uint32_t EntryWords>
__device__ std::uint32_t* list_entry(std::uint32_t* output, std::uint32_t item) {
    const std::uint32_t lane = item % warp_size;
    return output + std::size_t{item - lane} * ResultWords + lane * EntryWords;
}

/// One word: the cell.
__device__ inline std::uint32_t* vertex_entry(const Job& job, std::uint32_t vertex) {
    return list_entry<vector_words, 1>(job.positions, vertex);
}

/// Two words: the edge's first sample * 2 + whether it is inside, and that cell's vertex * 4 + the axis.
__device__ inline uint2* quad_entry(const Job& job, std::uint32_t quad) {
    return reinterpret_cast<uint2*>(list_entry<quad_words, 2>(job.indices, quad));
}

__device__ inline Tally mesh_tally(const Job& job) {
    return job.tiles == 0 ? 0 : job.tallies[job.tiles - 1];
}

__device__ inline bool has_room(const Job& job, Tally tally) {
    return vertices_in(tally) <= job.vertex_room && quads_in(tally) <= job.quad_room;
}

/// What there is to write: the whole mesh, or nothing.
__device__ inline Tally tally_to_write(const Job& job) {
    const Tally tally = mesh_tally(job);
    return has_room(job, tally) ? tally : 0;
}

} // namespace sdfx::cuda::detail
