// Time and peak memory of a job ten times the usual size, against the usual one. Nothing is reused.
#include "harness/contest.hpp"
#include "support/allocations.hpp"
#include "support/random.hpp"
#include "workloads/workloads.hpp"

#include <sdfx/io/mesh_file.hpp>
#include <sdfx/raster/preview.hpp>
#include <sdfx/sdfx.hpp>

namespace {

using namespace sdfx;
using Work = std::function<void()>;

/// `prepare(scale)` makes the input, and returns the work that is measured.
bool add_job(const std::string& name, Work (*prepare)(float)) {
    bench::add(
        "growth/" + name,
        [=](benchmark::State& state) {
            const Work large = prepare(10);
            const Work usual = prepare(1);
            bench::compare(state, "the usual size", bench::cost(), large, usual);
        },
        7);
    return bench::add("growth/" + name + ", peak memory", [=](benchmark::State& state) {
        const auto peak = [&](float scale) {
            const Work work = prepare(scale);
            const test::AllocationWatch watch;
            work();
            return static_cast<double>(watch.peak_bytes());
        };
        bench::report(state, peak(10) / peak(1), "× the usual");
    });
}

int scaled(int count, float scale) {
    return static_cast<int>(std::lround(static_cast<float>(count) * scale));
}

/// About 60,000 vertices at a scale of 1.
Mesh csg20_mesh(float scale) {
    Mesh mesh;
    bench::succeed(
        sdfx::mesh_field(bench::Csg20{}, {.spacing = 2.0f / 127 / std::sqrt(scale), .manifold = true}, mesh));
    return mesh;
}

/// Rolling ground, 256 by 256 cells at a scale of 1.
World ground(float scale) {
    World world({.undo_bytes = 0});
    const auto hills = [](auto p) { return p.y - 32 - 16 * sdfx::sin(p.x / 20) * sdfx::cos(p.z / 20); };
    bench::succeed(world.fill(hills, {glm::vec3(0), {256 * scale, 64, 256}}, 1).status);
    return world;
}

Work mesh_grid(float scale) {
    return [=] {
        Grid grid;
        Mesh mesh;
        bench::succeed(
            sdfx::make_grid({.size = {128, 128, scaled(128, scale)}, .spacing = 2.0f / 127}, grid));
        bench::succeed(sdfx::sample_field(bench::Gyroid{}, grid));
        bench::succeed(sdfx::surface_nets(grid, mesh));
    };
}

Work mesh_formula(float scale) {
    return [=] { benchmark::DoNotOptimize(csg20_mesh(scale)); };
}

Work export_mesh(float scale) {
    return [mesh = csg20_mesh(scale)] {
        UvMesh mapped;
        std::vector<glm::vec4> tangents;
        std::vector<std::byte> bytes;
        benchmark::DoNotOptimize(sdfx::mesh_report(mesh, {.weld = true}));
        bench::succeed(sdfx::project_uvs(mesh, {}, mapped));
        bench::succeed(sdfx::compute_tangents(mapped.mesh, mapped.uvs, tangents));
        bench::succeed(sdfx::write_mesh(bytes, MeshFormat::obj, mesh));
    };
}

Work build_world(float scale) {
    return [=] {
        World loaded;
        bench::succeed(loaded.load(ground(scale).save()));
        loaded.remesh();
    };
}

Work draw(float scale) {
    return [mesh = csg20_mesh(scale), side = scaled(512, std::sqrt(scale))] {
        Image image;
        bench::succeed(sdfx::preview_mesh(mesh, {.size = glm::ivec2(side)}, image));
    };
}

Work look(float scale) {
    test::Random random(1);
    std::vector<Wall> walls(static_cast<std::size_t>(scaled(1000, scale)));
    for (Wall& wall : walls) {
        wall.a = random.vec2(-50, 50);
        wall.b = wall.a + random.vec2(-1, 1);
    }
    return [=] {
        std::vector<glm::vec2> fan;
        bench::succeed(sdfx::visible_polygon({.angle_degrees = 360, .range = 80}, {.walls = walls}, {}, fan));
    };
}

const bool added = add_job("sample and mesh a grid of 128³", mesh_grid) &&
                   add_job("mesh_field, 60,000 vertices", mesh_formula) &&
                   add_job("report, UVs, tangents and OBJ of that mesh", export_mesh) &&
                   add_job("preview it at 512²", draw) &&
                   add_job("fill, save, load and mesh 256² cells of ground", build_world) &&
                   add_job("visible polygon, 1,000 walls", look);

} // namespace
