// A small job system, for programs that have none of their own.
#pragma once

#include <sdfx/core/parallel.hpp>

#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace sdfx {

/// Pass it wherever a ParallelLoop is taken. The calling thread works too. A loop that starts while
/// another is running, from inside it or from another thread, runs on its caller's thread alone.
class ThreadPool {
public:
    /// `worker_count` includes the calling thread.
    explicit ThreadPool(std::size_t worker_count = std::thread::hardware_concurrency()) {
        for (std::size_t i = 1; i < worker_count; ++i) {
            threads_.emplace_back([this] { serve(); });
        }
    }

    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;

    ~ThreadPool() {
        {
            const std::lock_guard<std::mutex> lock(mutex_);
            stopping_ = true;
        }
        started_.notify_all();
        for (std::thread& thread : threads_) {
            thread.join();
        }
    }

    [[nodiscard]] std::size_t worker_count() const { return threads_.size() + 1; }

    operator ParallelLoop() { return {*this, worker_count()}; }

    /// Runs job(0) to job(count - 1) and waits for them.
    void operator()(std::size_t count, Job job) {
        std::unique_lock<std::mutex> lock(mutex_);
        if (job_) {
            lock.unlock();
            for (std::size_t i = 0; i < count; ++i) {
                job(i);
            }
            return;
        }
        job_ = job;
        unclaimed_ = unfinished_ = count;
        started_.notify_all();
        run_unclaimed(lock);
        finished_.wait(lock, [this] { return unfinished_ == 0; });
        job_ = {};
    }

private:
    void serve() {
        std::unique_lock<std::mutex> lock(mutex_);
        while (!stopping_) {
            run_unclaimed(lock);
            started_.wait(lock, [this] { return stopping_ || unclaimed_ > 0; });
        }
    }

    void run_unclaimed(std::unique_lock<std::mutex>& lock) {
        while (unclaimed_ > 0) {
            const std::size_t index = --unclaimed_;
            lock.unlock();
            job_(index);
            lock.lock();
            if (--unfinished_ == 0) {
                finished_.notify_one();
            }
        }
    }

    std::mutex mutex_;
    std::condition_variable started_;
    std::condition_variable finished_;
    Job job_;
    std::size_t unclaimed_ = 0;
    std::size_t unfinished_ = 0;
    bool stopping_ = false;
    std::vector<std::thread> threads_;
};

} // namespace sdfx
