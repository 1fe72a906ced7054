// Digs spheres out of a box and draws the result, all on the GPU. Only the picture comes back, and it is
// compared with the CPU's.
#include "vulkan/draw.hpp"
#include "vulkan_digging/digger.hpp"

#include <sdfx/fx/lighting.hpp>
#include <sdfx/grid/brush.hpp>
#include <sdfx/grid/sample.hpp>
#include <sdfx/io/png.hpp>
#include <sdfx/mesh/surface_nets.hpp>
#include <sdfx/raster/camera.hpp>
#include <sdfx/raster/compare.hpp>
#include <sdfx/raster/draw.hpp>
#include <sdfx/sdf/primitives.hpp>

#include <CLI/CLI.hpp>

namespace {

using namespace sdfx;

const vulkan::DiggerSettings settings{.size = {83, 67, 83},
                                      .spacing = 0.03f,
                                      .origin = {-1.23f, -1, -1.23f},
                                      .vertex_room = 60'000,
                                      .index_room = 360'000};
const glm::vec3 half_size(1, 0.75f, 1);
const glm::vec4 spheres[] = {{0.85f, 0.7f, 0.85f, 0.7f},
                             {0.35f, 0.25f, 0.5f, 0.48f},
                             {-0.45f, 0.85f, 0.35f, 0.38f},
                             {-0.5f, -0.2f, 1.05f, 0.36f},
                             {1.05f, -0.1f, -0.35f, 0.42f}};
const glm::ivec2 picture_size(640, 480);
const glm::vec4 background(0.014f, 0.017f, 0.026f, 1);

/// The cbuffer of draw.hlsl.
struct Look {
    glm::mat4 world_to_clip = Camera{.eye = {2.7f, 2.9f, 3.7f}}.view_projection(picture_size);
    glm::vec3 color{1, 0.05f, 0.03f};
    std::uint32_t flat_normals = 0;
    glm::vec3 to_light{-0.48f, 0.8f, 0.36f};
};

void require(const Status& status) {
    if (!status) {
        throw std::runtime_error(status.message());
    }
}

Image draw_on_gpu(const vulkan::Device& device, const Look& look) {
    vulkan::Digger digger(device, settings, NormalMode::accumulated);
    const std::string source = "#include \"kernels/draw.hlsl\"";
    vulkan::Pass pass{
        vulkan::compile({.text = source, .stage = vulkan::Stage::vertex, .entry = "vertex_main"}),
        vulkan::compile({.text = source, .stage = vulkan::Stage::pixel, .entry = "pixel_main"})};
    const vulkan::Buffer constants = device.uniform(look);
    const vulkan::Target target(device, static_cast<std::uint32_t>(picture_size.x),
                                static_cast<std::uint32_t>(picture_size.y), 4);
    device.run([&](vulkan::Commands& commands) {
        digger.fill_box(commands, half_size);
        for (const glm::vec4& sphere : spheres) {
            digger.dig_sphere(commands, glm::vec3(sphere), sphere.w);
        }
        digger.mesh(commands);
        target.clear(commands, background);
        target.draw(commands, pass,
                    {.bindings = {{0, constants}, {1, digger.positions}, {2, digger.normals}},
                     .indices = digger.indices,
                     .arguments = digger.arguments});
    });
    return {picture_size, target.read()};
}

Image draw_on_cpu(const Look& look) {
    Grid grid;
    require(make_grid({.size = settings.size, .origin = settings.origin, .spacing = settings.spacing}, grid));
    require(sample_field([](auto p) { return sdfx::box(p, half_size); }, grid));
    for (const glm::vec4& sphere : spheres) {
        require(dig_sphere(grid, glm::vec3(sphere), sphere.w).status);
    }
    Mesh mesh;
    require(surface_nets(
        grid, {.normals = look.flat_normals != 0 ? NormalMode::flat : NormalMode::accumulated}, mesh));
    Framebuffer framebuffer;
    require(framebuffer.clear({.size = picture_size, .color = background}));
    const auto shader = [&](const Fragment<>& in) {
        return glm::vec4(look.color * half_lambert(sdfx::normalize(in.normal), look.to_light), 1);
    };
    require(draw_mesh(mesh, look.world_to_clip, shader, {}, framebuffer));
    Image image;
    framebuffer.resolve(image);
    return image;
}

} // namespace

int main(int argc, char** argv) {
    std::string path = "vulkan_digging.png";
    bool flat = false;
    CLI::App app("Digs and draws on the GPU, and compares the picture with the CPU's.");
    app.add_option("--out", path, "The PNG to write")->capture_default_str();
    app.add_flag("--flat", flat, "Shade with flat normals");
    CLI11_PARSE(app, argc, argv);
    try {
        const vulkan::Device device;
        const Look look{.flat_normals = flat ? 1U : 0U};
        const Image image = draw_on_gpu(device, look);
        require(write_png(path.c_str(), image));
        // A near tie between a quad's diagonals may go either way, and drivers differ at edges.
        Comparison comparison;
        require(compare_images(draw_on_cpu(look), image, {.tolerance = 3, .allowed_fraction = 0.002f},
                               comparison));
        std::printf("Wrote %s on %s. %zu pixels differ from the CPU's.\n", path.c_str(),
                    device.name().c_str(), comparison.differing_pixels);
        return comparison.matches ? 0 : 1;
    } catch (const vulkan::Unavailable& reason) {
        std::fprintf(stderr, "Cannot run shaders: %s\n", reason.what());
        return 77;
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "vulkan_digging: %s\n", failure.what());
        return 1;
    }
}
