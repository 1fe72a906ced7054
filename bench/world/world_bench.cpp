// A World's edits against OpenVDB's, and its memory.
#include "harness/contest.hpp"
#include "support/allocations.hpp"
#include "support/random.hpp"
#include "world/vdb_terrain.hpp"

#include <sdfx/sdf/primitives.hpp>
#include <sdfx/world/world.hpp>

#include <chrono>

namespace {

using namespace sdfx;
using glm::vec3;

/// The height above the hills, less a `depth`.
struct Hills {
    template <class T>
    T operator()(const Vec3<T>& p) const {
        return p.y + depth - 112 - 64 * sdfx::sin(p.x * (two_pi / 256)) * sdfx::cos(p.z * (two_pi / 256));
    }

    float depth = 0;
};

World terrain(float side, const WorldSettings& settings = {.undo_bytes = std::size_t{4} << 20U,
                                                           .max_edit_chunks = 1000000}) {
    World world(settings);
    const Bounds bounds{vec3(0), vec3(side, 256, side)};
    bench::succeed(world.fill(Hills{}, bounds, 1).status);
    bench::succeed(world.paint(Hills{6}, bounds, 2).status);
    bench::succeed(world.paint(Hills{30}, bounds, 3).status);
    world.clear_history();
    return world;
}

/// Fresh ground at each call, within the first 256 cells on each axis, until it has all been visited.
vec3 next_site(test::Random& random) {
    const vec3 site = random.vec3(12, 244) * vec3(1, 0, 1);
    return site - vec3(0, Hills{}(site), 0);
}

const auto ball = [](auto p) { return sdfx::sphere(p, 4); };
const Bounds ball_bounds{vec3(-4), vec3(4)};

struct Digger {
    explicit Digger(float side) : world(terrain(side)) { world.remesh(); }

    void operator()() {
        bench::succeed(world.dig(ball, ball_bounds, next_site(random)).status);
        world.remesh({}, changes);
    }

    World world;
    MeshChanges changes;
    test::Random random{1};
};

/// Times 1,000 digs one by one, in turns, and reports the ratio of a quantile of each side's times.
template <class Ours, class Rival>
void compare_digs(benchmark::State& state, const std::string& rival_name, bench::Target target,
                  std::size_t percent, Ours& ours, Rival& rival) {
    std::vector<double> times[2];
    for (int turn = 0; turn < 200; ++turn) {
        for (int i = 0; i < 10; ++i) {
            const std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
            turn % 2 == 0 ? ours() : rival();
            times[turn % 2].push_back(
                std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
        }
    }
    std::ranges::sort(times[0]);
    std::ranges::sort(times[1]);
    bench::report_times(state, rival_name, target, times[0][10 * percent], times[1][10 * percent]);
}

bool add_digs(const std::string& name, std::size_t percent) {
    bench::add("world/dig and remesh, " + name, [=](benchmark::State& state) {
        Digger ours(256);
        const std::function<std::size_t(const vec3&, float)> dig =
            bench::vdb_digger(Hills{}, glm::ivec3(256));
        test::Random random(1);
        const auto rival = [&] {
            if (dig(next_site(random), 4) == 0) {
                throw std::runtime_error("OpenVDB gave no mesh");
            }
        };
        compare_digs(state, "OpenVDB", bench::speedup(10), percent, ours, rival);
    });
    return bench::add("world/the same in 100× the world, " + name, [=](benchmark::State& state) {
        Digger ours(2560);
        Digger rival(256);
        compare_digs(state, "the small world", bench::cost(), percent, ours, rival);
    });
}

const bool digs = add_digs("median", 50) && add_digs("99th percentile", 99);

const bool terrain_memory = bench::add("world/terrain of 1024 × 256 × 1024", [](benchmark::State& state) {
    const test::AllocationWatch watch;
    const World world = terrain(1024);
    bench::report(state, static_cast<double>(watch.live_bytes()) / 1e6, "MB", bench::cost(256));
});

const bool worn =
    bench::add("world/memory after 100,000 edits, less the undo budget", [](benchmark::State& state) {
        const test::AllocationWatch watch;
        const WorldSettings settings{.undo_bytes = std::size_t{16} << 20U};
        World world = terrain(256, settings);
        test::Random random(2);
        for (int i = 0; i < 100000; ++i) {
            const vec3 at = random.vec3(8, 248);
            const MaterialId material = static_cast<MaterialId>(i % 7);
            bench::succeed((i % 4 == 0   ? world.dig(ball, ball_bounds, at)
                            : i % 4 == 1 ? world.fill(ball, ball_bounds, material, at)
                            : i % 4 == 2 ? world.smooth(ball, ball_bounds, 1, at)
                                         : world.paint(ball, ball_bounds, material, at))
                               .status);
            if (i % 100 == 99) {
                world.remesh();
            }
        }
        const std::ptrdiff_t worn_bytes = watch.live_bytes();
        World fresh;
        bench::succeed(fresh.load(world.save()));
        fresh.remesh();
        const std::ptrdiff_t fresh_bytes = watch.live_bytes() - worn_bytes;
        const bool agreed = world.meshed_chunks() == fresh.meshed_chunks() &&
                            std::ranges::all_of(fresh.meshed_chunks(), [&](const glm::ivec3& chunk) {
                                const ChunkMesh& a = *world.mesh(chunk);
                                const ChunkMesh& b = *fresh.mesh(chunk);
                                return a.positions == b.positions && a.normals == b.normals &&
                                       a.indices == b.indices && a.materials == b.materials;
                            });
        if (bench::require(state, agreed, "the meshes differ from a full rebuild")) {
            bench::report(state,
                          (static_cast<double>(worn_bytes) - static_cast<double>(settings.undo_bytes)) /
                              static_cast<double>(fresh_bytes),
                          "× a fresh load", bench::cost(1.5));
        }
    });

} // namespace
