#include <sdfx/core/thread_pool.hpp>

#include <doctest/doctest.h>

#include <algorithm>

TEST_CASE("a loop runs each index once, and no worker twice at a time") {
    for (const std::size_t threads : {0U, 1U, 2U, 7U}) {
        sdfx::ThreadPool pool(threads);
        const sdfx::ParallelLoop loop = pool;
        for (const std::size_t count : {0U, 1U, 3U, 1000U}) {
            std::vector<std::atomic<int>> runs(count);
            std::vector<std::atomic<int>> busy(loop.worker_count());
            loop.for_each(count, [&](std::size_t index, std::size_t worker) {
                runs[index] += ++busy.at(worker);
                std::this_thread::yield();
                --busy[worker];
            });
            CHECK(std::all_of(runs.begin(), runs.end(), [](const auto& times) { return times == 1; }));
        }
    }
}

TEST_CASE("a loop may start inside another") {
    sdfx::ThreadPool pool(3);
    const sdfx::ParallelLoop loop = pool;
    std::atomic<int> total = 0;
    loop.for_each(
        5, [&](std::size_t, std::size_t) { loop.for_each(7, [&](std::size_t, std::size_t) { ++total; }); });
    CHECK(total == 35);
}

TEST_CASE("a host's job system may run its jobs in any order") {
    auto backwards = [](std::size_t count, sdfx::Job job) {
        while (count > 0) {
            job(--count);
        }
    };
    std::size_t sum = 0;
    sdfx::ParallelLoop(backwards, 4).for_each(10, [&](std::size_t index, std::size_t) { sum += index; });
    CHECK(sum == 45);
}
