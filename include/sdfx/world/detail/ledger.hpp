// The chunks' meshes, and which of them are out of date.
#pragma once

#include <sdfx/world/detail/store.hpp>
#include <sdfx/world/results.hpp>

namespace sdfx::detail {

struct MeshLedger {
    ChunkMap<ChunkMesh> meshed;
    ChunkMap<bool> dirty; ///< The values are unused.

    /// The chunks whose meshes have vertices in any of `cells`. A mesh covers its chunk's cells -1 to 15.
    static LatticeBox chunks_drawing(const LatticeBox& cells) {
        return detail::chunks_of({cells.low, cells.high + 1});
    }

    /// Call it once the chunk has been stored. `samples` are local to it. `affected` gains the chunks, in any
    /// order and with repeats.
    void mark_changed(const ChunkStore& store, const glm::ivec3& coordinate, const LatticeBox& samples,
                      std::vector<glm::ivec3>* affected = nullptr) {
        if (samples.empty()) {
            return;
        }
        const LatticeBox cells = LatticeBox{samples.low - 1, samples.high}.moved(coordinate * chunk_side);
        const Chunk& own = store.at(coordinate);
        const bool is_near_surface =
            (own.has_solid && own.has_air) || Neighborhood(store, coordinate).may_have_surface();
        chunks_drawing(cells).for_each([&](const glm::ivec3& chunk) {
            if (meshed.contains(chunk) || (is_near_surface && meets_surface(store, coordinate, chunk))) {
                dirty.try_emplace(chunk);
                if (affected != nullptr) {
                    affected->push_back(chunk);
                }
            }
        });
    }

    /// For a store that has been replaced.
    void mark_all(const ChunkStore& store) {
        for (const auto& [coordinate, mesh] : meshed) {
            dirty.try_emplace(coordinate);
        }
        for (const auto& [coordinate, chunk] : store.chunks()) {
            mark_changed(store, coordinate, whole_chunk());
        }
    }

private:
    /// False if the cells between a changed chunk and its neighbor are all rock or all air.
    static bool meets_surface(const ChunkStore& store, const glm::ivec3& changed,
                              const glm::ivec3& neighbor) {
        bool solid = store.at(changed).has_solid;
        bool air = store.at(changed).has_air;
        LatticeBox{changed - 1, changed + 1}
            .clipped({neighbor - 1, neighbor + 1})
            .for_each([&](const glm::ivec3& coordinate) {
                if (!solid || !air) {
                    const Chunk& chunk = store.at(coordinate);
                    solid = solid || chunk.has_solid;
                    air = air || chunk.has_air;
                }
            });
        return solid && air;
    }
};

} // namespace sdfx::detail
