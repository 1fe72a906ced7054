// Surface nets on the device. The mesh is the one that mesh/surface_nets.hpp defines, with its vertices in
// the same order. Quads are in the order of their edges' first samples, then of their axes.
#pragma once

#include <sdfx/cuda/detail/find_surface.cuh>
#include <sdfx/cuda/detail/write_mesh.cuh>
#include <sdfx/cuda/grid.cuh>
#include <sdfx/mesh/normals.hpp>

#include <cub/device/device_scan.cuh>

namespace sdfx::cuda {

/// The most that a mesh may hold, however large its buffers.
inline constexpr std::uint32_t max_mesh_vertices = 1U << 30U;
inline constexpr std::uint32_t max_mesh_indices = UINT32_MAX / 6 * 6;

struct SurfaceNetsSettings {
    /// `gradient` or `accumulated`. A pixel shader makes flat normals from any mesh.
    NormalMode normals = NormalMode::gradient;
};

namespace detail {

constexpr std::size_t at_most(std::size_t number, std::size_t limit) {
    return number < limit ? number : limit;
}

/// Where each array lies in the scratch memory, in bytes from its first aligned address.
struct ScratchLayout {
    static constexpr std::size_t alignment = 256;

    ScratchLayout(glm::ivec3 size, const SurfaceNetsSettings& settings, std::size_t vertex_room) {
        if (size.x < 2 || size.y < 2 || size.z < 2) {
            return;
        }
        const std::size_t row = static_cast<std::size_t>(size.x);
        const std::size_t slice = row * static_cast<std::size_t>(size.y);
        const std::size_t cells = slice * static_cast<std::size_t>(size.z - 1);
        tiles = divide_up(cells, tile_words * 32);
        sign_words = divide_up(tiles * tile_words + (slice + row) / 32 + 1, warp_size) * warp_size;
        scan_bytes = 8192 + tiles; // CUB takes some 16 bytes for each thousand items, and checks this.
        signs = take(sign_words * sizeof(std::uint32_t));
        busy_masks = take(tiles * tile_rounds * sizeof(std::uint32_t));
        ranks = take(tiles * tile_words * sizeof(Rank));
        tallies = take(tiles * sizeof(Tally));
        scan = take(scan_bytes);
        const std::size_t vertices = at_most(vertex_room, cells);
        vertex_cells = take(vertices * sizeof(std::uint32_t));
        keys = take(vertices * sizeof(Key));
        first_quads = take(divide_up(vertices, warp_size) * sizeof(std::uint32_t));
        if (settings.normals == NormalMode::accumulated) {
            normal_sums = take(vertices * 3 * sizeof(int));
        }
        bytes += alignment;
    }

    std::size_t take(std::size_t size) {
        const std::size_t start = bytes;
        bytes += divide_up(size, alignment) * alignment;
        return start;
    }

