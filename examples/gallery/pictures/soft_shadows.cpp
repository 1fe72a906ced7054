// Three round lights among 2D shapes.
#include "gallery/models.hpp"

#include <sdfx/field/shadow.hpp>
#include <sdfx/fx/contour.hpp>
#include <sdfx/raster/canvas.hpp>
#include <sdfx/sdf/arcs.hpp>
#include <sdfx/sdf/combine.hpp>
#include <sdfx/sdf/polygons.hpp>

namespace sdfx::gallery {
namespace {

using glm::vec2;
using glm::vec3;

const auto shapes = [](auto p) {
    return sdfx::merge(
        sdfx::hexagon(p, 0.42f), sdfx::circle(p - vec2(-2.4f, -1.1f), 0.3f),
        sdfx::heart(p - vec2(2.5f, 1.05f), 0.36f),
        sdfx::round_rectangle(sdfx::rotate_z(p - vec2(2.2f, -1.15f), 0.6f), {0.5f, 0.14f}, 0.08f),
        sdfx::moon(p - vec2(-2.2f, 1.15f), 0.42f, 0.35f, 0.22f));
};

Image draw_soft_shadows(const Frame& frame) {
    const CanvasSettings canvas{.size = frame.size, .height = 4.4f};
    const vec3 colors[] = {{1, 0.3f, 0.08f}, {0.08f, 0.45f, 1}, {0.25f, 0.8f, 0.3f}};
    const auto shader = [&](auto p) {
        Vec3<Pack> color(vec3(0.003f, 0.004f, 0.008f));
        for (int i = 0; i < 3; ++i) {
            const float angle = frame.time + two_pi * static_cast<float>(i) / 3;
            const vec2 light(1.45f * std::cos(angle), 1.2f * std::sin(angle));
            const Pack reach = sdfx::length(p - light);
            const Pack lit = sdfx::soft_shadow(
                shapes, p, light, {.light_radius = 0.25f, .cast = {.tolerance = 1e-3f, .max_slope = 1}});
            color += colors[i] * (lit * 0.22f / (0.12f + reach * reach)) +
                     sdfx::fill_coverage(reach - 0.08f, 0.04f);
        }
        color = sdfx::mix(color, vec3(0.75f, 0.78f, 0.85f),
                          sdfx::fill_coverage(shapes(p) - 0.01f, canvas.pixel_width()));
        return Vec4<Pack>(sdfx::mix(color, vec3(0.015f, 0.02f, 0.035f),
                                    sdfx::fill_coverage(shapes(p) + 0.015f, canvas.pixel_width())),
                          1);
    };
    Image image;
    require(sdfx::draw_canvas(shader, canvas, image, frame.loop));
    return image;
}

const bool added = add({.name = "soft_shadows",
                        .summary = "Soft shadows from a 2D field",
                        .draw = draw_soft_shadows,
                        .still_time = 0.9f,
                        .period = two_pi});

} // namespace
} // namespace sdfx::gallery
