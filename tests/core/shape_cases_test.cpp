// Faults that users report in other libraries, as small inputs with the right answer.
#include "support/near.hpp"
#include "support/random.hpp"

#include <sdfx/field/gradient.hpp>
#include <sdfx/sdf/combine.hpp>
#include <sdfx/sdf/conics.hpp>
#include <sdfx/sdf/polyhedra.hpp>
#include <sdfx/sdf/repeat.hpp>
#include <sdfx/sdf/revolved.hpp>

#include <doctest/doctest.h>

using namespace sdfx;
using glm::vec2;
using glm::vec3;
using test::is_near;

TEST_CASE("degenerate shapes give the distance to their limit") {
    CHECK(capsule(vec3(3, 0, 0), {0, 0, 0}, {0, 0, 0}, 1) == 2);
    CHECK(is_near(ellipse(vec2(2, 0), {1, 1}), 1));
    CHECK(is_near(ellipse(vec2(0, 0), {2, 1}), -1));
    CHECK(smooth_merge(1.0f, 1, 0) == 1);
    CHECK(is_near(round_box(vec3(25, 0, 0), {25, 12.5, 1.5}, 5), 0));
    CHECK(is_near(torus(vec3(0, 2, 0), 0, 0), 2));
    CHECK(is_near(triangle(vec2(1, 1), {0, 0}, {0.1, 0.1}, {0.3, 0.3}), 0.7 * std::sqrt(2)));
    CHECK(is_near(pie(vec2(0, 0.75), 1, pi), -0.25));
    CHECK(is_near(moon(vec2(2, 0), 1, 0.5, 0), 1));
    CHECK(polygon(vec2(0), {}) == 1e18f);
}

TEST_CASE("the gradient exactly on a surface is its normal, and is finite at a center") {
    const auto cube = [](auto p) { return box(p, {1, 1, 1}); };
    CHECK(is_near(gradient(cube, vec3(0.5, 0, 0)), {1, 0, 0}));
    CHECK(is_near(gradient(cube, vec3(1, 0, 0)), {1, 0, 0}));
    CHECK(is_near(gradient([](auto p) { return sphere(p, 1); }, vec3(0)), {0, 0, 0}));
    CHECK(is_near(gradient([](auto p) { return cylinder(p, 1, 1); }, vec3(0, -1, 0)), {0, -1, 0}));
    CHECK(is_near(gradient([](auto p) { return cone(p, 1, 1); }, vec3(0.5, 0, 0)), {0, -1, 0}));
    CHECK(is_near(gradient([](auto p) { return pyramid(p, 1, 1); }, vec3(0.5, 0, 0.25)), {0, -1, 0}));
    CHECK(is_near(gradient([](auto p) { return greek_cross(p, 2, 1); }, vec2(-2, 0.5)), {-1, 0}));
    CHECK(is_near(gradient([](auto p) { return triangle(p, {0, 0}, {0, 2}, {2, 0}); }, vec2(1, 0)), {0, -1}));
    CHECK(
        is_near(gradient([](auto p) { return polygon(p, {{0, 0}, {0, 2}, {2, 0}}); }, vec2(1, 0)), {0, -1}));
}

TEST_CASE("scaling keeps distances true or safe") {
    CHECK(scaled(vec2(4, 0), 2, [](auto q) { return circle(q, 1); }) == 2);
    const float squeezed = stretched(vec3(1.25, 0, 0), {0.25, 1, 1}, [](auto q) { return sphere(q, 1); });
    CHECK((squeezed > 0 && squeezed <= 1));
}

TEST_CASE("the forms that check neighbors give the distance to the nearest of all copies") {
    const auto off_center = [](auto q) { return circle(q - vec2(0.7, 0), 0.25); };
    CHECK(is_near(off_center(repeat(vec2(-0.9, 0), {2, 2})), 1.35));
    CHECK(is_near(repeated(vec2(-0.9, 0), {2, 2}, off_center), 0.15));

    const auto ball = [](auto q) { return sphere(q - vec3(0.7, -0.3, 0.2), 0.1f); };
    test::Random random(1);
    for (int i = 0; i < 200; ++i) {
        const vec3 p = random.vec3(-5, 5);
        float everywhere = 99, limited = 99, polar = 99;
        for (int cell = 0; cell < 13 * 13; ++cell) {
            const int x = cell % 13 - 6, y = cell / 13 - 6;
            const float distance = ball(p - vec3(2 * x, y, 0));
            everywhere = std::min(everywhere, distance);
            limited = x >= -1 && x <= 0 && y >= 0 && y <= 2 ? std::min(limited, distance) : limited;
            polar =
                cell < 7 ? std::min(polar, ball(rotate_y(p, two_pi * static_cast<float>(cell) / 7))) : polar;
        }
        CHECK(is_near(repeated(p, {2, 1, 0}, ball), everywhere));
        CHECK(is_near(repeated(p, {2, 1, 0}, {-1, 0, 0}, {0, 2, 0}, ball), limited));
        CHECK(is_near(repeated_polar(p, 7, ball), polar));
    }
}
