#include "level.hpp"
#include "support/allocations.hpp"

#include <sdfx/sight/can_see.hpp>
#include <sdfx/sight/visible_polygon.hpp>

#include <doctest/doctest.h>

#include <limits>
#include <numbers>
#include <string>

using namespace sdfx;
using namespace sdfx::test;

namespace {

constexpr double pi = std::numbers::pi;

glm::vec2 at_degrees(float degrees) {
    return {std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees))};
}

std::vector<glm::vec2> polygon(const Viewer& viewer, const Level& level, float tolerance = 1e-3f) {
    std::vector<glm::vec2> fan;
    REQUIRE(visible_polygon(viewer, level.obstacles(), {tolerance}, fan));
    return fan;
}

Level walls(std::vector<Wall> list) {
    return {std::move(list), {}, {}};
}

} // namespace

TEST_CASE("the query and the polygon agree on 100,000 points, outside the stated band") {
    Random random(1);
    int seen = 0;
    int hidden = 0;
    for (int round = 0; round < 200; ++round) {
        const Level level = random_level(random);
        const Viewer viewer = random_viewer(random);
        const std::vector<glm::vec2> fan = polygon(viewer, level);
        for (int i = 0; i < 500; ++i) {
            const glm::vec2 target = viewer.eye + viewer.range * random.vec2(-1, 1) * random.number(0.2f, 1);
            const Sighting sighting = can_see(viewer, level.obstacles(), target);
            seen += sighting ? 1 : 0;
            hidden += sighting.outcome == SightOutcome::hidden ? 1 : 0;
            if (static_cast<bool>(sighting) == inside(fan, target)) {
                continue;
            }
            float to_arc = std::abs(glm::distance(target, viewer.eye) - viewer.range);
            for (const CircleObstacle& circle : level.circles) {
                to_arc = std::min(to_arc, std::abs(glm::distance(target, circle.center) - circle.radius));
            }
            CAPTURE(round);
            CHECK((to_arc <= 1e-3f * viewer.range || border_distance(fan, target) < 4e-6));
        }
    }
    CHECK(seen > 10000);
    CHECK(hidden > 10000);
}

TEST_CASE("an eye on the walls' own lattice sees them edge on, and still agrees") {
    Random random(2);
    for (int round = 0; round < 200; ++round) {
        const Level level = walls(random_level(random).walls);
        const Viewer viewer{glm::round(random.vec2(-8, 8)), {1, random.integer(0, 1)}, 360, 60};
        const std::vector<glm::vec2> fan = polygon(viewer, level);
        for (int i = 0; i < 100; ++i) {
            const glm::vec2 target = random.vec2(-14, 14);
            REQUIRE(static_cast<bool>(can_see(viewer, level.obstacles(), target)) == inside(fan, target));
        }
    }
}

TEST_CASE("areas match geometry") {
    const auto near = [](double value) { return doctest::Approx(value).epsilon(1e-5); };
    CHECK(area(polygon({.angle_degrees = 250}, {}, 1e-6f)) == near(pi * 100 * 250 / 360));
    const Level room =
        walls({{{-2, -1}, {4, -1}}, {{3, -2}, {3, 3}}, {{4, 2}, {-2, 2}}, {{-1, 3}, {-1, -2}}});
    CHECK(area(polygon({.facing = {3, 1}, .angle_degrees = 360}, room)) == near(12));
    // The tangents to this circle are 30 degrees off the heading.
    const Level pillar{{}, {{{4, 0}, 2}}, {}};
    const double in_front = 2 * std::sqrt(12.0) - pi * 4 / 3;
    CHECK(area(polygon({}, pillar, 1e-6f)) == near(pi * 100 / 12 + in_front));
    const Level planet{{}, {{{1e6f + 1, 0}, 1e6f}}, {}};
    CHECK(area(polygon({}, planet, 1e-6f)) == near(1));
    CHECK(area(polygon({}, walls({{{1, -1e9f}, {1, 1e9f}}}))) == near(1));
}

TEST_CASE("a thin pole hides a target at every heading") {
    const Level level{{}, {{{20, 0}, 0.02f}}, {}};
    std::vector<glm::vec2> fan;
    VisiblePolygonScratch scratch;
    for (int step = -4490; step <= 4490; ++step) {
        const Viewer viewer{.facing = at_degrees(0.01f * static_cast<float>(step)), .range = 50};
        REQUIRE(can_see(viewer, level.obstacles(), {40, 0}).outcome == SightOutcome::hidden);
        REQUIRE(visible_polygon(viewer, level.obstacles(), {}, fan, scratch));
        REQUIRE(!inside(fan, {40, 0}));
        REQUIRE(inside(fan, {40, 0.05}));
    }
}

TEST_CASE("nothing is seen through a joint") {
    const Level joint = walls({{{5, -5}, {5, 0}}, {{5, 0}, {5, 5}}});
    CHECK(can_see({.range = 20}, joint.obstacles(), {10, 0}).outcome == SightOutcome::hidden);
    CHECK(!inside(polygon({.range = 20}, joint), {10, 0}));

    Random random(3);
    for (int round = 0; round < 2000; ++round) {
        const Viewer viewer{random.vec2(-1, 1), random.vec2(-1, 1), 360, 50};
        Level room;
        glm::vec2 corner = 5.0f * at_degrees(-45);
        for (int i = 0; i < 8; ++i) {
            const glm::vec2 next =
                (i < 7 ? random.number(4, 6) : 5) * at_degrees(45.0f * static_cast<float>(i));
            room.walls.push_back({corner, i < 7 ? next : room.walls[0].a});
            corner = next;
        }
        for (const Wall& wall : room.walls) {
            REQUIRE(!can_see(viewer, room.obstacles(), wall.a + (wall.a - viewer.eye)));
        }
        const std::vector<glm::vec2> fan = polygon(viewer, room);
        REQUIRE(std::all_of(fan.begin(), fan.end(), [](glm::vec2 p) { return glm::length(p) < 6.001f; }));
    }
}

