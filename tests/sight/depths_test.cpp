#include "level.hpp"
#include "support/allocations.hpp"
#include "support/awkward.hpp"

#include <sdfx/core/thread_pool.hpp>
#include <sdfx/fx/cone.hpp>
#include <sdfx/sight/can_see.hpp>
#include <sdfx/sight/depths.hpp>
#include <sdfx/sight/visible_polygon.hpp>

#include <doctest/doctest.h>

#include <limits>
#include <string>

using namespace sdfx;
using namespace sdfx::test;

namespace {

/// Tests one ray against everything. Returns distance / range, and 1 for a miss.
double plain_depth(const Viewer& viewer, const std::vector<Wall>& sides, const Level& level, double bearing) {
    const double angle = std::atan2(double{viewer.facing.y}, double{viewer.facing.x}) + bearing;
    const glm::dvec2 ray(std::cos(angle), std::sin(angle));
    double nearest = viewer.range;
    for (const Wall& wall : sides) {
        const glm::dvec2 a = glm::dvec2(wall.a) - glm::dvec2(viewer.eye);
        const glm::dvec2 way = glm::dvec2(wall.b) - glm::dvec2(wall.a);
        const double distance = perp_dot(a, way) / perp_dot(ray, way);
        const double along = perp_dot(a, ray) / perp_dot(ray, way);
        nearest = distance >= 0 && along >= 0 && along <= 1 ? std::min(nearest, distance) : nearest;
    }
    for (const CircleObstacle& circle : level.circles) {
        const glm::dvec2 center = glm::dvec2(circle.center) - glm::dvec2(viewer.eye);
        const double distance = glm::dot(center, ray) - std::sqrt(std::pow(double{circle.radius}, 2) -
                                                                  std::pow(perp_dot(center, ray), 2));
        nearest = distance >= 0 ? std::min(nearest, distance) : nearest;
    }
    return nearest / viewer.range;
}

std::vector<float> depths_of(const Viewer& viewer, const Level& level, std::size_t bins = 256) {
    std::vector<float> depths(bins);
    REQUIRE(sight_depths(viewer, level.obstacles(), depths));
    return depths;
}

} // namespace

TEST_CASE("depths match a test of every ray against every obstacle") {
    Random random(5);
    int hits = 0;
    for (int round = 0; round < 300; ++round) {
        const Level level = random_level(random);
        const std::vector<Wall> sides = level.sides();
        const Viewer viewer = random_viewer(random);
        const int bins = round % 30 == 0 ? 2500 : random.integer(1, 300);
        const std::vector<float> depths = depths_of(viewer, level, static_cast<std::size_t>(bins));
        const bool covered = !can_see(viewer, level.obstacles(), viewer.eye);
        for (int bin = 0; bin < bins; ++bin) {
            const float entry = depths[static_cast<std::size_t>(bin)];
            REQUIRE((entry == -1 || (entry >= 0 && entry <= 1)));
            // The entry must be the depth of some ray within the stated angle of this one.
            const double bearing = glm::radians(double{viewer.angle_degrees}) * (0.5 - (bin + 0.5) / bins);
            const auto [low, high] = std::minmax({plain_depth(viewer, sides, level, bearing - 4e-6),
                                                  plain_depth(viewer, sides, level, bearing),
                                                  plain_depth(viewer, sides, level, bearing + 4e-6)});
            const double depth = entry < 0 ? 1 : entry;
            CAPTURE(round);
            CAPTURE(bin);
            REQUIRE((covered ? depth == 0 : depth > low - 1e-5 && depth < high + 1e-5));
            hits += entry > 0 ? 1 : 0;
        }
    }
    CHECK(hits > 20000);
}

