// The stylized material with two lights, two textures and an outline, on csg20 at 96^3.
#pragma once

#include "harness/contest.hpp"
#include "workloads/workloads.hpp"

#include <sdfx/fx/outline.hpp>
#include <sdfx/fx/stylized.hpp>
#include <sdfx/mesh/mesh_field.hpp>
#include <sdfx/mesh/tangents.hpp>
#include <sdfx/mesh/uv.hpp>
#include <sdfx/raster/camera.hpp>
#include <sdfx/raster/canvas.hpp>
#include <sdfx/raster/draw.hpp>
#include <sdfx/raster/texture.hpp>

namespace sdfx::bench {

struct StylizedScene {
    StylizedScene() {
        Mesh mesh;
        succeed(sdfx::mesh_field(Csg20{}, {.spacing = cube_of(96).spacing}, mesh));
        succeed(sdfx::project_uvs(mesh, {}, model));
        succeed(sdfx::compute_tangents(model.mesh, model.uvs, tangents));
        const auto waves = [](glm::vec2 p) { return glm::vec4(0.5f + 0.2f * sdfx::sin(p * pi), 1, 1); };
        succeed(sdfx::draw_canvas(waves, {.size = {256, 256}}, texture));
    }

    void draw(ParallelLoop loop = {}) {
        const Mesh& mesh = model.mesh;
        const auto surface_vertex = [&](std::uint32_t i) {
            return RasterVertex{to_clip * glm::vec4(mesh.positions[i], 1), mesh.positions[i], mesh.normals[i],
                                tangents[i], model.uvs[i]};
        };
        const auto surface_pixel = [&](const auto& in) {
            const auto normal = sdfx::mapped_normal(in.normal, in.tangent,
                                                    sdfx::xyz(sdfx::sample_texture(normal_map, in.uv)), 0.5f);
            return sdfx::stylized_color(sdfx::sample_texture(texture, in.uv), normal,
                                        sdfx::normalize(camera.eye - in.position), lights, look);
        };
        const auto outline_vertex = [&](std::uint32_t i) {
            return RasterVertex{sdfx::outline_clip_position(to_clip * glm::vec4(mesh.positions[i], 1),
                                                            to_clip * glm::vec4(mesh.normals[i], 0),
                                                            outline_pixels, glm::vec2(side))};
        };
        const auto outline_pixel = [&](const Fragment<>&) { return outline_color; };
        succeed(framebuffer.clear({.size = {side, side}, .color = background}));
        succeed(sdfx::draw_triangles(mesh.positions.size(), mesh.indices, surface_vertex, surface_pixel, {},
                                     framebuffer, loop));
        succeed(sdfx::draw_triangles(mesh.positions.size(), mesh.indices, outline_vertex, outline_pixel,
                                     {.cull = Cull::front}, framebuffer, loop));
    }

    static constexpr int side = 1024;
    static constexpr float outline_pixels = 4;
    glm::vec4 outline_color{0, 0, 0, 1};
    glm::vec4 background{0.5f, 0.3f, 0.2f, 1};
    Camera camera{.eye = {1, 1.2f, 2.4f}};
    glm::mat4 to_clip = camera.view_projection({side, side});
    DirectionalLight lights[2] = {{{0, 0.8f, 0.6f}, glm::vec3(1)}, {{1, 0, 0}, {0.1f, 0.3f, 1}}};
    StylizedSettings look;
    UvMesh model;
    std::vector<glm::vec4> tangents;
    Image texture;
    const Image& normal_map = texture;
    Framebuffer framebuffer;
};

} // namespace sdfx::bench