    std::size_t tiles = 0;
    std::size_t sign_words = 0;
    std::size_t scan_bytes = 0;
    std::size_t signs = 0;
    std::size_t busy_masks = 0;
    std::size_t ranks = 0;
    std::size_t tallies = 0;
    std::size_t scan = 0;
    std::size_t vertex_cells = 0;
    std::size_t keys = 0;
    std::size_t first_quads = 0;
    std::size_t normal_sums = 0;
    std::size_t bytes = 0;
};

inline Status validate_outputs(const SurfaceNetsSettings& settings, const MeshBuffers& mesh,
                               std::span<std::byte> scratch, std::size_t scratch_needed) {
    if (settings.normals != NormalMode::gradient && settings.normals != NormalMode::accumulated) {
        return Status::error(StatusCode::invalid_argument,
                             "normals on the device are gradient or accumulated, but the mode is %d",
                             static_cast<int>(settings.normals));
    }
    if (mesh.normals.size() != mesh.positions.size()) {
        return Status::error(StatusCode::size_mismatch, "the mesh has room for %zu positions but %zu normals",
                             mesh.positions.size(), mesh.normals.size());
    }
    if (reinterpret_cast<std::uintptr_t>(mesh.indices.data()) % alignof(uint2) != 0) {
        return Status::error(StatusCode::invalid_argument,
                             "indices must be aligned to 8 bytes, but are at %p",
                             static_cast<const void*>(mesh.indices.data()));
    }
    if (scratch.size() < scratch_needed) {
        return Status::error(StatusCode::buffer_too_small, "meshing needs %zu bytes of scratch, but has %zu",
                             scratch_needed, scratch.size());
    }
    Status status = validate_memory(std::span(mesh.counts, 1), "the mesh's counts");
    status = status ? validate_memory(mesh.positions, "the mesh's positions") : status;
    status = status ? validate_memory(mesh.normals, "the mesh's normals") : status;
    status = status ? validate_memory(mesh.indices, "the mesh's indices") : status;
    return status ? validate_memory(scratch, "the scratch") : status;
}

inline Job make_job(const GridView& grid, const MeshBuffers& mesh, const ScratchLayout& layout,
                    std::byte* scratch) {
    const int exponent = std::ilogb(grid.spacing);
    return {.lattice = Lattice(layout.tiles == 0 ? glm::ivec3(1) : grid.size),
            .samples = grid.samples.data(),
            .origin = grid.origin,
            .spacing = grid.spacing,
            .edge_scale = std::ldexp(1.0f, exponent < -126 ? 126 : -exponent),
            .sign_words = static_cast<std::uint32_t>(layout.sign_words),
            .tiles = static_cast<std::uint32_t>(layout.tiles),
            .signs = reinterpret_cast<std::uint32_t*>(scratch + layout.signs),
            .busy_masks = reinterpret_cast<std::uint32_t*>(scratch + layout.busy_masks),
            .ranks = reinterpret_cast<Rank*>(scratch + layout.ranks),
            .tallies = reinterpret_cast<Tally*>(scratch + layout.tallies),
            .cells = reinterpret_cast<std::uint32_t*>(scratch + layout.vertex_cells),
            .keys = reinterpret_cast<std::uint32_t*>(scratch + layout.keys),
            .first_quads = reinterpret_cast<std::uint32_t*>(scratch + layout.first_quads),
            .normal_sums = reinterpret_cast<int*>(scratch + layout.normal_sums),
            .vertex_room = static_cast<std::uint32_t>(at_most(mesh.positions.size(), max_mesh_vertices)),
            .quad_room =
                static_cast<std::uint32_t>(at_most(mesh.indices.size(), max_mesh_indices) / quad_words),
            .positions = reinterpret_cast<std::uint32_t*>(mesh.positions.data()),
            .normals = reinterpret_cast<std::uint32_t*>(mesh.normals.data()),
            .indices = mesh.indices.data(),
            .counts = mesh.counts};
}

} // namespace detail

/// The device memory that surface_nets() works in, for a valid grid of this size: a tenth of the samples'
/// size (an eighth at most, for two slices), 16 KiB, and 8.2 bytes for each vertex that the mesh has room
/// for. Accumulated normals add 12 to that.
[[nodiscard]] inline std::size_t scratch_bytes(const glm::ivec3& grid_size, std::size_t vertex_room,
                                               const SurfaceNetsSettings& settings = {}) {
    return detail::ScratchLayout(grid_size, settings, vertex_room).bytes;
}

/// Queues the meshing of `grid` on `stream` and returns at once; it allocates nothing. The results are the
/// same, bit for bit, on every run. `scratch` has scratch_bytes() and needs no clearing; calls that may run
/// at the same time need one each.
///
/// Only the device learns whether the mesh fits. If it does not, the buffers stay as they were, and
/// `mesh.counts` gives the room needed and draws nothing. read_counts() turns that into a Status.
inline Status surface_nets(const GridView& grid, const SurfaceNetsSettings& settings, const MeshBuffers& mesh,
                           std::span<std::byte> scratch, cudaStream_t stream = nullptr) {
    using namespace detail;
    if (Status status = validate_grid(grid); !status) {
        return status;
    }
    const ScratchLayout layout(grid.size, settings, mesh.positions.size());
    if (Status status = validate_outputs(settings, mesh, scratch, layout.bytes); !status) {
        return status;
    }
    std::byte* const aligned =
        scratch.data() + (0 - reinterpret_cast<std::uintptr_t>(scratch.data())) % ScratchLayout::alignment;
    const Job job = make_job(grid, mesh, layout, aligned);

    Launcher launcher(stream);
    launcher.run(pack_signs<>, layout.sign_words, job);
    launcher.run(count_tiles<>, layout.tiles * warp_size, job);
    if (job.tiles > 1 && launcher.ok()) {
        std::size_t scan_bytes = layout.scan_bytes;
        launcher.note(cub::DeviceScan::InclusiveSum(aligned + layout.scan, scan_bytes, job.tallies,
                                                    job.tallies, static_cast<int>(job.tiles), stream));
    }
    launcher.run(list_tiles<>, job.tiles == 0 ? 1 : layout.tiles * warp_size, job);
    launcher.run_resident(write_vertices<>, job.vertex_room, job);
    launcher.run_resident(write_quads<>, job.vertex_room, job);
    if (settings.normals == NormalMode::accumulated) {
        launcher.run_resident(clear_normal_sums<>, job.vertex_room, job);
        launcher.run_resident(add_triangle_normals<>, job.quad_room, job);
        launcher.run_resident(normalize_sums<>, job.vertex_room, job);
    }
    return launcher.status("meshing");
}

/// With gradient normals.
inline Status surface_nets(const GridView& grid, const MeshBuffers& mesh, std::span<std::byte> scratch,
                           cudaStream_t stream = nullptr) {
    return cuda::surface_nets(grid, {}, mesh, scratch, stream);
}

} // namespace sdfx::cuda
