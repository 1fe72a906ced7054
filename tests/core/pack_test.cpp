// What is written for packs alone, against the standard library. Built once for each pack width.
#include "support/random.hpp"

#include <sdfx/number/detail/lanes.hpp>

#include <doctest/doctest.h>

#include <limits>
#include <vector>

using namespace sdfx;

TEST_CASE("functions of packs are as accurate as their comments say") {
    test::Random random(1);
    double worst[5] = {};
    const auto note = [&](int which, double error) {
        worst[which] = error <= worst[which] ? worst[which] : error;
    };
    for (int i = 0; i < 20000; ++i) {
        const float angle = random.number(-1, 1) * (i % 2 == 0 ? 7 : 20000);
        note(0, std::abs(sdfx::sin(Pack(angle))[0] - std::sin(double{angle})));
        note(0, std::abs(sdfx::cos(Pack(angle))[0] - std::cos(double{angle})));
        const glm::vec2 v = random.vec2(-1, 1);
        note(1, std::abs(sdfx::atan2(Pack(v.y), v.x)[0] - std::atan2(double{v.y}, double{v.x})));
        note(2, std::abs(sdfx::acos(Pack(v.x))[0] - std::acos(double{v.x})));
        const float positive = i % 2 == 0 ? std::exp2(random.number(-148, 127)) : random.number(1.001f, 2);
        note(3, std::abs(sdfx::log(Pack(positive))[0] / std::log(double{positive}) - 1));
        const Vec2<Pack> side(std::exp2(random.number(-60, 60)), 0);
        note(4, std::abs(sdfx::length(side)[0] / std::sqrt(double{sdfx::length_squared(side)[0]}) - 1));
    }
    CHECK(worst[0] <= 2e-7);
    CHECK(worst[1] <= 4e-7);
    CHECK(worst[2] <= 5e-7);
    CHECK(worst[3] <= 3e-7);
    CHECK(worst[4] <= 0.6 * 0x1p-23);
}

TEST_CASE("zero and infinity have their roots and logarithms") {
    constexpr float infinity = std::numeric_limits<float>::infinity();
    CHECK(sdfx::length(Vec2<Pack>(0, 0))[0] == 0);
    CHECK(sdfx::length(Vec2<Pack>(3, 4))[0] == 5);
    CHECK(sdfx::length(Vec2<Pack>(1e-21f, 0))[0] == doctest::Approx(1e-21f).scale(0).epsilon(1e-2));
    CHECK(sdfx::length(Vec2<Pack>(3e38f, 0))[0] == infinity);
    CHECK(sdfx::log(Pack(0))[0] == -infinity);
    CHECK(sdfx::log(Pack(1))[0] == 0);
    CHECK(sdfx::log(Pack(infinity))[0] == infinity);
    CHECK(std::isnan(sdfx::log(Pack(-1))[0]));
}

TEST_CASE_TEMPLATE("points go into packs and come back in order", V, glm::vec2, glm::vec3) {
    test::Random random(2);
    std::vector<V> points(lane_count);
    for (V& point : points) {
        point = V(random.vec3(-1, 1));
    }
    const auto packed = detail::load_points(points.data());
    for (std::size_t lane = 0; lane < lane_count; ++lane) {
        for (Dimension axis = 0; axis < V::length(); ++axis) {
            CHECK(packed[axis][lane] == points[lane][axis]);
        }
    }
    std::vector<V> back(lane_count);
    detail::store_some_points(packed, lane_count, back.data());
    CHECK((back == points));
}
