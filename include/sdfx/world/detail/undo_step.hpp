// One step of undo. While it is open it holds whole chunks. Once closed it keeps, of their distances, only
// the bits that flipped, which for a small brush take a fraction of the memory.
#pragma once

#include <sdfx/world/detail/store.hpp>

namespace sdfx::detail {

enum class StepSide { before, after };

class UndoStep {
public:
    [[nodiscard]] bool touches(const glm::ivec3& coordinate) const { return changes_.contains(coordinate); }

    /// Of the arrays, one side belongs to the world or to the next step. Counting the larger keeps undo
    /// within its budget.
    [[nodiscard]] std::size_t bytes() const {
        using Changes = ChunkMap<Change>;
        return sizeof(UndoStep) + (changes_.size() + Changes::least_room / 2) * Changes::entry_bytes +
               flips_.size() * sizeof(RowFlips) +
               (before_bytes_ > after_bytes_ ? before_bytes_ : after_bytes_);
    }

    /// Only while it is open.
    void record(const glm::ivec3& coordinate, Chunk before, const Chunk& after) {
        const bool is_new = !changes_.contains(coordinate);
        Change& change = changes_[coordinate];
        if (is_new) {
            change.before.chunk = std::move(before);
        } else {
            uncount(change);
        }
        change.after.chunk = after;
        count(change);
    }

    void close() {
        std::size_t rows = 0;
        for (auto& [coordinate, change] : changes_) {
            rows += find_flipped_rows(change);
        }
        flips_.reserve(rows);
        for (auto& [coordinate, change] : changes_) {
            for_each_flipped_row(change, [this, &sides = change](int y, int z) {
                flips_.push_back(flipped(sides.before.chunk.row(y, z), sides.after.chunk.row(y, z)));
            });
            uncount(change);
            change.before.drop_distances();
            change.after.drop_distances();
            count(change);
        }
    }

    /// The chunks of one side of a closed step, given a store that holds the other.
    [[nodiscard]] std::vector<std::pair<glm::ivec3, Chunk>> chunks(StepSide wanted,
                                                                   const ChunkStore& store) const {
        std::vector<std::pair<glm::ivec3, Chunk>> result;
        result.reserve(changes_.size());
        const RowFlips* next = flips_.data();
        for (const auto& [coordinate, change] : changes_) {
            const Side& side = wanted == StepSide::before ? change.before : change.after;
            const Chunk& other = store.at(coordinate);
            std::shared_ptr<ChunkDistances> distances;
            for_each_flipped_row(change, [&](int y, int z) {
                distances = distances ? std::move(distances) : other.copy_distances();
                distances->set_row(row_index(y, z), flipped(other.row(y, z), (next++)->bits).bits);
            });
            Chunk& chunk = result.emplace_back(coordinate, side.chunk).second;
            if (side.had_distances) {
                chunk.distances = distances ? distances : other.distances;
            }
        }
        return result;
    }

private:
    struct Side {
        Chunk chunk;
        bool had_distances = false;

        void drop_distances() { had_distances = std::exchange(chunk.distances, nullptr) != nullptr; }
    };

    struct Change {
        Side before;
        Side after;
        std::uint16_t flipped_rows[chunk_side] = {}; ///< For each z, a bit for each y.
    };

    struct RowFlips {
        StoredDistance bits[chunk_side];
    };

    static RowFlips flipped(const StoredDistance* a, const StoredDistance* b) {
        RowFlips row;
        for (int x = 0; x < chunk_side; ++x) {
            row.bits[x] = static_cast<StoredDistance>(a[x] ^ b[x]);
        }
        return row;
    }

    /// Returns how many there are. Two chunks without arrays need none.
    static std::size_t find_flipped_rows(Change& change) {
        const Chunk& before = change.before.chunk;
        const Chunk& after = change.after.chunk;
        std::size_t count = 0;
        for (int z = 0; z < chunk_side && before.distances != after.distances; ++z) {
            std::uint32_t rows = 0;
            for (int y = 0; y < chunk_side; ++y) {
                rows |= (std::memcmp(before.row(y, z), after.row(y, z), sizeof(RowFlips)) != 0 ? 1U : 0U)
                        << y;
            }
            change.flipped_rows[z] = static_cast<std::uint16_t>(rows);
            count += static_cast<std::size_t>(std::popcount(rows));
        }
        return count;
    }

    template <class Visit>
    static void for_each_flipped_row(const Change& change, const Visit& visit) {
        for (int z = 0; z < chunk_side; ++z) {
            for_each_row_bit(change.flipped_rows[z], [&](int y) { visit(y, z); });
        }
    }

    static std::size_t unshared_bytes(const Chunk& chunk, const Chunk& other) {
        constexpr std::size_t overhead = 4 * sizeof(void*);
        return (chunk.distances && chunk.distances != other.distances ? sizeof(ChunkDistances) + overhead
                                                                      : 0) +
               (chunk.materials && chunk.materials != other.materials ? sizeof(ChunkMaterials) + overhead
                                                                      : 0);
    }

    void count(const Change& change) {
        before_bytes_ += unshared_bytes(change.before.chunk, change.after.chunk);
        after_bytes_ += unshared_bytes(change.after.chunk, change.before.chunk);
    }

    void uncount(const Change& change) {
        before_bytes_ -= unshared_bytes(change.before.chunk, change.after.chunk);
        after_bytes_ -= unshared_bytes(change.after.chunk, change.before.chunk);
    }

    ChunkMap<Change> changes_;
    std::vector<RowFlips> flips_; ///< In the order of the changes and of their rows.
    std::size_t before_bytes_ = 0;
    std::size_t after_bytes_ = 0;
};

} // namespace sdfx::detail
