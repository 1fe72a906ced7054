// Undo and redo. A step holds the chunks that it replaced and those that replaced them, so it is exact.
#pragma once

#include <sdfx/world/detail/store.hpp>

#include <list>

namespace sdfx::detail {

class History {
public:
    struct Change {
        Chunk before;
        Chunk after;
    };

    explicit History(std::size_t budget) : budget_(budget) {}

    [[nodiscard]] bool can_undo() const { return !done_.empty(); }
    [[nodiscard]] bool can_redo() const { return !undone_.empty(); }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

    void begin_stroke() { ++stroke_depth_; }

    void end_stroke() {
        stroke_depth_ -= stroke_depth_ > 0 ? 1 : 0;
        end_edit();
    }

    /// Adds to the open step, or opens one.
    void record(const glm::ivec3& coordinate, Chunk before, const Chunk& after) {
        if (state_ == State::closed) {
            drop_oldest(undone_, undone_.size());
            done_.emplace_back();
            state_ = State::open;
        } else if (state_ == State::abandoned) {
            return;
        } else {
            bytes_ -= done_.back().bytes();
        }
        Step& step = done_.back();
        const bool is_new = !step.changes.contains(coordinate);
        Change& change = step.changes[coordinate];
        if (is_new) {
            change.before = std::move(before);
        } else {
            step.before_bytes -= unshared_bytes(change.before, change.after);
            step.after_bytes -= unshared_bytes(change.after, change.before);
        }
        change.after = after;
        step.before_bytes += unshared_bytes(change.before, change.after);
        step.after_bytes += unshared_bytes(change.after, change.before);
        bytes_ += step.bytes();
        while (bytes_ > budget_) {
            drop_done(1);
        }
    }

    /// Closes the open step, unless a stroke keeps it open.
    void end_edit() {
        if (stroke_depth_ == 0) {
            state_ = State::closed;
        }
    }

    /// These return the changes to revert or to repeat, or null.
    const ChunkMap<Change>* undo() { return move_newest(done_, undone_); }
    const ChunkMap<Change>* redo() { return move_newest(undone_, done_); }

    /// For a chunk that was replaced outside the history: drops the steps that touch it, and all beyond them.
    void forget(const glm::ivec3& coordinate) {
        drop_done(count_through_newest(done_, coordinate));
        drop_oldest(undone_, count_through_newest(undone_, coordinate));
    }

    void clear() {
        drop_oldest(done_, done_.size());
        drop_oldest(undone_, undone_.size());
        state_ = State::closed;
    }

private:
    /// A step that lost a part of itself is abandoned, since half a stroke must not be undone.
    enum class State { closed, open, abandoned };

    struct Step {
        ChunkMap<Change> changes;
        std::size_t before_bytes = 0;
        std::size_t after_bytes = 0;

        /// One side belongs to the world or to the next step. Counting the larger keeps undo within budget.
        [[nodiscard]] std::size_t bytes() const {
            using Changes = ChunkMap<Change>;
            return sizeof(Step) + (changes.size() + Changes::least_room / 2) * Changes::entry_bytes +
                   (before_bytes > after_bytes ? before_bytes : after_bytes);
        }
    };

    static std::size_t unshared_bytes(const Chunk& chunk, const Chunk& other) {
        constexpr std::size_t overhead = 4 * sizeof(void*);
        return (chunk.distances && chunk.distances != other.distances ? sizeof(ChunkDistances) + overhead
                                                                      : 0) +
               (chunk.materials && chunk.materials != other.materials ? sizeof(ChunkMaterials) + overhead
                                                                      : 0);
    }

    static std::size_t count_through_newest(const std::list<Step>& steps, const glm::ivec3& coordinate) {
        std::size_t count = steps.size();
        for (std::list<Step>::const_reverse_iterator step = steps.rbegin();
             step != steps.rend() && !step->changes.contains(coordinate); ++step) {
            --count;
        }
        return count;
    }

    void drop_oldest(std::list<Step>& steps, std::size_t count) {
        for (; count > 0; --count) {
            bytes_ -= steps.front().bytes();
            steps.pop_front();
        }
    }

    void drop_done(std::size_t count) {
        drop_oldest(done_, count);
        if (done_.empty() && state_ == State::open) {
            state_ = State::abandoned;
        }
    }

    const ChunkMap<Change>* move_newest(std::list<Step>& from, std::list<Step>& to) {
        if (from.empty()) {
            return nullptr;
        }
        state_ = State::closed;
        to.splice(to.end(), from, std::prev(from.end()));
        return &to.back().changes;
    }

    std::list<Step> done_;   ///< The next to undo is last.
    std::list<Step> undone_; ///< The next to redo is last.
    std::size_t budget_;
    std::size_t bytes_ = 0;
    std::size_t stroke_depth_ = 0;
    State state_ = State::closed;
};

} // namespace sdfx::detail
