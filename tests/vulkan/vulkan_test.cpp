// The Vulkan helpers, on which every shader test rests.
#include "vulkan/draw.hpp"
#include "vulkan/test_device.hpp"

#include <doctest/doctest.h>

using namespace sdfx::vulkan;

TEST_CASE("a kernel reads a cbuffer and changes a buffer, in both languages") {
    const Device& device = test_device();
    const ShaderSource hlsl{.text = R"(
        RWStructuredBuffer<float> numbers : register(u0);
        cbuffer Settings : register(b1) { float factor; };
        [numthreads(1, 1, 1)] void main(uint3 id : SV_DispatchThreadID) { numbers[id.x] *= factor; })"};
    const ShaderSource glsl{.text = R"(#version 450
        layout(binding = 0) buffer Numbers { float numbers[]; };
        layout(binding = 1) uniform Settings { float factor; };
        void main() { numbers[gl_GlobalInvocationID.x] *= factor; })",
                            .language = Language::glsl};
    for (const ShaderSource& source : {hlsl, glsl}) {
        Kernel kernel(compile(source));
        const Buffer numbers = device.upload(std::vector<float>{1, 2, 3});
        const Buffer factor = device.uniform(2.0f);
        device.run([&](Commands& commands) {
            commands.dispatch(kernel, {{0, numbers}, {1, factor}}, 3);
            commands.dispatch(kernel, {{0, numbers}, {1, factor}}, 1);
        });
        CHECK(device.download<float>(numbers) == std::vector<float>{4, 4, 6});
    }
}

TEST_CASE("a broken shader gives the compiler's log") {
    test_device();
    CHECK_THROWS_AS(compile({.text = "void main() { undeclared(); }"}), Error);
}

TEST_CASE("a draw has y up, culls, samples, blends and turns alpha into coverage") {
    const Device& device = test_device();
    const std::string text = R"(
        Texture2D colors : register(t0);
        SamplerState nearest : register(s1);
        float4 vertex(float2 position : POSITION) : SV_Position { return float4(position, 0.5, 1); }
        float4 pixel() : SV_Target { return colors.Sample(nearest, float2(0.75, 0.5)); })";
    Pass pass{.vertex = compile({.text = text, .stage = Stage::vertex, .entry = "vertex"}),
              .pixel = compile({.text = text, .stage = Stage::pixel, .entry = "pixel"}),
              .input_widths = {2}};
    std::uint32_t samples = 1;
    float expected_red = 1;
    SUBCASE("opaque") {}
    SUBCASE("front faces culled") {
        pass.cull = VK_CULL_MODE_FRONT_BIT;
        expected_red = 0;
    }
    SUBCASE("blended") {
        pass.blend = Blend::alpha;
        expected_red = 0.5f;
    }
    SUBCASE("alpha to coverage") {
        pass.alpha_to_coverage = true;
        samples = 4;
        expected_red = 0.5f;
    }
    const Texture texture = make_texture(device, 2, 1, std::vector<glm::vec4>{{0, 1, 0, 1}, {1, 0, 0, 0.5f}});
    const auto sampler = make_sampler(device, VK_FILTER_NEAREST);
    const Draw upper_half{.bindings = {bind_texture(0, texture), bind_sampler(1, sampler)},
                          .inputs = {device.upload(std::vector<float>{-4, 0, 4, 0, 0, 4})},
                          .count = 3};
    const Target target(device, 2, 2, samples);
    device.run([&](Commands& commands) {
        target.clear(commands, {0, 0, 0, 1});
        target.draw(commands, pass, upper_half);
    });
    const std::vector<glm::vec4> pixels = target.read();
    CHECK(pixels[0].x == doctest::Approx(expected_red));
    CHECK(pixels[2].x == 0);
}
