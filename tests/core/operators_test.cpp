// Operators against the geometry that their comments describe.
#include "support/near.hpp"
#include "support/random.hpp"

#include <sdfx/sdf/domain.hpp>
#include <sdfx/sdf/repeat.hpp>
#include <sdfx/sdf/seams.hpp>

#include <doctest/doctest.h>
#include <glm/gtc/quaternion.hpp>

using namespace sdfx;
using glm::vec2;
using glm::vec3;
using test::is_near;

TEST_CASE("rotations turn the shape counter-clockwise, as GLM's quaternions do") {
    test::Random random(1);
    for (int i = 0; i < 50; ++i) {
        const vec3 p = random.vec3(-1, 1);
        const vec3 axis = random.vec3(-2, 2);
        const float angle = random.number(-4, 4);
        const auto turned = [&](vec3 about) { return glm::angleAxis(angle, glm::normalize(about)) * p; };
        CHECK(is_near(rotate_x(turned({1, 0, 0}), angle), p));
        CHECK(is_near(rotate_y(turned({0, 1, 0}), angle), p));
        CHECK(is_near(rotate_z(turned({0, 0, 1}), angle), p));
        CHECK(is_near(rotate_axis(turned(axis), axis, angle), p));
    }
}

TEST_CASE("deformations move the points that they should") {
    CHECK(is_near(mirror(vec2(-1, 2), {3, 0}), {1, 2}));
    CHECK(is_near(mirror(vec2(1, 2), {3, 0}), {1, 2}));
    CHECK(is_near(sphere(elongate(vec3(2, 0, 3), {1, 0, 0}), 1),
                  capsule(vec3(2, 0, 3), {-1, 0, 0}, {1, 0, 0}, 1)));
    CHECK(is_near(twist(vec3(0, 1, -1), pi / 2), {1, 1, 0}));
    // A quarter of a circle of radius 2 is pi long.
    CHECK(is_near(bend(vec2(2, 2), 0.5f), {pi, 0}));
    CHECK(is_near(bend(vec2(1.5, 2), 0.5f), {pi, 0.5}));
    CHECK(is_near(bend(vec2(1, 2), 0), {1, 2}));
    CHECK(is_near(extrude(rectangle(vec2(2, 3), {1, 1}), 4, 2), box(vec3(2, 3, 4), {1, 1, 2})));
    CHECK(is_near(circle(revolve(vec3(3, 1, 4), 2), 0.5f), torus(vec3(3, 1, 4), 2, 0.5f)));
}

TEST_CASE("repetition finds the nearest cell") {
    CHECK(is_near(repeat(vec3(4.25, -2.5, 7), {2, 2, 0}), {0.25, -0.5, 7}));
    CHECK(is_near(repeat_cell(vec3(4.25, -2.5, 7), {2, 2, 0}), {2, -1, 0}));
    CHECK(is_near(repeat_mirrored(vec3(4.25, -2.5, 7), {2, 2, 0}), {0.25, 0.5, 7}));
    CHECK(is_near(repeat_limited(vec2(9, -2.5), {2, 2}, {-1, -1}, {1, 1}), {7, -0.5}));
    CHECK(is_near(repeat_polar(vec2(-0.1, 2), 4), {2, 0.1}));
}

// In the plane whose coordinates are the two distances, the surfaces are the axes.
TEST_CASE("seams have the profile that they describe") {
    for (const vec2 corner : {vec2(0, 0.75),
                              {0.25, 0.75},
                              {0.25, 0.5},
                              {0.5, 0.5},
                              {0.5, 0.25},
                              {0.75, 0.25},
                              {0.75, 0},
                              {0.4, 0.5}}) {
        CHECK(is_near(stairs_merge(corner.x, corner.y, 1, 3), 0));
        CHECK(is_near(stairs_intersect(-corner.x, -corner.y, 1, 3), 0));
        CHECK(is_near(stairs_subtract(-corner.x, corner.y, 1, 3), 0));
    }
    CHECK(stairs_merge(0.3f, 0.6f, 1, 3) > 0);
    CHECK(stairs_merge(0.45f, 0.45f, 1, 3) < 0);

    // Two half columns on the bevel from (0, 1) to (1, 0).
    for (const vec2 on : {vec2(0.5, 0.5), {0.5, 1}, {1, 0.5}, {0, 1}, {3, 0}}) {
        CHECK(is_near(columns_merge(on.x, on.y, 1, 2), 0));
        CHECK(is_near(columns_intersect(-on.x, -on.y, 1, 2), 0));
        CHECK(is_near(columns_subtract(-on.x, on.y, 1, 2), 0));
    }
    CHECK(is_near(pipe(0.3f, 0.4f, 0.6f, 0.2f), -0.1));
    CHECK(is_near(pipe(0.0f, 0, 0.6f, 0.2f), 0.4));
    CHECK(is_near(engrave(-0.25f, 0.25f, 0.5f), 0));
    CHECK(is_near(tongue(0.5f, 0.1f, 0.2f, 0.5f), 0));
    CHECK(is_near(tongue(0.25f, 0.2f, 0.2f, 0.5f), 0));
}

TEST_CASE("combinations follow their truth tables, and blends their weights") {
    for (const float a : {-1.0f, 2.0f}) {
        for (const float b : {-3.0f, 4.0f}) {
            CHECK((exclusive_or(a, b) < 0) == ((a < 0) != (b < 0)));
            CHECK(smooth_merge(a, b, 0.5f) == merge(a, b));
            CHECK(smooth_intersect(a, b, 0.5f) == intersect(a, b));
            CHECK(smooth_subtract(a, b, 0.5f) == subtract(a, b));
            CHECK(mix(a, b, smooth_merge_weight(a, b, 0.5f)) == merge(a, b));
            CHECK(mix(a, b, smooth_intersect_weight(a, b, 0.5f)) == intersect(a, b));
            CHECK(mix(a, -b, smooth_subtract_weight(a, b, 0.5f)) == subtract(a, b));
        }
    }
    CHECK(smooth_merge(1.0f, 1, 2) == 0.5f);
    CHECK(smooth_merge_weight(1.0f, 1, 2) == 0.5f);
    CHECK(merge(3.0f, 2, 5, -1, 4.0) == -1);
    CHECK(intersect(3.0f, 2, 5, -1) == 5);
    CHECK(is_near(shell(-0.3f, 0.2f), 0.2));
    CHECK(offset(1.0f, 0.25f) == 0.75f);
}
