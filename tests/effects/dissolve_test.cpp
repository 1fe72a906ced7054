#include "support/random.hpp"

#include <sdfx/fx/dissolve.hpp>
#include <sdfx/fx/hexagon.hpp>

#include <doctest/doctest.h>
#include <glm/geometric.hpp>

using namespace sdfx;
using doctest::Approx;

namespace {

const glm::vec4 base(0.2f, 0.4f, 0.6f, 1);
const glm::vec3 glow(3, 2, 1);

glm::vec2 center_of(int column, int row, float scale) {
    const float drop = column % 2 == 0 ? 0 : 0.5f;
    return glm::vec2((column + 0.5) * std::sqrt(0.75), static_cast<float>(row) + 0.5f - drop) / scale;
}

} // namespace

TEST_CASE("a point's hexagon has the nearest center, in all four quadrants") {
    test::Random random(1);
    for (int i = 0; i < 5000; ++i) {
        const glm::vec2 uv = random.vec2(-2, 2);
        const float scale = random.number(0.5f, 8);
        const HexTile<float> tile = hex_tile(uv, scale);
        const int column = static_cast<int>(tile.index.x);
        const int row = static_cast<int>(tile.index.y);
        REQUIRE(glm::distance(tile.center, center_of(column, row, scale)) < 1e-5f);
        float to_border = 1e9f; // The nearest bisector between this center and another.
        for (int neighbor = 0; neighbor < 9; ++neighbor) {
            const glm::vec2 other = center_of(column + neighbor % 3 - 1, row + neighbor / 3 - 1, scale);
            if (neighbor != 4) {
                const glm::vec2 outward = glm::normalize(other - tile.center);
                to_border = std::fmin(to_border, glm::dot((other + tile.center) / 2.0f - uv, outward));
            }
        }
        REQUIRE(std::abs(tile.edge - 2 * scale * to_border) < 2e-5f);
    }
}

TEST_CASE("the pattern wraps at multiples of sqrt(3), and a scale of 0 is finite") {
    const float scale = 4 * std::sqrt(3.0f);
    CHECK(hex_tile(glm::vec2(0, 0.3f), scale).edge == Approx(hex_tile(glm::vec2(1, 0.3f), scale).edge));
    const HexTile<float> flat = hex_tile(glm::vec2(0.3f, 0.7f), 0);
    CHECK(detail::is_finite(flat.edge + glm::length(flat.position + flat.center + flat.uv + flat.index)));
}

TEST_CASE("hex_dissolve cuts nothing before its front, and keeps the glow of a cut pixel") {
    CHECK(hex_dissolve(base, 0, 1, 0, glow) == base);
    CHECK(hex_dissolve(base, 0.5f, 0.2f, 0, glow) == glm::vec4(glow * (0.84375f * 0.5f), 0));
}

TEST_CASE("a dissolve is whole at 0, gone at 1 and makes no jump, at any size and width") {
    for (const float size : {0.1f, 100.0f}) {
        for (const float width : {0.0f, 0.05f, 0.3f, 2.0f}) {
            const glm::vec3 start = size * glm::vec3(1, 2, 3);
            const glm::vec3 end = start + size * glm::vec3(0.6f, 0.8f, 0);
            // The share of the object that is left, and its mean glow.
            const auto survey = [&](float progress, bool outward) {
                glm::vec2 sum(0);
                for (int i = 0; i < 2500; ++i) {
                    const glm::vec3 p = sdfx::mix(start, end, static_cast<float>(i) / 2499);
                    const float edge = static_cast<float>(i % 11) / 10;
                    const float front = outward ? dissolve_outward(p, start, size, progress, width)
                                                : dissolve_along(p, start, end, progress, width);
                    const glm::vec4 color = dissolve_color(base, edge, front, glow);
                    sum += glm::vec2(color.w, color.x - base.x * color.w);
                }
                return sum / 2500.0f;
            };
            for (const bool outward : {false, true}) {
                CHECK(survey(0, outward) == glm::vec2(1, 0));
                CHECK(survey(1, outward) == glm::vec2(0, 0));
                CHECK(glm::distance(survey(0.001f, outward), {1, 0}) < 0.005f);
                CHECK(glm::length(survey(0.999f, outward)) < 0.005f);
                CHECK(survey(0.5f, outward).x == Approx(0.5).epsilon(0.03));
                CHECK((width == 0 || survey(0.5f, outward).y > 0));
            }
        }
    }
}

TEST_CASE("the front starts where it is told to, and also covers what lies beyond its ends") {
    CHECK(dissolve_along(glm::vec2(1, 7), {0, 0}, {4, 0}, 0.5f, 0.1f) == 1);
    CHECK(dissolve_along(glm::vec2(3, 7), {0, 0}, {4, 0}, 0.5f, 0.1f) == 0);
    CHECK(dissolve_along(glm::vec2(-9, 0), {0, 0}, {4, 0}, 0, 0.1f) == 0);
    CHECK(dissolve_along(glm::vec2(9, 0), {0, 0}, {4, 0}, 1, 0.1f) == 1);
    CHECK(dissolve_along(glm::vec2(9, 0), {1, 1}, {1, 1}, 1, 0.1f) == 1);
    CHECK(dissolve_outward(glm::vec2(0, 1), {0, 0}, 4, 0.5f, 0.1f) == 1);
    CHECK(dissolve_outward(glm::vec2(0, 1), {0, 0}, 0, 0, 0.1f) == 0);
}
