#include "gallery/models.hpp"

#include <sdfx/mesh/mesh_field.hpp>
#include <sdfx/raster/draw.hpp>
#include <sdfx/sdf/combine.hpp>
#include <sdfx/sdf/conics.hpp>
#include <sdfx/sdf/polyhedra.hpp>
#include <sdfx/sdf/revolved.hpp>

namespace sdfx::gallery {
namespace {

using glm::vec3;

const auto robot_field = [](const auto& point) {
    const auto p = sdfx::mirror(point, {1, 0, 0});
    const auto visor = sdfx::round_box(p - vec3(0, 1.5f, 0.4f), {0.36f, 0.17f, 0.12f}, 0.11f);
    const auto head = sdfx::round_subtract(sdfx::round_box(p - vec3(0, 1.5f, 0), {0.5f, 0.33f, 0.36f}, 0.22f),
                                           visor, 0.03f);
    const auto eye = sdfx::sphere(p - vec3(0.17f, 1.5f, 0.26f), 0.09f);
    const auto ear = sdfx::capsule(p, {0, 1.5f, 0}, {0.48f, 1.5f, 0}, 0.12f);
    const auto antenna = sdfx::merge(sdfx::capsule(p, {0, 1.8f, 0}, {0, 2, 0}, 0.025f),
                                     sdfx::sphere(p - vec3(0, 2.04f, 0), 0.07f));
    const auto body = sdfx::round_cone(p, {0, 0.66f, 0}, {0, 0.9f, 0}, 0.38f, 0.3f);
    const auto arm = sdfx::round_cone(p, {0.34f, 1, 0}, {0.68f, 0.66f, 0.1f}, 0.08f, 0.13f);
    const auto leg = sdfx::round_merge(
        sdfx::capsule(p, {0.18f, 0.5f, 0}, {0.22f, 0.14f, 0}, 0.1f),
        sdfx::round_box(p - vec3(0.23f, 0.08f, 0.06f), {0.14f, 0.08f, 0.21f}, 0.07f), 0.05f);
    return sdfx::round_merge(sdfx::merge(head, eye, ear, antenna),
                             sdfx::round_merge(body, sdfx::merge(arm, leg), 0.06f), 0.03f);
};

const auto teapot_field = [](const auto& p) {
    const auto belly =
        sdfx::smooth_intersect(sdfx::ellipsoid_bound(p - vec3(0, 0.6f, 0), {1, 0.78f, 1}), -p.y, 0.1f);
    const auto rim = sdfx::torus(p - vec3(0, 1.25f, 0), 0.52f, 0.05f);
    const auto knob = sdfx::round_cone(p, {0, 1.3f, 0}, {0, 1.55f, 0}, 0.04f, 0.13f);
    const auto handle = sdfx::torus(sdfx::rotate_x(p - vec3(-1.05f, 0.72f, 0), pi / 2), 0.37f, 0.075f);
    const auto curve = sdfx::quadratic_bezier(sdfx::xy(p), {0.7f, 0.4f}, {1.3f, 0.4f}, {1.45f, 1.25f}, 0);
    const auto pipe =
        sdfx::length(sdfx::make_vec(curve, p.z)) - sdfx::mix(0.21f, 0.09f, sdfx::smoothstep(0.2f, 1.3f, p.y));
    const auto spout =
        sdfx::smooth_intersect(pipe, sdfx::max(p.y - 1.17f, sdfx::min(p.y - 1, -pipe - 0.04f)), 0.03f);
    return sdfx::smooth_merge(sdfx::smooth_merge(belly, sdfx::merge(rim, knob), 0.04f),
                              sdfx::merge(handle, spout), 0.12f);
};

/// A box blur of `radius` along x, written transposed so that a second call blurs along y.
Image blurred_and_turned(const Image& image, int radius) {
    Image turned{{image.size.y, image.size.x}, image.pixels};
    for (int y = 0; y < image.size.y; ++y) {
        glm::vec4 sum(0);
        for (int x = -radius; x < image.size.x; ++x) {
            sum += x + radius < image.size.x ? image.at(x + radius, y) : glm::vec4(0);
            sum -= x > radius ? image.at(x - radius - 1, y) : glm::vec4(0);
            if (x >= 0) {
                turned.at(y, x) = sum / static_cast<float>(2 * radius + 1);
            }
        }
    }
    return turned;
}

} // namespace

const Mesh& robot() {
    static const Mesh mesh = mesh_of(robot_field, 0.0125f);
    return mesh;
}

const Mesh& teapot() {
    static const Mesh mesh = mesh_of(teapot_field, 0.018f);
    return mesh;
}

Mesh mesh_of(const AnyField& field, float spacing) {
    Mesh mesh;
    require(sdfx::mesh_field(field, {.bounds = Bounds{vec3(-5.01f), vec3(5)}, .spacing = spacing}, mesh));
    return mesh;
}

Mesh floor_mesh(float half_size) {
    const float s = half_size;
    return {{{-s, 0, s}, {s, 0, s}, {s, 0, -s}, {-s, 0, -s}},
            std::vector<vec3>(4, {0, 1, 0}),
            {0, 1, 2, 0, 2, 3}};
}

Framebuffer backdrop(const Frame& frame, const vec3& inner, const vec3& outer) {
    Framebuffer framebuffer;
    require(framebuffer.clear({.size = frame.size}));
    const Mesh screen{{{-1, -1, 0}, {3, -1, 0}, {-1, 3, 0}}, {}, {0, 1, 2}};
    const auto glow = [&](const Fragment<>& in) {
        return glm::vec4(sdfx::mix(inner, outer, sdfx::smoothstep(0, 1.4f, sdfx::length(in.position))), 1);
    };
    require(sdfx::draw_mesh(screen, glm::mat4(1), glow, {.depth_write = false}, framebuffer, frame.loop));
    return framebuffer;
}

Image resolved(const Framebuffer& framebuffer, const Frame& frame) {
    Image image;
    framebuffer.resolve(image, frame.loop);
    return image;
}

void add_bloom(Image& image) {
    Image glow = image;
    for (glm::vec4& pixel : glow.pixels) {
        pixel = sdfx::max(pixel - 1.0f, 0);
    }
    for (int pass = 0; pass < 6; ++pass) {
        glow = blurred_and_turned(glow, 1 + image.size.y / 50);
    }
    for (std::size_t i = 0; i < glow.pixels.size(); ++i) {
        image.pixels[i] += 0.7f * glow.pixels[i];
    }
}

} // namespace sdfx::gallery
