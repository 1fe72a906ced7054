// A still life drawn with ray casts, soft shadows and ambient occlusion alone.
#include "gallery/models.hpp"

#include <sdfx/field/any_field.hpp>
#include <sdfx/field/cast.hpp>
#include <sdfx/field/shadow.hpp>
#include <sdfx/fx/hexagon.hpp>
#include <sdfx/fx/lighting.hpp>
#include <sdfx/sdf/lattices.hpp>
#include <sdfx/sdf/polyhedra.hpp>
#include <sdfx/sdf/revolved.hpp>
#include <sdfx/sdf/seams.hpp>

namespace sdfx::gallery {
namespace {

using glm::vec3;

constexpr CastSettings marching{.tolerance = 5e-4f, .max_steps = 300, .max_slope = 1.42f};

const auto lattice_ball = [](auto p) {
    const auto q = p - vec3(0, 1.3f, 0);
    return sdfx::smooth_intersect(sdfx::shell(sdfx::sphere(q, 0.85f), 0.3f),
                                  sdfx::shell(sdfx::gyroid(q, 0.8f), 0.06f), 0.04f);
};

const auto ornaments = [](auto p) {
    const auto chain = sdfx::rotate_y(p - vec3(1.7f, 0.27f, 1.3f), 0.5f);
    return sdfx::merge(sdfx::dodecahedron(sdfx::rotate_z(p - vec3(-2.1f, 0.46f, 0.9f), 0.5536f), 0.55f) -
                           0.02f,
                       sdfx::link(sdfx::rotate_x(chain, 0.8f), 0.25f, 0.085f, 0.2f),
                       sdfx::link(sdfx::rotate_x(chain - vec3(0.68f, 0, 0), -0.8f), 0.25f, 0.085f, 0.2f));
};

const auto stonework = [](auto p) {
    const auto plinth = sdfx::stairs_merge(p.y, sdfx::cylinder(p, 0.8f, 0.33f), 0.33f, 2);
    const auto frame =
        sdfx::box_frame(sdfx::rotate_y(p - vec3(2.3f, 0.62f, -1), 0.3f), vec3(0.6f), 0.12f) - 0.02f;
    return sdfx::merge(plinth, frame,
                       sdfx::round_cone(p, {-2, 0.45f, -1.4f}, {-2, 1.4f, -1.4f}, 0.45f, 0.15f));
};

const AnyField& still_life() {
    static const AnyField field = [](auto p) {
        return sdfx::merge(lattice_ball(p), ornaments(p), stonework(p));
    };
    return field;
}

Vec3<Pack> shade(const Vec3<Pack>& p, const Vec3<Pack>& normal, const vec3& eye) {
    const vec3 sun = glm::normalize(vec3(-0.6f, 0.7f, 0.35f));
    const Vec3<Pack> floor =
        vec3(0.42f, 0.4f, 0.38f) *
        (0.75f + 0.25f * sdfx::smoothstep(0.01f, 0.07f, sdfx::hex_tile(sdfx::xz(p), 1.3f).edge));
    Vec3<Pack> albedo = sdfx::select(p.y < 0.003f, floor, vec3(0.6f, 0.57f, 0.52f));
    albedo = sdfx::select(lattice_ball(p) < 0.002f, vec3(0.85f, 0.2f, 0.04f),
                          sdfx::select(ornaments(p) < 0.002f, vec3(0.03f, 0.3f, 0.5f), albedo));
    const Pack lit = sdfx::soft_shadow(still_life(), p + normal * 0.004f, p + sun * 5.0f,
                                       {.light_radius = 0.35f, .cast = marching});
    const Pack open = sdfx::ambient_occlusion(still_life(), p, normal, {.radius = 0.4f, .cast = marching});
    const Vec3<Pack> light = vec3(1.35f, 1.1f, 0.8f) * (lit * sdfx::lambert(normal, sun)) +
                             vec3(0.25f, 0.35f, 0.55f) * (open * (0.65f + 0.35f * normal.y));
    return albedo * light + 0.3f * lit * sdfx::phong_specular(normal, sun, sdfx::normalize(eye - p), 2);
}

Image draw_ray_marched(const Frame& frame) {
    const vec3 eye(7 * std::sin(frame.time), 3.6f, 7 * std::cos(frame.time));
    const glm::mat3 to_world = glm::transpose(glm::mat3(Camera{.eye = eye, .target = {0, 0.65f, 0}}.view()));
    const glm::vec2 size(frame.size);
    Image image{frame.size, std::vector<glm::vec4>(detail::pixel_count(frame.size), {0, 0, 0, 1})};
    // Four rays a pixel, so that each pack covers a few neighboring pixels.
    const std::size_t rays =
        (4 * static_cast<std::size_t>(frame.size.x) + lane_count - 1) / lane_count * lane_count;
    frame.loop.for_each(static_cast<std::size_t>(frame.size.y), [&](std::size_t row, std::size_t /*worker*/) {
        constexpr float offsets[4][2] = {
            {0.375f, 0.125f}, {0.875f, 0.375f}, {0.125f, 0.625f}, {0.625f, 0.875f}};
        std::vector<vec3> directions(rays);
        for (std::size_t i = 0; i < rays; ++i) {
            const glm::vec2 at =
                glm::vec2(i >> 2U, row) + glm::vec2(offsets[i % 4][0], offsets[i % 4][1]) - size / 2.0f;
            directions[i] = to_world * vec3(at.x, -at.y, -1.8f * size.y);
        }
        std::vector<Cast> casts(rays);
        require(sdfx::raycast(still_life(), std::vector<vec3>(rays, eye), directions, 40, marching, casts));
        for (std::size_t first = 0; first < rays; first += lane_count) {
            vec3 points[3][lane_count];
            for (std::size_t lane = 0; lane < lane_count; ++lane) {
                points[0][lane] = casts[first + lane]->position;
                points[1][lane] = casts[first + lane]->normal;
            }
            const Vec3<Pack> p = detail::load_points(points[0]);
            const Vec3<Pack> color =
                sdfx::mix(shade(p, detail::load_points(points[1]), eye), vec3(0.03f, 0.04f, 0.07f),
                          sdfx::smoothstep(2.5f, 9, sdfx::length(p)));
            detail::store_some_points(color, lane_count, points[2]);
            for (std::size_t i = first;
                 i < first + lane_count && i < 4 * static_cast<std::size_t>(frame.size.x); ++i) {
                image.at(static_cast<int>(i / 4), static_cast<int>(row)) +=
                    glm::vec4(points[2][i - first] / 4.0f, 0);
            }
        }
    });
    return image;
}

const bool added = add({.name = "ray_marched",
                        .summary = "A scene drawn with ray casts, shadows and occlusion",
                        .draw = draw_ray_marched,
                        .period = two_pi});

} // namespace
} // namespace sdfx::gallery