TEST_CASE("views wrap through 180 degrees and may be wider than that") {
    const Viewer west{.facing = {-1, 0}, .angle_degrees = 130};
    for (const float y : {-0.1f, 0.1f}) {
        CHECK(can_see(west, {}, {-5, y}));
        CHECK(inside(polygon(west, {}), {-5, y}));
    }
    const Viewer wide{.angle_degrees = 270};
    CHECK(can_see(wide, {}, 5.0f * at_degrees(120)));
    CHECK(inside(polygon(wide, {}), 5.0f * at_degrees(120)));
    CHECK(can_see(wide, {}, 5.0f * at_degrees(150)).outcome == SightOutcome::out_of_view);
    CHECK(!inside(polygon(wide, {}), 5.0f * at_degrees(150)));
}

TEST_CASE("the borders of a view are inside it") {
    CHECK(can_see({}, {}, {3, 3}));
    CHECK(can_see({}, {}, {8, -6}));
    CHECK(can_see({.facing = {-1, -1}}, {}, {0, 0}));
    CHECK(can_see({.angle_degrees = 360}, {}, {-1, 0}));
    CHECK(can_see({}, {}, {10.001f, 0}).outcome == SightOutcome::out_of_range);
}

TEST_CASE("an eye on a wall or inside a solid sees nothing, and an obstacle of no size hides nothing") {
    for (const Level& level : {walls({{{-1, -3}, {1, 3}}}), walls({{{0, 0}, {0, 1}}}),
                               Level{{}, {{{0.5f, 0}, 30}}, {}}, Level{{}, {}, {{{1, 0}, {40, 30}, 1}}}}) {
        CHECK(can_see({}, level.obstacles(), {5, 0}).outcome == SightOutcome::hidden);
        CHECK(polygon({}, level).size() == 1);
    }
    const Level points{{{{0, 0}, {0, 0}}, {{2, 0}, {2, 0}}}, {{{3, 0}, 0}}, {{{4, 0}, {0, 0}}}};
    CHECK(can_see({}, points.obstacles(), {5, 0}));
    CHECK(polygon({}, points) == polygon({}, {}));
}

TEST_CASE("a viewer turns, and has two edge rays") {
    Viewer viewer{.eye = {1, 2}, .facing = {3, 0}, .angle_degrees = 180};
    for (int i = 0; i < 900; ++i) {
        viewer = turned(viewer, glm::radians(0.1f));
    }
    CHECK(glm::distance(viewer.facing, {0, 1}) < 1e-5f);
    CHECK(glm::distance(view_edges(viewer).left, {-9, 2}) < 1e-4f);
    CHECK(glm::distance(view_edges(viewer).right, {11, 2}) < 1e-4f);
}

TEST_CASE("bad input is named, and leaves the polygon as it was") {
    constexpr float nan = std::numeric_limits<float>::quiet_NaN();
    const auto refusal = [](const Viewer& viewer, const Level& level, float tolerance = 1e-3f) {
        std::vector<glm::vec2> fan(3);
        const Status status = visible_polygon(viewer, level.obstacles(), {tolerance}, fan);
        CHECK(status.code() == StatusCode::invalid_argument);
        CHECK(fan.size() == 3);
        return std::string(status.message());
    };
    CHECK(refusal({.range = -2}, {}).ends_with("range must be finite and above 0, but is -2"));
    CHECK(refusal({.angle_degrees = 361}, {}).ends_with("361"));
    CHECK(refusal({.facing = {0, 0}}, {}).find("facing") != std::string::npos);
    CHECK(refusal({}, walls({{{1, 1}, {2, 2}}, {{nan, 0}, {1, 1}}})).starts_with("wall 1 "));
    CHECK(refusal({}, {{}, {{{1, 1}, -3}}, {}}).ends_with("radius -3"));
    CHECK(refusal({}, {{}, {}, {{{1, 1}, {1, 1}, nan}}}).starts_with("box 0 "));
    CHECK(refusal({}, {}, 0).starts_with("tolerance"));
    CHECK(can_see({}, {}, {nan, 0}).outcome == SightOutcome::refused);
    CHECK(can_see({}, walls({{{nan, 0}, {1, 1}}}).obstacles(), {1, 0}).outcome == SightOutcome::refused);
}

TEST_CASE("memory is linear in the walls, and a steady frame allocates nothing") {
    Random random(4);
    Level level;
    for (int i = 0; i < 20000; ++i) { // Long walls, most of which cross.
        level.walls.push_back({{random.number(1, 9), -4}, {random.number(1, 9), 4}});
    }
    std::vector<glm::vec2> fan;
    VisiblePolygonScratch scratch;
    const AllocationWatch watch;
    REQUIRE(visible_polygon({}, level.obstacles(), {}, fan, scratch));
    REQUIRE(visible_polygon({}, level.obstacles(), {}, fan, scratch));
    CHECK(watch.peak_bytes() < 20000 * 400);
    const std::size_t before = watch.count();
    REQUIRE(visible_polygon({}, level.obstacles(), {}, fan, scratch));
    CHECK(watch.count() == before);
}
