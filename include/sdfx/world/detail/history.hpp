// The steps of undo and redo, kept within a budget.
#pragma once

#include <sdfx/world/detail/undo_step.hpp>

#include <list>

namespace sdfx::detail {

class History {
public:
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
        done_.back().record(coordinate, std::move(before), after);
        count_newest();
    }

    /// Closes the open step, unless a stroke keeps it open.
    void end_edit() {
        if (stroke_depth_ == 0) {
            close_step();
        }
    }

    /// These return the step to revert or to repeat, or null.
    const UndoStep* undo() { return move_newest(done_, undone_); }
    const UndoStep* redo() { return move_newest(undone_, done_); }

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

    void count_newest() {
        bytes_ += done_.back().bytes();
        while (bytes_ > budget_) {
            drop_done(1);
        }
    }

    void close_step() {
        if (state_ == State::open) {
            const std::size_t open_bytes = done_.back().bytes();
            done_.back().close();
            bytes_ -= open_bytes;
            count_newest();
        }
        state_ = State::closed;
    }

    static std::size_t count_through_newest(const std::list<UndoStep>& steps, const glm::ivec3& coordinate) {
        std::size_t count = steps.size();
        for (std::list<UndoStep>::const_reverse_iterator step = steps.rbegin();
             step != steps.rend() && !step->touches(coordinate); ++step) {
            --count;
        }
        return count;
    }

    void drop_oldest(std::list<UndoStep>& steps, std::size_t count) {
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

    const UndoStep* move_newest(std::list<UndoStep>& from, std::list<UndoStep>& to) {
        if (!from.empty()) {
            close_step();
        }
        if (from.empty()) {
            return nullptr;
        }
        to.splice(to.end(), from, std::prev(from.end()));
        return &to.back();
    }

    std::list<UndoStep> done_;   ///< The next to undo is last.
    std::list<UndoStep> undone_; ///< The next to redo is last.
    std::size_t budget_;
    std::size_t bytes_ = 0;
    std::size_t stroke_depth_ = 0;
    State state_ = State::closed;
};

} // namespace sdfx::detail
