#include "support/random.hpp"

#include <sdfx/sight/can_see.hpp>
#include <sdfx/sight/cone_matrix.hpp>

#include <doctest/doctest.h>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/glm.hpp>

using namespace sdfx;
using doctest::Approx;

TEST_CASE("an occluder hides the inside of the cone, and never the glow beside it") {
    CHECK(cone_of_sight(glm::vec2(0.66f, 0.69f), 0.25f).w == Approx(0.1567).epsilon(1e-4));
    CHECK(cone_of_sight(glm::vec2(0.66f, 0.69f), 0.25f) == cone_of_sight(glm::vec2(0.66f, 0.69f), -1));
    CHECK(cone_of_sight(glm::vec2(0.7f, 0.5f), 0.25f) == glm::vec4(0));
    CHECK(cone_of_sight(glm::vec2(0.6f, 0.5f), 0.25f).w > 0);
    CHECK(cone_of_sight(glm::vec2(0.501f, 0.5f), 0) == glm::vec4(0));
    CHECK(cone_of_sight(glm::vec2(0.5f, 0.5f), 0) == glm::vec4(0));
}

TEST_CASE("the cone peaks at the eye, and is clear from the range on, at any angle and hardness") {
    const ConeSettings faint{.color = {1, 1, 1, 0.1f}};
    CHECK(cone_of_sight(glm::vec2(0.5f), -1, faint).w == Approx(0.1 * std::pow(2, 2.5)));
    for (const float angle : {0.0f, 90.0f, 180.0f, 360.0f}) {
        for (const float hardness : {0.0f, 5.0f, 100.0f}) {
            const ConeSettings settings{
                .angle_degrees = angle, .far_hardness = hardness - 1, .range_hardness = hardness};
            CHECK(cone_of_sight(glm::vec2(1, 0.5f), -1, settings).w == 0);
            CHECK(cone_of_sight(glm::vec2(1, 1), -1, settings).w == 0);
            CHECK(cone_of_sight(glm::vec2(0.55f, 0.5f), -1, settings).w > 0);
        }
    }
}

TEST_CASE("bins stay within the buffer") {
    CHECK(cone_bin(glm::vec2(1, 0), 90, 256) == 255);
    CHECK(cone_bin(glm::vec2(1, 1), 90, 256) == 0);
    CHECK(cone_bin(glm::vec2(0, 0.4f), 90, 256) == 255);
    CHECK(cone_bin(glm::vec2(0.5f), 0, 256) == 128);
    CHECK(cone_bin(glm::vec2(0.4f, 0), 360, 4) == 3);
}

TEST_CASE("view_cone is above 0 exactly where a viewer can see") {
    test::Random random(1);
    for (int i = 0; i < 100000; ++i) {
        const Viewer viewer{{0, 0}, random.vec2(-2, 2), i % 9 == 0 ? 360 : random.number(0, 360), 5};
        const glm::vec2 p = random.vec2(-6, 6);
        const float softness = i % 2 == 0 ? 0 : random.number();
        const float mask = view_cone(p, viewer.facing, viewer.angle_degrees, viewer.range, softness);
        REQUIRE((mask > 0) == static_cast<bool>(can_see(viewer, {}, p)));
    }
    CHECK(view_cone(glm::vec2(-1, 0), {1, 0}, 360, 5, 0.5f) == 1);
    CHECK(view_cone(glm::vec2(0, 0), {-1, -1}, 10, 5, 0.5f) == 1);
    CHECK(view_cone(glm::vec3(0, 0, 3), {0, 0, 2}, 10, 4, 0.5f) == Approx(0.5));
}

TEST_CASE("the cone's camera and its formulas agree, in any direction") {
    test::Random random(2);
    for (int i = 0; i < 500; ++i) {
        const glm::vec3 facing = i < 2 ? glm::vec3(0, 2 * i - 1, 0) : random.vec3(-2, 2);
        const SightCone cone{
            .eye = random.vec3(-5, 5), .facing = facing, .angle_degrees = random.number(60, 150)};
        const glm::vec3 ahead = glm::normalize(facing);
        const glm::vec3 offset = (ahead + random.vec3(-0.2f, 0.2f)) * random.number(1, 6);
        const glm::vec3 p = cone.eye + offset;
        const glm::mat4 matrix = sight_cone_matrix(cone, 0.5f);
        const glm::vec4 clip = matrix * glm::vec4(p, 1);
        const glm::vec2 uv = 0.5f + 0.5f * glm::vec2(clip.x, -clip.y) / clip.w;
        REQUIRE(glm::distance(sight_cone_uv(p, cone), uv) < 1e-5f);
        // Not mirrored, and the cone touches the image's sides.
        REQUIRE(glm::determinant(matrix) * glm::determinant(glm::perspectiveRH_ZO(1.0f, 1.0f, 1.0f, 2.0f)) >
                0);
        const float tangent = glm::length(glm::cross(offset, ahead)) / glm::dot(offset, ahead);
        REQUIRE(2 * glm::length(uv - 0.5f) ==
                Approx(tangent / std::tan(glm::radians(cone.angle_degrees) / 2)));

        const float depth = eye_depth(clip.z / clip.w, 0.5f, cone.range);
        REQUIRE(depth == Approx(glm::dot(offset, ahead)).epsilon(1e-4));
        REQUIRE(eye_depth(1 - clip.z / clip.w, cone.range, 0.5f) == Approx(depth));
        REQUIRE(sight_cone(p, depth, cone) == 1);
        REQUIRE(sight_cone(p, -1, cone) == 1);
        REQUIRE(sight_cone(p, depth - 0.1f, cone) == 0);
        REQUIRE(sight_cone(cone.eye - offset, -1, cone) == 0);
    }
}