TEST_CASE("the painted cone agrees with can_see, except within a bin of a shadow's edge") {
    Random random(6);
    int hidden = 0;
    int judged = 0;
    for (int round = 0; round < 100; ++round) {
        const Level level = random_level(random);
        Viewer viewer = random_viewer(random);
        viewer.angle_degrees = random.number(10, 170);
        const std::vector<float> depths = depths_of(viewer, level);
        for (int i = 0; i < 1000; ++i) {
            const float across = random.number(0.001f, 0.999f);
            const float bearing = glm::radians(viewer.angle_degrees) * (0.5f - across);
            const float distance = random.number(0.01f, 0.99f) * viewer.range;
            const glm::vec2 target = viewer.eye + turned(viewer, bearing).facing * distance;
            const glm::vec2 uv = cone_uv(target, viewer.eye, viewer.facing, viewer.range);
            const auto bin = static_cast<std::size_t>(cone_bin(uv, viewer.angle_degrees, 256));
            const bool drawn = cone_of_sight(uv, depths[bin], {.angle_degrees = viewer.angle_degrees}).w > 0;
            // The bin's own ray decides what is drawn, and it is at most half a bin from the target.
            const glm::vec2 on_ray = viewer.eye + sight_ray(viewer, bin, 256) * distance;
            REQUIRE(glm::distance(on_ray, target) <
                    distance * glm::radians(viewer.angle_degrees) / 500 + 1e-5f);
            const bool seen = static_cast<bool>(can_see(viewer, level.obstacles(), on_ray));
            REQUIRE((drawn == seen || std::abs(depths[bin] - distance / viewer.range) < 1e-5f));
            hidden += drawn ? 0 : 1;
            judged += drawn == static_cast<bool>(can_see(viewer, level.obstacles(), target)) ? 1 : 0;
        }
    }
    CHECK(hidden > 10000);
    CHECK(judged > 99500);
}

TEST_CASE("a ray that is aimed at a joint stops there") {
    Random random(7);
    for (int round = 0; round < 3000; ++round) {
        const Viewer viewer{random.vec2(-1, 1), random.vec2(-1, 1), random.number(1, 360), 10};
        const auto bin = static_cast<std::size_t>(random.integer(0, 32));
        const glm::vec2 ray = sight_ray(viewer, bin, 33);
        const glm::vec2 joint = viewer.eye + 5.0f * ray;
        const glm::vec2 aside(-ray.y, ray.x);
        const Level level{{{joint + aside + random.number(-2, 2) * ray, joint},
                           {joint, joint - aside + random.number(-2, 2) * ray}},
                          {},
                          {}};
        REQUIRE(std::abs(depths_of(viewer, level, 33)[bin] - 0.5f) < 1e-5f);
    }
}

TEST_CASE("walls that are edge on, very long, or at the eye") {
    const auto ahead = [](const Level& level) { return depths_of({}, level, 1)[0]; };
    CHECK(ahead({}) == -1);
    CHECK(ahead({{{{11, -1}, {11, 1}}}, {}, {}}) == -1);
    CHECK(ahead({{{{2, 0}, {4, 0}}}, {}, {}}) == doctest::Approx(0.3).epsilon(0.08));
    CHECK(ahead({{{{3, -1e9f}, {3, 1e9f}}}, {}, {}}) == doctest::Approx(0.3));
    CHECK(ahead({{}, {{{1e6f + 3, 0}, 1e6f}}, {}}) == doctest::Approx(0.3));
    CHECK(ahead({{{{2, 0}, {2, 0}}}, {{{3, 0}, 0}}, {{{4, 0}, {0, 0}}}}) == -1);
    CHECK(ahead({{{{-1, 0}, {0, 0}}}, {}, {}}) == 0);
    CHECK(ahead({{}, {{{-1, 0}, 2}}, {}}) == 0);
    CHECK(ahead({{}, {}, {{{-1, 0}, {50, 50}}}}) == 0);
}

TEST_CASE("many viewers give the same on any number of threads, and allocate nothing") {
    Random random(8);
    Level level;
    for (int i = 0; i < 700; ++i) {
        const glm::vec2 a = random.vec2(-12, 12);
        level.walls.push_back({a, a + random.vec2(-0.3f, 0.3f)});
    }
    std::vector<Viewer> viewers;
    std::vector<float> expected;
    for (int i = 0; i < 20; ++i) {
        viewers.push_back(random_viewer(random));
        const std::vector<float> own = depths_of(viewers.back(), level, 101);
        const double middle = own[50] < 0 ? 1 : own[50];
        CHECK(middle == doctest::Approx(plain_depth(viewers.back(), level.walls, level, 0)));
        expected.insert(expected.end(), own.begin(), own.end());
    }
    std::vector<float> depths(expected.size());
    const AllocationWatch watch;
    REQUIRE(sight_depths(viewers, level.obstacles(), depths));
    CHECK(watch.count() == 0);
    ThreadPool pool(3);
    std::fill(depths.begin(), depths.end(), 7.0f);
    REQUIRE(sight_depths(viewers, level.obstacles(), depths, pool));
    CHECK(depths == expected);
}

