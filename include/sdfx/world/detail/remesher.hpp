// Brings dirty chunks' meshes up to date.
#pragma once

#include <sdfx/core/parallel.hpp>
#include <sdfx/world/detail/chunk_mesher.hpp>
#include <sdfx/world/detail/ledger.hpp>

#include <sdfx/core/push_macros.hpp>

namespace sdfx::detail {

/// One thread's memory.
struct ChunkMeshScratch {
    NetsLayer layer;
    ChunkMesh mesh; ///< For a mesh that may turn out to be unchanged.
};

struct RemeshJob {
    glm::ivec3 coordinate;
    KeptMesh* kept = nullptr;
    bool had_mesh = false;
    bool changed = false;
};

inline namespace SDFX_ISA {

inline bool same_mesh(const ChunkMesh& a, const ChunkMesh& b) {
    return a.positions == b.positions && a.normals == b.normals && a.indices == b.indices &&
           a.materials == b.materials;
}

inline void run_remesh_job(const ChunkStore& store, RemeshJob& job, ChunkMeshScratch& scratch) {
    ChunkMesh& kept = job.kept->mesh;
    const Neighborhood around(store, job.coordinate);
    nets::PaddedChunk padded;
    const std::span<const std::int32_t> cells =
        around.may_have_surface() ? padded.read(around, job.kept->used) : std::span<const std::int32_t>();
    if (cells.size() != kept.positions.size()) {
        mesh_chunk(padded, cells, store.spacing, scratch.layer, kept);
        job.changed = true;
    } else if (!cells.empty()) {
        mesh_chunk(padded, cells, store.spacing, scratch.layer, scratch.mesh);
        job.changed = !same_mesh(kept, scratch.mesh);
        if (job.changed) {
            kept = scratch.mesh;
        }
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
        const bool had_mesh = ledger.meshed.contains(coordinate);
        jobs.push_back({coordinate, &*ledger.meshed[coordinate], had_mesh});
        ledger.dirty.erase(coordinate);
    }
    scratch.resize(std::max(scratch.size(), loop.worker_count()));
    loop.for_each(jobs.size(), [&](std::size_t index, std::size_t worker) {
        run_remesh_job(store, jobs[index], scratch[worker]);
    });

    changes.changed.clear();
    changes.removed.clear();
    for (const RemeshJob& job : jobs) {
        if (job.kept->mesh.indices.empty()) {
            ledger.meshed.erase(job.coordinate);
            if (job.had_mesh) {
                changes.removed.push_back(job.coordinate);
            }
        } else if (job.changed) {
            changes.changed.push_back(job.coordinate);
        }
    }
    changes.still_dirty = ledger.dirty.size();
}

} // namespace SDFX_ISA
} // namespace sdfx::detail

#include <sdfx/core/pop_macros.hpp>
