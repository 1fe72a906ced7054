// Tunnels dug through the layers of a World.
#include "digging_game/terrain.hpp"
#include "gallery/models.hpp"

#include <sdfx/fx/lighting.hpp>
#include <sdfx/raster/draw.hpp>
#include <sdfx/sdf/primitives.hpp>

namespace sdfx::gallery {
namespace {

using glm::vec3;

void dig_tunnel(std::initializer_list<vec3> path, float radius, World& world) {
    for (const vec3* from = path.begin(); from + 1 != path.end(); ++from) {
        const auto brush = [&](auto p) {
            return sdfx::capsule(p, from[0], from[1], radius) + 0.35f * sdfx::gradient_noise(p * 0.7f);
        };
        require(world
                    .dig(brush, Bounds{glm::min(from[0], from[1]), glm::max(from[0], from[1])}.expanded(
                                    radius + 0.4f))
                    .status);
    }
}

Image draw_tunnels(const Frame& frame) {
    World world({.spacing = 0.16f});
    game::make_terrain({{-14, -12.5f, -9}, {14, 5, 9}}, world);
    dig_tunnel({{-9, 2, 1},
                {-9.5f, -1, 7},
                {-7, -4, 8.8f},
                {-2, -5.5f, 9},
                {3, -4, 8.8f},
                {8, -5.5f, 8.6f},
                {13.5f, -7, 7},
                {14, -5, 1},
                {14, -2, -4},
                {9, 2, -4}},
               1.35f, world);
    dig_tunnel({{-2, -5.5f, 9}, {-4.5f, -8.5f, 8.8f}, {-10, -9, 8.6f}}, 1.1f, world);
    dig_tunnel({{2.5f, -8.6f, 8.6f}, {5, -9.5f, 8}}, 2.3f, world);
    dig_tunnel({{3, -4, 8.8f}, {2.5f, 2, 2}}, 1.2f, world);

    const glm::mat4 view_projection =
        Camera{.eye = {27, 16, 44}, .target = {0, -5, 0}, .fov_degrees = 29}.view_projection(frame.size);
    const vec3 sun = glm::normalize(vec3(0.1f, 0.75f, 0.65f));
    Framebuffer framebuffer = backdrop(frame, {0.3f, 0.45f, 0.7f}, {0.06f, 0.12f, 0.28f});
    for (const glm::ivec3& chunk : world.remesh(frame.loop).changed) {
        const ChunkMesh& mesh = *world.mesh(chunk);
        const auto vertex_shader = [&](std::uint32_t i) {
            const vec3 p = mesh.positions[i] + vec3(world.chunk_origin(chunk));
            // How much air there is a step toward the sun stands in for a shadow.
            const float open =
                sdfx::smoothstep(-0.6f, 0.6f, world.distance(p + mesh.normals[i] * 0.5f + sun * 1.2f));
            const float light =
                0.1f + (0.25f + open) * sdfx::square(sdfx::half_lambert(mesh.normals[i], sun));
            const float grain = 1 + 0.3f * sdfx::gradient_noise(p * vec3(0.5f, 2.5f, 0.5f));
            return RasterVertex{.clip = view_projection * glm::vec4(p, 1),
                                .color = {game::material_colors[mesh.materials[i]] * (light * grain), 1}};
        };
        require(sdfx::draw_triangles(
            mesh.positions.size(), mesh.indices, vertex_shader, [](const Fragment<>& in) { return in.color; },
            {}, framebuffer, frame.loop));
    }
    return resolved(framebuffer, frame);
}

const bool added =
    add({.name = "tunnels", .summary = "Tunnels through a World's layers of material", .draw = draw_tunnels});

} // namespace
} // namespace sdfx::gallery
