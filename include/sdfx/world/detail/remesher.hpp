// Brings dirty chunks' meshes up to date.
#pragma once

#include <sdfx/core/parallel.hpp>
#include <sdfx/world/detail/chunk_mesher.hpp>
#include <sdfx/world/detail/ledger.hpp>

#include <sdfx/core/push_macros.hpp>

namespace sdfx::detail {

struct RemeshJob {
    glm::ivec3 coordinate;
    KeptMesh* kept = nullptr;
    bool had_mesh = false;
    bool changed = false;
};

inline namespace SDFX_ISA {

template <class T>
bool holds(const std::vector<T>& kept, std::span<const T> fresh) {
    return kept.size() == fresh.size() && std::equal(fresh.begin(), fresh.end(), kept.begin());
}

/// A first mesh gets no spare room. One that changes will likely change again, and gets a little.
template <class T>
void copy_into(std::span<const T> from, std::vector<T>& to) {
    if (!to.empty() && (to.capacity() < from.size() || to.capacity() > from.size() + from.size() / 2)) {
        to = std::vector<T>();
        to.reserve(from.size() + from.size() / 4);
    }
    to.assign(from.begin(), from.end());
}

inline void run_remesh_job(const ChunkStore& store, RemeshJob& job, ChunkMeshScratch& scratch) {
    const FreshMesh fresh = mesh_chunk(store, job.coordinate, scratch, job.kept->used);
    ChunkMesh& kept = job.kept->mesh;
    if (fresh.indices.empty()) {
        kept = {};
        return;
    }
    job.changed = !holds(kept.positions, fresh.positions) || !holds(kept.normals, fresh.normals) ||
                  !holds(kept.indices, fresh.indices) || !holds(kept.materials, fresh.materials);
    if (job.changed) {
        copy_into(fresh.positions, kept.positions);
        copy_into(fresh.normals, kept.normals);
        copy_into(fresh.indices, kept.indices);
        copy_into(fresh.materials, kept.materials);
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
        } else if (job.kept->mesh.indices.empty()) {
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
