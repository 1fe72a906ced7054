// The rasterizer against llvmpipe, which runs shaders/materials. scripts/bench holds llvmpipe to one thread.
#include "vulkan/draw.hpp"
#include "workloads/stylized_scene.hpp"

#include <sdfx/raster/compare.hpp>

namespace {

using namespace sdfx;
using glm::vec4;

vulkan::Pass material(const std::string& name, VkCullModeFlags cull) {
    const std::string text = "#include \"materials/" + name + ".hlsl\"";
    return {vulkan::compile({text, vulkan::Language::hlsl, vulkan::Stage::vertex, "vertex_main"}),
            vulkan::compile({text, vulkan::Language::hlsl, vulkan::Stage::pixel, "pixel_main"}),
            {3, 3, 4, 2},
            cull};
}

const bool added = bench::add(
    "raster/stylized scene, 1024² with 4 samples",
    [](benchmark::State& state) {
        bench::StylizedScene scene;
        constexpr int side = bench::StylizedScene::side;
        const vulkan::Device device;
        const vulkan::Target target(device, side, side, 4);
        const struct {
            glm::mat4 matrices[3];
            vec4 eye_and_handedness;
            vec4 viewport;
        } transforms{{glm::mat4(1), glm::mat4(1), scene.to_clip}, vec4(scene.camera.eye, 1), vec4(side)};
        std::array<vec4, 2 * 16 + 1> lights{
            vec4(scene.lights[0].direction, 0), vec4(scene.lights[0].color, 0),
            vec4(scene.lights[1].direction, 0), vec4(scene.lights[1].color, 0)};
        lights.back() = vec4(detail::bit_cast<float>(2));
        const vec4 outline_settings[] = {scene.outline_color,
                                         {0, bench::StylizedScene::outline_pixels, 0, 0}};
        const vulkan::Buffer uniforms[] = {device.uniform(transforms), device.uniform(scene.look),
                                           device.uniform(lights), device.uniform(outline_settings)};
        const vulkan::Texture texture = vulkan::make_texture(device, 256, 256, scene.texture.pixels);
        const vulkan::Shared<VkSampler> sampler = vulkan::make_sampler(device);

        const Mesh& mesh = scene.model.mesh;
        const vulkan::Draw surface{{{0, uniforms[0]},
                                    {1, uniforms[1]},
                                    vulkan::bind_texture(2, texture),
                                    vulkan::bind_sampler(3, sampler),
                                    vulkan::bind_texture(4, texture),
                                    {5, uniforms[2]}},
                                   {device.upload(mesh.positions), device.upload(mesh.normals),
                                    device.upload(scene.tangents), device.upload(scene.model.uvs)},
                                   device.upload(mesh.indices),
                                   static_cast<std::uint32_t>(mesh.indices.size())};
        vulkan::Draw outline = surface;
        outline.bindings = {{0, uniforms[0]}, {1, uniforms[3]}};
        vulkan::Pass passes[] = {material("stylized", VK_CULL_MODE_BACK_BIT),
                                 material("outline", VK_CULL_MODE_FRONT_BIT)};
        const auto rival = [&] {
            device.run([&](vulkan::Commands& commands) {
                target.clear(commands, scene.background);
                target.draw(commands, passes[0], surface);
                target.draw(commands, passes[1], outline);
            });
        };
        rival();
        scene.draw();
        Image ours;
        scene.framebuffer.resolve(ours);
        Comparison comparison;
        bench::succeed(sdfx::compare_images(ours, {ours.size, target.read()},
                                            {.tolerance = 3, .ignore_alpha = true}, comparison));
        if (bench::require(state, comparison.differing_pixels < side * side / 200, "the pictures differ")) {
            bench::compare(state, device.name(), bench::cost(3), [&] { scene.draw(); }, rival);
        }
    },
    11);

} // namespace
