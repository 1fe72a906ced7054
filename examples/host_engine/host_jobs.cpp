// sdfx on an engine's job system, here oneTBB.
#include <sdfx/mesh/mesh_field.hpp>
#include <sdfx/sdf/primitives.hpp>

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

int main() {
    auto run_jobs = [](std::size_t count, sdfx::Job job) { tbb::parallel_for(std::size_t{0}, count, job); };
    const sdfx::ParallelLoop loop(run_jobs,
                                  static_cast<std::size_t>(tbb::this_task_arena::max_concurrency()));

    sdfx::Mesh mesh;
    const sdfx::Status status =
        sdfx::mesh_field([](auto p) { return sdfx::torus(p, 1, 0.25f); }, {.spacing = 0.01f}, mesh, loop);
    std::printf("%zu triangles on %zu threads %s\n", mesh.triangle_count(), loop.worker_count(),
                status.message());
    return status ? 0 : 1;
}
