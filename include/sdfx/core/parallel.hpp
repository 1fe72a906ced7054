// The parallel loop: how sdfx borrows threads from its host.
#pragma once

#include <sdfx/core/function_ref.hpp>

#include <atomic>
#include <cstddef>

namespace sdfx {

/// One of the jobs that a job system is asked to run, given its number.
using Job = FunctionRef<void(std::size_t)>;

/// A view of a job system. The default one runs everything on the calling thread.
class ParallelLoop {
public:
    ParallelLoop() = default;

    /// `run_jobs(count, job)` must call job(0) to job(count - 1), in any order and on any threads, and
    /// return when all are done. `count` is at most `worker_count`. `run_jobs` must outlive this view.
    template <class RunJobs>
    ParallelLoop(RunJobs& run_jobs, std::size_t worker_count)
        : run_jobs_(run_jobs), worker_count_(worker_count > 0 ? worker_count : 1) {}

    [[nodiscard]] std::size_t worker_count() const { return worker_count_; }

    /// Calls body(index, worker) for each index below `count`, starting them in rising order.
    /// No two calls run at once with the same `worker`, so it can pick scratch memory.
    template <class Body>
    void for_each(std::size_t count, Body&& body) const {
        const std::size_t workers = count < worker_count_ ? count : worker_count_;
        std::atomic<std::size_t> next{0};
        const auto work = [&](std::size_t worker) {
            for (std::size_t index = next++; index < count; index = next++) {
                body(index, worker);
            }
        };
        if (workers > 1) {
            run_jobs_(workers, work);
        } else {
            work(0);
        }
    }

private:
    FunctionRef<void(std::size_t, Job)> run_jobs_;
    std::size_t worker_count_ = 1;
};

} // namespace sdfx
