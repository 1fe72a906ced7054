#include "support/awkward.hpp"
#include "support/near.hpp"
#include "worlds.hpp"

#include <sdfx/sdf/polyhedra.hpp>

#include <doctest/doctest.h>

using namespace sdfx;
using namespace sdfx::test;
using glm::vec3;

namespace {

/// By brute force over the drawn triangles, with the catalogue's formula.
float to_mesh(const Mesh& mesh, const vec3& p) {
    float least = 1e9f;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const vec3& a = mesh.positions[mesh.indices[i]];
        if (glm::length(p - a) < least + 2) {
            least = std::min(least, triangle(p, a, mesh.positions[mesh.indices[i + 1]],
                                             mesh.positions[mesh.indices[i + 2]]));
        }
    }
    return least;
}

} // namespace

TEST_CASE("level ground stops rays and shapes of any size where it should") {
    World world({.spacing = 0.5f});
    REQUIRE(world.fill(below(0.3f), around(vec3(0), 40)));
    const vec3 down(0, -3, 0);
    const Cast ray = world.raycast({0, 10, 0}, down, INFINITY);
    CHECK((ray && is_near(ray->distance, 9.7, 1e-4) && is_near(ray->normal, {0, 1, 0})));
    CHECK(is_near(world.sphere_sweep({0, 10, 0}, 0.5f, down, 99)->distance, 9.2, 1e-4));
    CHECK(is_near(world.sphere_sweep({0, 30, 0}, 12, down, 99)->distance, 17.7, 1e-4));
    CHECK(is_near(world.capsule_sweep({0, 10, 0}, {3, 8, 1}, 0.5f, down, 99)->position, {3, 0.3, 1}, 1e-3));
    CHECK(world.raycast({0, 10, 0}, down, 9).outcome == CastOutcome::miss);
    CHECK(world.raycast({0, 10, 0}, {1, 1, 0}, INFINITY).outcome == CastOutcome::miss);
    CHECK(world.raycast({0, -9, 0}, down, 9).outcome == CastOutcome::inside);
    CHECK(world.sphere_sweep({0, 5, 0}, 6, down, 9).outcome == CastOutcome::inside);
    CHECK(world.raycast({0, 10, 0}, vec3(0), 9).outcome == CastOutcome::refused);
    CHECK(world.sphere_sweep({0, 0.8f, 0}, 0.5f, {1, 0, 0.3f}, 9).outcome == CastOutcome::miss);
    CHECK(is_near(world.sphere_sweep({0, 0.8f, 0}, 0.5f, {1, -0.02f, 0.3f}, 9)->distance, 0, 0.05));

    CHECK((is_near(world.distance({1, 1.3f, 2}), 1, 1e-4) && is_near(world.distance({1, 30, 2}), 2, 1e-4) &&
           is_near(world.normal({1, 0, 2}), {0, 1, 0})));
    CHECK(world.push_out({0, 9, 0}, 1).outcome == PushOutcome::clear);
    CHECK(is_near(world.push_out({1, -9, 2}, 7).center, {1, 7.3, 2}, 1e-3));
    CHECK(world.push_out({0, -20, 0}, 0.5f).outcome == PushOutcome::stuck);
}

TEST_CASE("casts, sweeps and push-out agree with the drawn triangles") {
    World world = rough_world(9);
    const Mesh mesh = joined_mesh(world);
    Random random(10);
    int hits = 0;
    for (int i = 0; i < 60; ++i) {
        const vec3 start = random.vec3(-8, 8) + vec3(0, 22, 0);
        const vec3 direction = glm::normalize(random.vec3(-9, 9) - start);
        const float radius = i % 3 == 0 ? 0 : random.number(0.1f, 3);
        const vec3 span = i % 3 == 2 ? random.vec3(-2, 2) : vec3(0);
        const Cast cast = world.capsule_sweep(start, start + span, radius, direction, 60);
        if (!cast) {
            continue;
        }
        ++hits;
        CAPTURE(i);
        const vec3 stop = start + direction * cast->distance;
        CHECK((to_mesh(mesh, cast->position) < 1e-3f &&
               is_near(capsule(cast->position, stop, stop + span, radius), 0, 1e-3)));
        // Nothing was passed on the way, and no part of the shape is in the surface.
        for (int n = 0; n < 6; ++n) {
            CHECK(to_mesh(mesh, stop + span * random.number() -
                                    direction * (n < 3 ? 0 : random.number(0, 3))) >= radius - 1e-3f);
        }
        const Push push = world.push_out(cast->position - cast->normal * 0.2f, 0.4f);
        CHECK((push.outcome == PushOutcome::stuck ||
               (to_mesh(mesh, push.center) > 0.399f && world.distance(push.center) > 0)));
        hits -= push ? 0 : 1;
    }
    CHECK(hits > 50);
}

TEST_CASE("no ray leaks out of a cave, even through its vertices") {
    World world;
    REQUIRE((world.fill(below(99), around(vec3(0), 20)) && dig_ball(world, vec3(0), 9)));
    for (const vec3& vertex : joined_mesh(world).positions) {
        if (glm::length(vertex) < 10) {
            CHECK(is_near(world.raycast(vec3(0), vertex, 99)->distance, glm::length(vertex), 1e-3));
        }
    }
}

TEST_CASE("queries end for any input, with finite results") {
    const World world = rough_world(11);
    Random random(12);
    for (int i = 0; i < 1000; ++i) {
        const vec3 point = awkward_vec3(random);
        const glm::dvec3 at = i % 4 == 0 ? awkward_vec3(random) : vec3(0);
        const Cast cast =
            world.capsule_sweep(point, i % 2 == 0 ? point : awkward_vec3(random), awkward_number(random),
                                awkward_vec3(random), awkward_number(random), at);
        const Push push = world.push_out(point, awkward_number(random), at);
        CHECK((detail::is_finite(cast->position) && (!push || detail::is_finite(push.center)) &&
               std::isfinite(world.distance(point, at)) && detail::is_finite(world.normal(point, at))));
    }
}
