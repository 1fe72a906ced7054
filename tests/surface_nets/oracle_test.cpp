// surface_nets against the plain mesher. This file is built once for each pack width.
#include "support/oracle_mesher.hpp"
#include "support/random.hpp"

#include <sdfx/core/thread_pool.hpp>
#include <sdfx/mesh/surface_nets.hpp>

#include <doctest/doctest.h>

#include <limits>

using namespace sdfx;
using test::Random;

namespace {

enum class Filling { noise, sparse, waves, whole_numbers, awkward, count };

float random_sample(Random& random, Filling filling, const glm::vec3& wave, const glm::ivec3& at) {
    using Limits = std::numeric_limits<float>;
    const float awkward[] = {0,
                             Limits::quiet_NaN(),
                             Limits::infinity(),
                             Limits::max(),
                             Limits::denorm_min(),
                             Limits::min(),
                             1e-30f,
                             1e-21f,
                             3e18f,
                             1e17f,
                             1};
    switch (filling) {
    case Filling::sparse:
        return random.number(-0.01f, 1);
    case Filling::waves:
        return std::sin(glm::dot(wave, glm::vec3(at))) + std::cos(wave.x * static_cast<float>(at.z)) + 0.3f;
    case Filling::whole_numbers:
        return static_cast<float>(random.integer(-1, 1));
    case Filling::awkward:
        return std::copysign(awkward[random.integer(0, 10)], random.number(-1, 1));
    default:
        return random.number(-1, 1);
    }
}

Grid random_grid(Random& random, const glm::ivec3& size, Filling filling) {
    Grid grid;
    REQUIRE(make_grid({.size = size, .origin = random.vec3(-3, 3), .spacing = random.number(0.1f, 2)}, grid));
    const glm::vec3 wave = random.vec3(-0.5f, 0.5f);
    for (int i = 0; i < size.x * size.y * size.z; ++i) {
        const glm::ivec3 at(i % size.x, i / size.x % size.y, i / size.x / size.y);
        grid[at] = random_sample(random, filling, wave, at);
    }
    return grid;
}

glm::ivec3 random_ints(Random& random, int low, int high) {
    return {random.integer(low, high), random.integer(low, high), random.integer(low, high)};
}

/// The mesh and scratch come from earlier jobs, so stale contents are tested too.
void check_against_oracle(const Grid& grid, SurfaceNetsSettings settings, Mesh& mesh,
                          SurfaceNetsScratch& scratch) {
    std::vector<glm::ivec3> cells;
    settings.vertex_cells = &cells;
    REQUIRE(surface_nets(grid, settings, mesh, scratch));
    const test::OracleMesh oracle = test::oracle_surface_nets(grid, settings);
    CHECK(test::difference_from_oracle(mesh, oracle, grid) == "");
    CHECK((cells == oracle.cells));

    // A limit that is just met takes the path that counts first.
    Mesh counted;
    settings.max_vertices = static_cast<std::uint32_t>(oracle.cells.size());
    REQUIRE(surface_nets(grid, settings, counted, scratch));
    CHECK((counted.positions == mesh.positions && counted.normals == mesh.normals &&
           counted.indices == mesh.indices));
}

} // namespace

TEST_CASE("random grids of odd sizes give the oracle's mesh") {
    Mesh mesh;
    SurfaceNetsScratch scratch;
    for (int seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        Random random(static_cast<std::uint64_t>(seed));
        glm::ivec3 size = random_ints(random, 1, 11);
        size[seed % 3] = random.integer(0, 70);
        const Grid grid =
            random_grid(random, size, static_cast<Filling>(seed % static_cast<int>(Filling::count)));
        SurfaceNetsSettings settings{.close_border = random.integer(0, 2) == 0};
        if (random.integer(0, 2) == 0) {
            settings.region = {random_ints(random, -2, 3), size - random_ints(random, -2, 3)};
        }
        check_against_oracle(grid, settings, mesh, scratch);
    }
}

TEST_CASE("long rows and large slices give the oracle's mesh") {
    Mesh mesh;
    SurfaceNetsScratch scratch;
    Random random(1);
    for (const glm::ivec3 size : {glm::ivec3(32, 16, 3),
                                  {64, 64, 3},
                                  {511, 3, 3},
                                  {512, 3, 3},
                                  {20011, 3, 3},
                                  {3, 20011, 3},
                                  {301, 203, 3}}) {
        CAPTURE(size.x);
        check_against_oracle(random_grid(random, size, Filling::sparse), {}, mesh, scratch);
    }
}

TEST_CASE("the mesh does not depend on the thread count or on what the output held") {
    Random random(2);
    for (const Filling filling : {Filling::waves, Filling::awkward}) {
        // The larger slices are read in place and fetched ahead.
        const Grid grid = random_grid(random, {filling == Filling::waves ? 33 : 143, 29, 75}, filling);
        const SurfaceNetsSettings settings{.close_border = filling == Filling::waves};
        Mesh expected;
        REQUIRE(surface_nets(grid, settings, expected));
        for (const std::size_t threads : {2U, 3U, 40U}) {
            ThreadPool pool(threads);
            SurfaceNetsScratch scratch;
            for (const std::size_t halves : {0U, 1U, 2U, 3U}) {
                Mesh mesh;
                mesh.positions.resize(expected.positions.size() * halves / 2, glm::vec3(7));
                mesh.normals = mesh.positions;
                mesh.indices.resize(expected.indices.size() * halves / 2, 7);
                REQUIRE(surface_nets(grid, settings, mesh, scratch, pool));
                CHECK((mesh.positions == expected.positions && mesh.normals == expected.normals &&
                       mesh.indices == expected.indices));
            }
        }
    }
}
