// The settings and limits of a World.
#pragma once

#include <glm/vec3.hpp>

#include <cstddef>
#include <cstdint>

namespace sdfx {

/// What a solid sample is made of. The host gives the 256 values their meanings.
using MaterialId = std::uint8_t;

/// Chunk c holds the samples from 16 c to 16 c + 15 on each axis. Sample s lies at s * spacing.
inline constexpr int world_chunk_cells = 16;
/// Distances are stored up to this many cells from the surface, in steps of 1/8192 of a cell.
inline constexpr int world_band_cells = 4;
/// Edits and queries stay within this many cells of the world's origin on each axis.
inline constexpr int world_max_cells = 1 << 30;
/// Bounds and points stay within this many cells of `at`. Floats resolve 1/16 of a cell there.
inline constexpr int world_max_offset_cells = 1 << 19;
/// The largest radius of a sweep or a push, and the longest capsule, in cells.
inline constexpr int world_max_shape_cells = 256;

struct WorldSettings {
    /// The distance between samples, from 1e-6 to 1e6.
    float spacing = 1;
    /// The most memory that undo and redo hold. The oldest steps are dropped first. 0 turns undo off.
    std::size_t undo_bytes = std::size_t{64} << 20U;
    /// An edit that spans more chunks is refused. The default is a little over 1000^3 cells.
    std::size_t max_edit_chunks = std::size_t{1} << 18U;
    /// A file whose chunks would take more memory is refused.
    std::uint64_t max_load_bytes = std::uint64_t{4} << 30U;
};

struct RemeshSettings {
    /// The most chunks to mesh in this call. Those nearest to `focus` come first. Until the rest are meshed,
    /// they may not meet their neighbors.
    std::size_t max_chunks = SIZE_MAX;
    glm::dvec3 focus{0};
};

} // namespace sdfx
