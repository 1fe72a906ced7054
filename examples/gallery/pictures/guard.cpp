// A guard who turns among obstacles, with the debug view of range and edge rays.
#include "gallery/models.hpp"

#include <sdfx/fx/cone.hpp>
#include <sdfx/fx/contour.hpp>
#include <sdfx/fx/tiles.hpp>
#include <sdfx/raster/canvas.hpp>
#include <sdfx/sdf/polygons.hpp>
#include <sdfx/sight/can_see.hpp>
#include <sdfx/sight/depths.hpp>

namespace sdfx::gallery {
namespace {

using glm::vec2;
using glm::vec3;

const Wall walls[] = {{{-6, 3.2f}, {-2.6f, 3.2f}},
                      {{-2.6f, 3.2f}, {-2.6f, 4.6f}},
                      {{2.6f, -3.4f}, {5.4f, -1.9f}},
                      {{-5.6f, -1}, {-5.6f, -3.6f}}};
const CircleObstacle columns[] = {
    {{0.6f, 1.9f}, 0.4f}, {{2.6f, 0.6f}, 0.3f}, {{-4.2f, 0.9f}, 0.55f}, {{5.8f, 3.2f}, 0.6f}};
const BoxObstacle crates[] = {{{1.4f, -1.35f}, {0.5f, 0.5f}, 0.4f},
                              {{3.4f, 3}, {0.9f, 0.35f}, -0.6f},
                              {{-2.4f, -3.2f}, {0.9f, 0.45f}, 0.1f}};
const vec2 intruders[] = {{3.3f, 1.7f}, {3.2f, -1.75f}, {1.7f, 3.3f}, {-4.4f, -2.2f}};

float to_obstacles(vec2 p) {
    float distance = 99;
    for (const Wall& wall : walls) {
        distance = sdfx::min(distance, sdfx::segment(p, wall.a, wall.b, 0.07f));
    }
    for (const CircleObstacle& column : columns) {
        distance = sdfx::min(distance, sdfx::circle(p - column.center, column.radius));
    }
    for (const BoxObstacle& crate : crates) {
        distance = sdfx::min(
            distance, sdfx::rectangle(sdfx::rotate_z(p - crate.center, crate.rotation), crate.half_size));
    }
    return distance;
}

Image draw_guard(const Frame& frame) {
    const Viewer guard =
        sdfx::turned({.eye = {-1.6f, -0.3f}, .angle_degrees = 84, .range = 7.6f}, frame.time);
    const Obstacles obstacles{walls, columns, crates};
    std::vector<float> depths(1024);
    require(sdfx::sight_depths(guard, obstacles, depths));
    const ViewEdges edges = sdfx::view_edges(guard);
    std::vector<vec3> marks;
    for (const vec2& intruder : intruders) {
        marks.push_back(sdfx::can_see(guard, obstacles, intruder) ? vec3(1, 0.04f, 0.03f)
                                                                  : vec3(0.05f, 0.6f, 0.35f));
    }

    const CanvasSettings canvas{.size = frame.size, .height = 9.6f};
    const ConeSettings look{.angle_degrees = guard.angle_degrees,
                            .far_hardness = 0.1f,
                            .range_hardness = 1.5f,
                            .range_step = 0.06f,
                            .source_whiteness = 0.35f,
                            .color = {1, 0.5f, 0.04f, 0.8f}};
    const auto shader = [&](vec2 p) {
        const float solid = to_obstacles(p);
        vec3 color = vec3(0.016f, 0.024f, 0.045f) *
                     (0.6f + 0.4f * sdfx::smoothstep(0, 0.07f, sdfx::square_tile(p, 1.25f).edge));
        const auto paint = [&](float distance, const vec3& ink) {
            color = sdfx::mix(color, ink, sdfx::fill_coverage(distance, canvas.pixel_width()));
        };

        const vec2 uv = sdfx::cone_uv(p, guard.eye, guard.facing, guard.range);
        const glm::vec4 cone = sdfx::cone_of_sight(
            uv, depths[static_cast<std::size_t>(sdfx::cone_bin(uv, guard.angle_degrees, 1024))], look);
        color = sdfx::mix(color, vec3(cone), cone.w) * (0.5f + 0.5f * sdfx::smoothstep(0, 0.25f, solid));
        paint(sdfx::polyline(p, {edges.left, guard.eye, edges.right}, 0.012f), {0.2f, 0.6f, 0.9f});
        paint(std::abs(sdfx::circle(p - guard.eye, guard.range)) - 0.012f, {0.2f, 0.6f, 0.9f});
        paint(solid, {0.35f, 0.42f, 0.55f});
        paint(solid + 0.05f, {0.08f, 0.11f, 0.18f});
        for (std::size_t i = 0; i < marks.size(); ++i) {
            paint(sdfx::circle(p - intruders[i], 0.21f), vec3(0.9f));
            paint(sdfx::circle(p - intruders[i], 0.17f), marks[i]);
        }
        paint(sdfx::circle(p - guard.eye, 0.3f), vec3(0.9f));
        paint(sdfx::arrow(p - guard.eye, -0.17f * guard.facing, 0.22f * guard.facing, 0.04f, 0.15f, 0.22f),
              {0.01f, 0.02f, 0.06f});
        return glm::vec4(color, 1);
    };
    Image image;
    require(sdfx::draw_canvas(shader, canvas, image, frame.loop));
    return image;
}

const bool added = add({.name = "guard",
                        .summary = "A turning guard's cone of sight; red marks are seen",
                        .draw = draw_guard,
                        .still_time = 0.22f,
                        .period = two_pi});

} // namespace
} // namespace sdfx::gallery