TEST_CASE("the host's ray cast fills a buffer") {
    std::vector<float> depths(5);
    const float answers[] = {0, 5, 11, -3, std::numeric_limits<float>::quiet_NaN()};
    int calls = 0;
    const auto cast = [&](glm::vec2 origin, glm::vec2 direction, float range) {
        CHECK(origin == glm::vec2(1, 2));
        CHECK(glm::degrees(std::atan2(direction.y, direction.x)) == doctest::Approx(130 - 20 * calls));
        CHECK(range == 10);
        return answers[calls++];
    };
    REQUIRE(sight_depths_from_casts({{1, 2}, {0, 3}, 100, 10}, cast, depths));
    CHECK(depths == std::vector<float>{0, 0.5f, -1, -1, -1});
}

TEST_CASE("bad input leaves the depths as they were") {
    std::vector<Viewer> viewers(2);
    std::vector<float> depths(max_sight_bins + 1, 7.0f);
    CHECK(sight_depths(viewers, {}, depths).code() == StatusCode::size_mismatch);
    CHECK(sight_depths(viewers[0], {}, {}).code() == StatusCode::size_mismatch);
    CHECK(sight_depths(viewers[0], {}, depths).code() == StatusCode::limit_exceeded);
    viewers[1].range = 0;
    CHECK(std::string(sight_depths(viewers, {}, {depths.data(), 8}).message()).starts_with("viewer 1: "));
    const Level level{{}, {{{0, 0}, -1}}, {}};
    CHECK(sight_depths(viewers[0], level.obstacles(), {depths.data(), 8}).code() ==
          StatusCode::invalid_argument);
    CHECK(std::all_of(depths.begin(), depths.end(), [](float depth) { return depth == 7; }));
    CHECK(sight_depths(std::span<const Viewer>(), {}, {}));
}

TEST_CASE("awkward numbers are refused by all, or give results in range") {
    Random random(9);
    int accepted = 0;
    for (int round = 0; round < 40000; ++round) {
        const auto size = [&] { return std::abs(awkward_number(random)); };
        const Viewer viewer{awkward_vec2(random), awkward_vec2(random), round % 2 == 0 ? 360 : size(),
                            size()};
        const Level level{{{awkward_vec2(random), awkward_vec2(random)}},
                          {{awkward_vec2(random), size()}},
                          {{awkward_vec2(random), {size(), size()}, awkward_number(random)}}};
        const Obstacles all = level.obstacles();
        const Obstacles one[] = {{.walls = all.walls}, {.circles = all.circles}, {.boxes = all.boxes}};
        const Obstacles& obstacles = one[round % 3];
        std::vector<float> depths(19);
        std::vector<glm::vec2> fan;
        const bool valid = can_see(viewer, obstacles, {1, 0}).outcome != SightOutcome::refused;
        REQUIRE(static_cast<bool>(sight_depths(viewer, obstacles, depths)) == valid);
        REQUIRE(static_cast<bool>(visible_polygon(viewer, obstacles, {0.05f}, fan)) == valid);
        REQUIRE(
            std::all_of(depths.begin(), depths.end(), [](float d) { return d == -1 || (d >= 0 && d <= 1); }));
        REQUIRE(std::all_of(fan.begin(), fan.end(), [](glm::vec2 p) { return detail::is_finite(p); }));
        const glm::vec2 sum =
            view_edges(viewer).left * 0.5f + turned(viewer, 1).facing + sight_ray(viewer, 0, 0);
        REQUIRE((!valid || detail::is_finite(sum)));
        accepted += valid ? 1 : 0;
    }
    CHECK(accepted > 5000);
}
