// Brings dirty chunks' meshes up to date.
#pragma once

#include <sdfx/mesh/surface_nets.hpp>
#include <sdfx/world/detail/ledger.hpp>
#include <sdfx/world/detail/padded_chunk.hpp>

#include <sdfx/core/push_macros.hpp>

namespace sdfx::detail {

/// One thread's memory.
struct ChunkMeshScratch {
    SurfaceNetsScratch nets;
    ChunkMesh mesh;
    std::vector<glm::ivec3> cells;
};

struct RemeshJob {
    glm::ivec3 coordinate;
    ChunkMesh* mesh = nullptr;
    bool had_mesh = false;
    bool changed = false;
};

inline namespace SDFX_ISA {

/// Leaves the chunk's mesh in `scratch.mesh`.
inline void mesh_chunk(const ChunkStore& store, const glm::ivec3& coordinate, ChunkMeshScratch& scratch) {
    constexpr int side = PaddedChunk::side;
    const Neighborhood around(store, coordinate);
    ChunkMesh& mesh = scratch.mesh;
    const int only_material = around.only_material();
    PaddedChunk padded;
    if (!around.may_have_surface() || !padded.read(around, only_material < 0)) {
        mesh.indices.clear();
        return;
    }
    // Between 32 and 64 floats are evenly spaced, so two chunks round a vertex that they share alike.
    constexpr float first_sample = 34;
    const GridView grid{padded.distances, glm::ivec3(side), glm::vec3(first_sample - 1), 1};
    const SurfaceNetsSettings settings{
        .region = {{1, 1, padded.first_layer + 1}, {side - 1, side - 1, padded.last_layer + 1}},
        .vertex_cells = only_material < 0 ? &scratch.cells : nullptr};
    static_cast<void>(sdfx::surface_nets(grid, settings, mesh, scratch.nets)); // So small a grid cannot fail.
    mesh.materials.assign(mesh.positions.size(), static_cast<MaterialId>(only_material));
    for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
        const glm::vec3 point = mesh.positions[i] - first_sample;
        if (only_material < 0) {
            const glm::ivec3 cell = scratch.cells[i] - 1;
            const int agreed = padded.only_material(scratch.cells[i]);
            mesh.materials[i] = agreed >= 0 ? static_cast<MaterialId>(agreed)
                                            : nearest_material(around, cell, point - glm::vec3(cell));
        }
        mesh.positions[i] = point * store.spacing;
    }
}

template <class T>
void copy_without_slack(const std::vector<T>& from, std::vector<T>& to) {
    if (to.capacity() > from.size() + from.size() / 4) {
        to = std::vector<T>();
    }
    to = from;
}

inline void run_remesh_job(const ChunkStore& store, RemeshJob& job, ChunkMeshScratch& scratch) {
    mesh_chunk(store, job.coordinate, scratch);
    const ChunkMesh& fresh = scratch.mesh;
    ChunkMesh& kept = *job.mesh;
    if (fresh.indices.empty()) {
        kept = {};
        return;
    }
    job.changed = fresh.positions != kept.positions || fresh.normals != kept.normals ||
                  fresh.indices != kept.indices || fresh.materials != kept.materials;
    if (job.changed) {
        copy_without_slack(fresh.positions, kept.positions);
        copy_without_slack(fresh.normals, kept.normals);
        copy_without_slack(fresh.indices, kept.indices);
        copy_without_slack(fresh.materials, kept.materials);
    }
}

inline void remesh_chunks(const ChunkStore& store, const RemeshSettings& settings, MeshLedger& ledger,
                          std::vector<ChunkMeshScratch>& scratch, MeshChanges& changes, ParallelLoop loop) {
    std::vector<glm::ivec3>& chunks = changes.changed;
    chunks.clear();
    for (const auto& [coordinate, unused] : ledger.dirty) {
        chunks.push_back(coordinate);
    }
    if (settings.max_chunks < chunks.size()) {
        const glm::dvec3 in_chunks = settings.focus / static_cast<double>(store.spacing * chunk_side) - 0.5;
        const glm::dvec3 focus = detail::is_finite(in_chunks) ? in_chunks : glm::dvec3(0);
        std::nth_element(chunks.begin(), chunks.begin() + static_cast<std::ptrdiff_t>(settings.max_chunks),
                         chunks.end(), [&](const glm::ivec3& a, const glm::ivec3& b) {
                             const double to_a = sdfx::length_squared(glm::dvec3(a) - focus);
                             const double to_b = sdfx::length_squared(glm::dvec3(b) - focus);
                             return to_a != to_b ? to_a < to_b : ChunkOrder{}(a, b);
                         });
        chunks.resize(settings.max_chunks);
    }
    std::sort(chunks.begin(), chunks.end(), ChunkOrder{});

    std::vector<RemeshJob> jobs;
    jobs.reserve(chunks.size());
    for (const glm::ivec3& coordinate : chunks) {
        const auto [entry, is_new] = ledger.meshed.try_emplace(coordinate);
        jobs.push_back({coordinate, &entry->second, !is_new});
        ledger.dirty.erase(coordinate);
    }
    scratch.resize(std::max(scratch.size(), loop.worker_count()));
    loop.for_each(jobs.size(), [&](std::size_t index, std::size_t worker) {
        run_remesh_job(store, jobs[index], scratch[worker]);
    });

    changes.changed.clear();
    changes.removed.clear();
    for (const RemeshJob& job : jobs) {
        if (job.changed) {
            changes.changed.push_back(job.coordinate);
        } else if (job.mesh->indices.empty()) {
            ledger.meshed.erase(job.coordinate);
            if (job.had_mesh) {
                changes.removed.push_back(job.coordinate);
            }
        }
    }
    changes.still_dirty = ledger.dirty.size();
    trim_buckets(ledger.dirty);
    trim_buckets(ledger.meshed);
}

} // namespace SDFX_ISA
} // namespace sdfx::detail

#include <sdfx/core/pop_macros.hpp>
