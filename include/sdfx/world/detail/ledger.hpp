// The chunks' meshes, and which of them are out of date.
#pragma once

#include <sdfx/world/detail/store.hpp>
#include <sdfx/world/results.hpp>

namespace sdfx::detail {

/// A mesh reads its chunk's samples -1 to 16 on each axis.
inline constexpr int padded_side = chunk_side + 2;
inline constexpr int padded_rows = padded_side * padded_side;

/// A bit for each sample that is a corner of a cell with a vertex. Only the signs of the others matter.
struct UsedSamples {
    std::uint32_t rows[padded_rows];
};

struct KeptMesh {
    ChunkMesh mesh;
    UsedSamples used;
};

/// Keeps a mesh in one place while the map around it changes, since hosts hold pointers to it.
class MeshBox {
public:
    MeshBox() = default;
    MeshBox(const MeshBox& other) : kept_(std::make_unique<KeptMesh>(*other.kept_)) {}
    MeshBox(MeshBox&&) noexcept = default;
    MeshBox& operator=(const MeshBox& other) { return *this = MeshBox(other); }
    MeshBox& operator=(MeshBox&&) noexcept = default;
    ~MeshBox() = default;

    KeptMesh& operator*() { return *kept_; }
    const KeptMesh* operator->() const { return kept_.get(); }

private:
    std::unique_ptr<KeptMesh> kept_ = std::make_unique<KeptMesh>();
};

/// A chunk that has been replaced. Its samples differ only within `samples`, which are local to it.
struct ChunkChange {
    glm::ivec3 coordinate;
    const Chunk& before;
    const Chunk& after;
    LatticeBox samples = detail::whole_chunk();
};

struct MeshLedger {
    ChunkMap<MeshBox> meshed;
    ChunkMap<bool> dirty; ///< The values are unused.

    /// Call it once all of an edit's chunks have been stored. `affected` gains the chunks whose meshes the
    /// change reaches, in any order and with repeats.
    void mark_changed(const ChunkStore& store, const ChunkChange& change,
                      std::vector<glm::ivec3>* affected = nullptr) {
        const bool may_gain_surface = signs_differ(change, change.samples) &&
                                      ((change.after.has_solid && change.after.has_air) ||
                                       Neighborhood(store, change.coordinate).may_have_surface());
        chunks_of({change.samples.low - 1, change.samples.high + 1}).for_each([&](const glm::ivec3& step) {
            const glm::ivec3 chunk = change.coordinate + step;
            // What a chunk that is dirty already will use is not known yet, so it counts as reached.
            if (!dirty.contains(chunk)) {
                if (!reaches(store, change, chunk, may_gain_surface)) {
                    return;
                }
                dirty[chunk] = true;
            }
            if (affected != nullptr) {
                affected->push_back(chunk);
            }
        });
    }

    /// For a store that has been replaced.
    void mark_all(const ChunkStore& store) {
        for (const auto& [coordinate, mesh] : meshed) {
            dirty[coordinate] = true;
        }
        for (const auto& [coordinate, chunk] : store.chunks()) {
            mark_changed(store, {coordinate, Chunk{}, chunk});
        }
    }

private:
    [[nodiscard]] bool reaches(const ChunkStore& store, const ChunkChange& change, const glm::ivec3& chunk,
                               bool may_gain_surface) const {
        const glm::ivec3 first = (chunk - change.coordinate) * chunk_side - 1;
        const LatticeBox part = change.samples.clipped({first, first + (padded_side - 1)});
        if (const MeshBox* const kept = meshed.find(chunk)) {
            return signs_differ(change, part) || values_differ(change, part, (*kept)->used, first);
        }
        return may_gain_surface && signs_differ(change, part) &&
               meets_surface(store, change.coordinate, chunk);
    }

    static bool signs_differ(const ChunkChange& change, const LatticeBox& part) {
        const std::uint16_t* const before = change.before.solid_rows();
        const std::uint16_t* const after = change.after.solid_rows();
        const int first = row_index(0, part.low.z);
        std::uint16_t flips[chunk_side] = {};
        for (int slice = first; slice <= row_index(0, part.high.z); slice += chunk_side) {
            for (int y = 0; y < chunk_side; ++y) {
                flips[y] |= static_cast<std::uint16_t>(before[slice + y] ^ after[slice + y]);
            }
        }
        std::uint32_t any = 0;
        for (int y = part.low.y; y <= part.high.y; ++y) {
            any |= flips[y];
        }
        return (any & part.row_mask()) != 0;
    }

    /// Whether a used sample within `part` differs. `first` is where the used samples start.
    static bool values_differ(const ChunkChange& change, const LatticeBox& part, const UsedSamples& used,
                              const glm::ivec3& first) {
        for (int z = part.low.z; z <= part.high.z; ++z) {
            for (int y = part.low.y; y <= part.high.y; ++y) {
                const std::uint64_t row = used.rows[(z - first.z) * padded_side + y - first.y];
                const std::uint32_t bits =
                    static_cast<std::uint32_t>(row << (first.x + 24) >> 24U) & part.row_mask();
                if (bits != 0 && (bits & differing_bits(change.before, change.after, y, z)) != 0) {
                    return true;
                }
            }
        }
        return false;
    }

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
