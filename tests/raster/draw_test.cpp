#include <sdfx/core/thread_pool.hpp>
#include <sdfx/raster/canvas.hpp>
#include <sdfx/raster/preview.hpp>
#include <sdfx/raster/texture.hpp>

#include "support/allocations.hpp"
#include "support/awkward.hpp"
#include "support/random.hpp"

#include <doctest/doctest.h>

#include <numeric>

namespace {

using sdfx::Blend;
using sdfx::Cull;
using sdfx::DepthTest;
using sdfx::Fragment;
using sdfx::Image;
using sdfx::RasterVertex;
using Vertices = std::vector<RasterVertex>;

const auto vertex_color = [](const auto& in) { return in.color; };
const sdfx::DrawSettings counting{
    .cull = Cull::none, .depth_test = DepthTest::always, .blend = Blend::additive};

/// A framebuffer that starts transparent black, and takes lists of unshared vertices.
struct Target {
    sdfx::Framebuffer framebuffer;

    Target(glm::ivec2 size, int samples) {
        REQUIRE(framebuffer.clear({.size = size, .samples = samples, .color = glm::vec4(0)}));
    }

    template <class Shader = decltype(vertex_color)>
    Image draw(const Vertices& vertices, const sdfx::DrawSettings& settings = {}, const Shader& shader = {},
               sdfx::ParallelLoop loop = {}) {
        std::vector<std::uint32_t> indices(vertices.size());
        std::iota(indices.begin(), indices.end(), 0U);
        REQUIRE(sdfx::draw_triangles(
            vertices.size(), indices, [&](std::uint32_t i) { return vertices[i]; }, shader, settings,
            framebuffer, loop));
        Image image;
        framebuffer.resolve(image, loop);
        return image;
    }
};

/// Two front faces between corners in clip space.
Vertices quad(glm::vec4 color, float depth = 0.5f, glm::vec2 low = glm::vec2(-1),
              glm::vec2 high = glm::vec2(1)) {
    Vertices vertices;
    for (const glm::vec2 p : {low, {high.x, low.y}, high, low, high, {low.x, high.y}}) {
        vertices.push_back({.clip = {p, depth, 1}, .uv = p, .color = color});
    }
    return vertices;
}

Vertices operator+(Vertices a, const Vertices& b) {
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

bool is_all(const Image& image, glm::vec4 color) {
    return std::all_of(image.pixels.begin(), image.pixels.end(),
                       [&](glm::vec4 pixel) { return pixel == color; });
}

const glm::vec4 red(1, 0, 0, 1);
const glm::vec4 green(0, 1, 0, 1);

} // namespace

TEST_CASE("a half-transparent quad over 4 x 4 pixels draws each pixel once") {
    for (const int samples : {1, 4}) {
        CHECK(is_all(Target({4, 4}, samples)
                         .draw(quad({1, 1, 1, 0.5f}), {.depth_write = false, .blend = Blend::alpha}),
                     glm::vec4(0.5f)));
    }
}

TEST_CASE("a pixel center on an edge belongs to top and left edges only") {
    const Image image = Target({4, 4}, 1).draw(quad(red, 0.5f, {-0.75f, -0.25f}, {0.25f, 0.75f}));
    for (int i = 0; i < 16; ++i) {
        CHECK(image.at(i % 4, i / 4).x == (i % 4 < 2 && i / 4 < 2 ? 1 : 0));
    }
}

TEST_CASE("a sheet of triangles covers every sample once, however it is clipped") {
    sdfx::test::Random random(1);
    for (int round = 0; round < 120; ++round) {
        const int cells = round % 3 == 0 ? 2 : round % 3 == 1 ? 7 : 40;
        const float reach = round % 4 == 3 ? 3000.0f : round % 4 == 2 ? 9.0f : 2.0f;
        std::vector<glm::vec4> lattice;
        for (int y = 0; y <= cells; ++y) {
            for (int x = 0; x <= cells; ++x) {
                glm::vec2 p =
                    ((glm::vec2(x, y) + random.vec2(-0.15f, 0.15f)) * (2 / static_cast<float>(cells)) -
                     1.0f) *
                    reach;
                p = round % 4 == 0 ? glm::floor(p * 64.0f) / 64.0f : p; // Right on pixel centers.
                lattice.push_back(glm::vec4(p, 0.5f, 1) * static_cast<float>(1 << random.integer(0, 4)));
            }
        }
        Vertices vertices;
        for (int cell = 0; cell < cells * cells; ++cell) {
            for (const int corner : {0, 1, cells + 2, 0, cells + 2, cells + 1}) {
                const int index = cell + cell / cells + corner;
                vertices.push_back({.clip = lattice[static_cast<std::size_t>(index)]});
            }
        }
        CAPTURE(round);
        CHECK(is_all(Target(round % 4 == 0 ? glm::ivec2(64) : glm::ivec2(71, 45), round % 5 < 2 ? 1 : 4)
                         .draw(vertices, counting),
                     glm::vec4(1)));
    }
}

TEST_CASE("coverage, clipping, depth and perspective agree with casting rays") {
    sdfx::test::Random random(2);
    const sdfx::Camera camera{
        .eye = {0, 0, 0}, .target = {0, 0, -1}, .fov_degrees = 90, .near_distance = 0.5f, .far_distance = 4};
    const glm::ivec2 size(48, 48);
    int hits = 0;
    for (int round = 0; round < 40; ++round) {
        Vertices vertices;
        for (int i = 0; i < 12; ++i) {
            const glm::vec3 p = random.vec3(-4, 4) - glm::vec3(0, 0, 2);
            vertices.push_back({.clip = camera.view_projection(size) * glm::vec4(p, 1), .color = {p, 1}});
        }
        const Image image = Target(size, 1).draw(vertices, {.cull = Cull::none});
        int wrong = 0;
        for (int pixel = 0; pixel < size.x * size.y; ++pixel) {
            const glm::vec3 ray(sdfx::CanvasSettings{.size = size}.point(pixel % size.x, pixel / size.x), -1);
            glm::vec4 expected(0, 0, 0, 0);
            for (std::size_t i = 0; i < vertices.size(); i += 3) {
                const glm::vec3 a(vertices[i].color);
                const glm::vec3 solved = glm::inverse(glm::mat3(a - glm::vec3(vertices[i + 1].color),
                                                                a - glm::vec3(vertices[i + 2].color), ray)) *
                                         a;
                if (solved.x > 0 && solved.y > 0 && solved.x + solved.y < 1 && solved.z > 0.5f &&
                    solved.z < (expected.w == 1 ? -expected.z : 4)) {
                    expected = {ray * solved.z, 1};
                }
            }
            hits += expected.w == 1;
            wrong += glm::length(image.at(pixel % size.x, pixel / size.x) - expected) > 0.01f;
        }
        CHECK(wrong <= 3); // Snapping moves an edge by up to 1/512 of a pixel.
    }
    CHECK(hits > 20000);
}

TEST_CASE("culling and facing") {
    const Vertices back = quad(red, 0.5f, {1, -1}, {-1, 1});
    const auto facing = [](const Fragment<>& in) { return glm::vec4(in.facing); };
    CHECK(is_all(Target({5, 5}, 1).draw(quad(red), {}, facing), glm::vec4(1)));
    CHECK(is_all(Target({5, 5}, 1).draw(back, {}, facing), glm::vec4(0)));
    CHECK(is_all(Target({5, 5}, 1).draw(back, {.cull = Cull::front}, facing), glm::vec4(-1)));
    CHECK(is_all(Target({5, 5}, 1).draw(quad(red), {.cull = Cull::front}, facing), glm::vec4(0)));
}

TEST_CASE("depth tests, depth writes and blending, in the order drawn") {
    for (const int samples : {1, 4}) {
        const auto draw = [&](const Vertices& vertices, const sdfx::DrawSettings& settings) {
            return Target({3, 3}, samples).draw(vertices, settings);
        };
        CHECK(is_all(draw(quad(red, 0.2f) + quad(green, 0.6f), {}), red));
        CHECK(is_all(draw(quad(red, 0.6f) + quad(green, 0.2f), {}), green));
        CHECK(is_all(draw(quad(red) + quad(green), {}), red));
        CHECK(is_all(draw(quad(red) + quad(green), {.depth_test = DepthTest::less_equal}), green));
        CHECK(is_all(draw(quad(red, 0.2f) + quad(green, 0.6f), {.depth_test = DepthTest::always}), green));
        CHECK(is_all(draw(quad(red, 0.2f) + quad(green, 0.6f), {.depth_write = false}), green));
        CHECK(is_all(draw(quad(red, 0.6f) + quad(green, 0.2f), {.blend = Blend::additive}), {1, 1, 0, 2}));
        CHECK(is_all(draw(quad(red, 0.6f) + quad({0, 1, 0, 0.25f}, 0.2f), {.blend = Blend::alpha}),
                     {0.75f, 0.25f, 0, 1}));
        CHECK(is_all(draw(quad(red, -0.01f) + quad(red, 1.01f), counting), glm::vec4(0)));
    }
    Target target({40, 3}, 4);
    target.draw(quad(red, 0.25f, {-1, -1}, {0, 1}));
    Image depths;
    target.framebuffer.resolve_depth(depths);
    CHECK(depths.at(19, 1).x == 0.25f);
    CHECK(depths.at(20, 1).x == 1);
    CHECK(depths.at(39, 1).x == 1);
}

TEST_CASE("a discarded pixel writes neither color nor depth") {
    const auto holes = [](const auto& in) { return sdfx::discard_if(in.color.x * in.uv.x > 0.0f, in.color); };
    const Image image = Target({2, 1}, 4).draw(quad(red, 0.2f) + quad(green, 0.6f), {}, holes);
    CHECK(image.pixels == std::vector{red, green});
}

TEST_CASE("multisampling uses the standard pattern, and alpha picks how many samples stay") {
    const glm::vec2 pattern[] = {{0.375f, 0.125f}, {0.875f, 0.375f}, {0.125f, 0.625f}, {0.625f, 0.875f}};
    for (const glm::vec2 sample : pattern) {
        const glm::vec2 p(2 * sample.x - 1, 1 - 2 * sample.y);
        CHECK(Target({1, 1}, 4).draw(quad(red, 0.5f, p - 0.02f, p + 0.02f)).pixels[0].x == 0.25f);
    }
    for (const float alpha : {0.0f, 0.25f, 0.5f, 0.75f, 1.0f}) {
        CHECK(is_all(
            Target({3, 3}, 4).draw(quad({1, 0, 0, alpha}, 0.2f) + quad(green), {.alpha_to_coverage = true}),
            {alpha, 1 - alpha, 0, 1}));
    }
    // Where two surfaces cross, each sample has its own depth.
    Vertices slope = quad(green);
    for (RasterVertex& vertex : slope) {
        vertex.clip.z += 0.1f * vertex.clip.x;
    }
    CHECK(Target({3, 1}, 4).draw(quad(red) + slope).pixels == std::vector{green, (red + green) / 2.0f, red});
}

TEST_CASE("derivatives are differences within quads, also at a triangle's edge") {
    const auto slopes = [](const auto& in) {
        const auto product = [](const auto& at) { return at.pixel.x * at.pixel.x * at.pixel.y; };
        const auto uv = [](const auto& at) { return at.uv; };
        return decltype(in.color)(sdfx::ddx(in, product), sdfx::ddy(in, product), sdfx::ddx(in, uv).x,
                                  sdfx::ddy(in, uv).y);
    };
    const Image image = Target({37, 5}, 1).draw(quad(red), {}, slopes);
    for (int i = 0; i < 37 * 5; ++i) {
        const glm::vec2 p = glm::vec2(i % 37, i / 37) + 0.5f;
        const glm::vec4 expected(static_cast<float>(2 * (i % 37 | 1)) * p.y, p.x * p.x, 2 / 37.0f, -2 / 5.0f);
        CHECK(glm::length(image.at(i % 37, i / 37) - expected) < 1e-5f);
    }
}

TEST_CASE("pictures do not depend on the thread count, and a second frame allocates nothing") {
    sdfx::test::Random random(3);
    Vertices vertices;
    for (int i = 0; i < 6000; ++i) {
        const glm::vec3 center = random.vec3(-1, 1);
        for (int corner = 0; corner < 3; ++corner) {
            vertices.push_back(
                {.clip = {center + random.vec3(-0.1f, 0.1f), 1}, .color = {random.vec3(0, 1), 0.5f}});
        }
    }
    sdfx::ThreadPool pool(3);
    Target target({100, 70}, 4);
    Image image = target.draw(vertices, {.blend = Blend::alpha});
    CHECK(image.pixels ==
          Target({100, 70}, 4).draw(vertices, {.blend = Blend::alpha}, vertex_color, pool).pixels);

    std::vector<std::uint32_t> indices(vertices.size());
    std::iota(indices.begin(), indices.end(), 0U);
    const sdfx::test::AllocationWatch watch;
    REQUIRE(target.framebuffer.clear({.size = {100, 70}}));
    REQUIRE(sdfx::draw_triangles(
        vertices.size(), indices, [&](std::uint32_t i) { return vertices[i]; }, vertex_color, {},
        target.framebuffer));
    target.framebuffer.resolve(image);
    CHECK(watch.count() == 0);
}

TEST_CASE("broken triangles draw nothing, and huge ones are clipped") {
    const auto triangle = [](glm::vec4 a, glm::vec4 b, glm::vec4 c) {
        return Target({9, 9}, 4).draw({{.clip = a}, {.clip = b}, {.clip = c}}, counting);
    };
    CHECK(is_all(triangle({NAN, 0, 0, 1}, {1, 0, 0, 1}, {0, 1, 0, 1}), glm::vec4(0)));
    CHECK(is_all(triangle({-INFINITY, 0, 0, 1}, {1, 0, 0, 1}, {0, 1, 0, 1}), glm::vec4(0)));
    CHECK(is_all(triangle({-1, -1, 0, 1}, {0, 0, 0, 1}, {1, 1, 0, 1}), glm::vec4(0)));
    CHECK(is_all(triangle(glm::vec4(0), glm::vec4(0), glm::vec4(0)), glm::vec4(0)));
    CHECK(is_all(triangle({1e30f, 0, 0, 1}, {2e30f, 0, 0, 1}, {2e30f, 1e30f, 0, 1}), glm::vec4(0)));
    for (const float huge : {1e3f, 1e9f, 1e15f, 1e30f}) {
        CAPTURE(huge);
        CHECK(is_all(triangle({-huge, -huge, 0.5f, 1}, {huge, -huge, 0.5f, 1}, {0, huge, 0.5f, 1}),
                     glm::vec4(1)));
    }
}

TEST_CASE("awkward vertices leave depths in range") {
    sdfx::test::Random random(4);
    const auto any = [&] {
        return random.integer(0, 2) == 0 ? sdfx::test::awkward_number(random) : random.number(-1, 2);
    };
    for (int round = 0; round < 300; ++round) {
        Vertices vertices(30);
        for (RasterVertex& vertex : vertices) {
            vertex = {.clip = {any(), any(), any(), any()}, .color = {any(), any(), any(), any()}};
        }
        Target target({33, 9}, round % 2 == 0 ? 1 : 4);
        target.draw(vertices, {.cull = Cull::none,
                               .depth_test = DepthTest::always,
                               .blend = static_cast<Blend>(round % 3),
                               .alpha_to_coverage = round % 5 == 0});
        Image depths;
        target.framebuffer.resolve_depth(depths);
        CHECK(std::all_of(depths.pixels.begin(), depths.pixels.end(),
                          [](glm::vec4 depth) { return depth.x > -0.01f && depth.x < 1.01f; }));
    }
}

TEST_CASE("bad sizes and indices are refused, and the picture stays") {
    sdfx::Mesh mesh{{{-1, -1, 0}, {3, -1, 0}, {-1, 3, 0}}, {}, {0, 1, 2}};
    sdfx::Framebuffer unsized;
    CHECK(!sdfx::draw_mesh(mesh, glm::mat4(1), vertex_color, {}, unsized));
    Target target({4, 4}, 1);
    target.draw(quad(red));
    const sdfx::test::AllocationWatch watch;
    for (const sdfx::FramebufferSettings& settings : {sdfx::FramebufferSettings{.size = {0, 4}},
                                                      {.size = {INT32_MAX, INT32_MAX}},
                                                      {.size = {8192, 8192}},
                                                      {.samples = 3}}) {
        CHECK(!target.framebuffer.clear(settings));
    }
    CHECK(watch.count() == 0);
    mesh.indices = {0, 1, 2, 0, 1, 3};
    CHECK(std::string(sdfx::draw_mesh(mesh, glm::mat4(1), vertex_color, {}, target.framebuffer).message()) ==
          "index 3 is past the 3 vertices");
    mesh.indices = {0, 1, 2, 0};
    CHECK(!sdfx::draw_mesh(mesh, glm::mat4(1), vertex_color, {}, target.framebuffer));
    CHECK(is_all(target.draw({}), red));
}

TEST_CASE("a preview frames a mesh of any size, and shows back faces in their own color") {
    for (const float scale : {1e-9f, 1.0f, 1e9f}) {
        sdfx::Mesh mesh{{glm::vec3(-1, -1, 0) * scale,
                         glm::vec3(1, -1, 0) * scale,
                         glm::vec3(0, 1, 0) * scale,
                         {NAN, 0, 0}},
                        {},
                        {0, 1, 2}};
        sdfx::PreviewSettings settings{
            .size = {16, 24}, .color = red, .back_color = green, .background = glm::vec4(0)};
        Image image;
        REQUIRE(sdfx::preview_mesh(mesh, settings, image));
        CHECK(image.at(8, 12).x > 0.3f + image.at(8, 12).y);
        for (int y = 0; y < 24; ++y) {
            CHECK(image.at(0, y).w + image.at(15, y).w < 1);
        }
        settings.direction = {0, 0, -1};
        REQUIRE(sdfx::preview_mesh(mesh, settings, image));
        CHECK(image.at(8, 12).y > 0.3f + image.at(8, 12).x);
    }
    Image image;
    CHECK(sdfx::preview_mesh({}, {.size = {2, 2}, .direction = {0, 1, 0}}, image));
    CHECK(!sdfx::preview_mesh({}, {.direction = {NAN, 0, 0}}, image));
    CHECK(!sdfx::preview_mesh({}, {.camera = sdfx::Camera{.near_distance = 0}}, image));
    CHECK(!sdfx::preview_mesh({}, {.camera = sdfx::Camera{.fov_degrees = 180}}, image));
    CHECK(image.size == glm::ivec2(2));
}

TEST_CASE("a canvas has y up, and is the same over packs") {
    const sdfx::CanvasSettings settings{.size = {19, 2}, .center = {10, 20}, .height = 4};
    Image scalar;
    Image packed;
    REQUIRE(sdfx::draw_canvas([](glm::vec2 p) { return glm::vec4(p, p); }, settings, scalar));
    REQUIRE(sdfx::draw_canvas([](auto p) { return sdfx::make_vec(p.x, p.y, p.x, p.y); }, settings, packed));
    CHECK(scalar.at(0, 0) == glm::vec4(-8, 21, -8, 21));
    CHECK(scalar.at(18, 1) == glm::vec4(28, 19, 28, 19));
    CHECK(scalar.pixels == packed.pixels);
    CHECK(!sdfx::draw_canvas([](glm::vec2) { return red; }, {.height = 0}, scalar));
}

TEST_CASE("textures are bilinear between texel centers, and repeat or clamp") {
    const Image texture{{2, 2}, {glm::vec4(0), glm::vec4(1), glm::vec4(2), glm::vec4(7)}};
    const auto at = [&](float u, float v, sdfx::TextureSettings settings = {}) {
        return sdfx::sample_texture(texture, glm::vec2(u, v), settings).x;
    };
    CHECK(at(0.75f, 0.25f) == 1);
    CHECK(at(0.5f, 0.5f) == 2.5f);
    CHECK(at(0.375f, 0.75f) == 3.25f);
    CHECK(at(0, 0.25f) == 0.5f);
    CHECK(at(-3.25f, 9.25f) == 1);
    CHECK(at(0, 0.25f, {.wrap = sdfx::TextureWrap::clamp}) == 0);
    CHECK(at(50, 50, {.wrap = sdfx::TextureWrap::clamp}) == 7);
    CHECK(at(0.49f, 0.51f, {.filter = sdfx::TextureFilter::nearest}) == 2);
    CHECK(at(-1e-9f, 0.1f, {.filter = sdfx::TextureFilter::nearest}) == 1);
    CHECK(sdfx::sample_texture(Image{}, glm::vec2(0)) == glm::vec4(0));
    CHECK(sdfx::sample_texture(Image{{4, 4}, {}}, glm::vec2(0)) == glm::vec4(0));

    sdfx::test::Random random(6);
    for (int round = 0; round < 2000; ++round) {
        const sdfx::TextureSettings settings{static_cast<sdfx::TextureFilter>(round % 2),
                                             static_cast<sdfx::TextureWrap>(round / 2 % 2)};
        const float value =
            at(sdfx::test::awkward_number(random), sdfx::test::awkward_number(random), settings);
        CHECK((value >= 0 && value <= 7));
    }
    const sdfx::CanvasSettings canvas{.size = {23, 7}, .height = 3};
    Image image;
    REQUIRE(sdfx::draw_canvas([&](auto p) { return sdfx::sample_texture(texture, p); }, canvas, image));
    for (int i = 0; i < 23 * 7; ++i) {
        CHECK(glm::length(image.at(i % 23, i / 23) -
                          sdfx::sample_texture(texture, canvas.point(i % 23, i / 23))) < 1e-5f);
    }
}
