#include "support/near.hpp"
#include "support/oracle_mesher.hpp"
#include "worlds.hpp"

#include <sdfx/core/thread_pool.hpp>
#include <sdfx/mesh/report.hpp>

#include <doctest/doctest.h>

#include <map>

using namespace sdfx;
using namespace sdfx::test;
using glm::vec3;

TEST_CASE("eight chunks weld to the one-piece mesh with equal normals, also after a dig across their seam") {
    World world({.spacing = 0.5f});
    REQUIRE((world.fill(ball_at(vec3(0), 5), around(vec3(0), 5)) && world.remesh().changed.size() == 8 &&
             dig_ball(world, {0.2f, 4.5f, 0.1f}, 2)));
    Grid grid;
    REQUIRE(make_grid({.size = glm::ivec3(25), .origin = vec3(-6), .spacing = 0.5f}, grid));
    for (int i = 0; i < 25 * 25 * 25; ++i) {
        const glm::ivec3 at(i % 25, i / 25 % 25, i / 625);
        grid[at] = world.sample(at - 12).distance;
    }
    const MeshReport expected = mesh_report(oracle_surface_nets(grid).mesh);
    const Mesh mesh = joined_mesh(world);
    const MeshReport welded = mesh_report(mesh, {.weld = true});
    CHECK((welded.open_edges == 0 && welded.non_manifold_edges == expected.non_manifold_edges));
    CHECK((welded.vertices == expected.vertices && welded.triangles == expected.triangles &&
           is_near(welded.volume, expected.volume, 0.02)));
    std::map<std::array<float, 3>, vec3> normals;
    for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
        CHECK((normals
                   .emplace(std::array{mesh.positions[i].x, mesh.positions[i].y, mesh.positions[i].z},
                            mesh.normals[i])
                   .first->second == mesh.normals[i]));
    }
}

TEST_CASE("a host that follows the changes has the meshes of a full rebuild") {
    World world = rough_world(7);
    Random random(8);
    ThreadPool pool(3);
    std::map<glm::ivec3, ChunkMesh, detail::ChunkOrder> host;
    MeshChanges changes;
    const auto follow = [&](std::size_t budget) {
        world.remesh({.max_chunks = budget}, changes, pool);
        for (const glm::ivec3& chunk : changes.changed) {
            host[chunk] = *world.mesh(chunk);
        }
        for (const glm::ivec3& chunk : changes.removed) {
            CHECK(host.erase(chunk) == 1);
        }
    };
    for (int i = 0; i < 150; ++i) {
        if (i % 50 == 20) {
            dig_ball(world, random.vec3(-12, 12), 14);
        } else if (i % 50 == 40) {
            world.unload_chunk(world.chunks()[world.chunks().size() / 2]);
        } else if (i % 7 == 0) {
            world.undo();
        } else {
            random_edit(world, random, 14);
        }
        follow(i % 2 == 0 ? 3 : SIZE_MAX);
    }
    World rebuilt;
    REQUIRE(rebuilt.load(world.save()));
    CHECK(rebuilt.remesh().changed.size() == host.size());
    CHECK(std::all_of(host.begin(), host.end(), [&](const auto& entry) {
        return same_mesh(&entry.second, rebuilt.mesh(entry.first));
    }));
    CHECK(mesh_report(joined_mesh(world), {.weld = true}).open_edges == 0);

    REQUIRE(world.load(World().save()));
    follow(SIZE_MAX);
    CHECK(host.empty());
}

TEST_CASE("a budget meshes the nearest chunks first") {
    World world;
    REQUIRE(world.fill(below(8), around(vec3(0), 60)));
    const std::size_t dirty = world.dirty_chunks().size();
    MeshChanges changes;
    world.remesh({.max_chunks = 1, .focus = {40, 8, -20}}, changes);
    CHECK((changes.changed == std::vector<glm::ivec3>{{2, 0, -2}} && changes.still_dirty == dirty - 1));
}

TEST_CASE("a shallow slope keeps its height and normals, and vertices carry their material") {
    World world({.spacing = 0.5f});
    REQUIRE((world.fill(below(0.3f, 0.05f), around(vec3(0), 20), 4) &&
             world.paint(below(99), {{0, -20, -20}, vec3(20)}, 5)));
    world.remesh();
    for (const glm::ivec3 chunk : {glm::ivec3(0), glm::ivec3(-1, 0, 0)}) {
        const ChunkMesh& mesh = *world.mesh(chunk);
        for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
            const vec3 p = mesh.positions[i] + vec3(world.chunk_origin(chunk));
            CHECK((is_near(p.y, 0.05 * p.x + 0.3, 0.01) &&
                   is_near(mesh.normals[i], glm::normalize(vec3(-0.05, 1, 0)), 0.035)));
            CHECK((std::abs(p.x) < 0.5f ||
                   (mesh.materials[i] == (p.x < 0 ? 4 : 5) && mesh.materials[i] == world.material(p))));
        }
    }
}

TEST_CASE("the same dig 6.5 million units away gives the same chunk-local meshes") {
    World world({.spacing = 0.25f});
    const glm::dvec3 far_away(6.5e6, -6.5e6, 6.5e6);
    for (const glm::dvec3& at : {glm::dvec3(0), far_away}) {
        REQUIRE(
            (world.fill(below(0.3f), around(vec3(0), 5), at) && dig_ball(world, {0.3f, 0.1f, -0.7f}, 2, at)));
    }
    const std::vector<glm::ivec3> chunks = world.remesh().changed;
    REQUIRE(chunks.size() > 20);
    for (std::size_t i = 0; i < chunks.size() / 2; ++i) {
        CHECK(same_mesh(world.mesh(chunks[i]), world.mesh(chunks[i] + glm::ivec3(far_away / 4.0))));
    }
    CHECK(world.raycast({0, 9, 0}, {0, -1, 0}, 20, far_away)->distance ==
          world.raycast({0, 9, 0}, {0, -1, 0}, 20)->distance);
}
