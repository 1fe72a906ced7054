// What cannot be run here is at least compiled: older GLSL, Unity's files and Godot's.
#include "translator/text.hpp"
#include "vulkan/test_device.hpp"

#include <doctest/doctest.h>

#include <filesystem>
#include <fstream>
#include <regex>

using namespace sdfx::vulkan;

namespace {

std::string shader_file(const std::string& name) {
    return sdfx::translator::read_file(SDFX_SOURCE_DIR "/shaders/" + name);
}

/// For OpenGL, not Vulkan. Any message fails it.
bool is_clean_glsl(const std::string& text) {
    const std::string path = SDFX_BINARY_DIR "/compiled.frag";
    std::ofstream(path) << text;
    const std::string command = "glslangValidator '" + path + "' | (! grep -E 'ERROR|WARNING')";
    return std::system(command.c_str()) == 0; // NOLINT(bugprone-command-processor): our own path
}

const std::string prelude =
    "#define PI 3.14\n#define mod(a, b) (a)\n#define rotate(a) (a)\n#define hash(a) (a)\n";

} // namespace

TEST_CASE("the libraries compile twice over, after a prelude with common names, without a warning") {
    test_device();
    CHECK_NOTHROW(compile({prelude + shader_file("sdfx.hlsl") + shader_file("sdfx.hlsl") +
                           "[numthreads(1, 1, 1)] void main() {}"}));
    for (const char* version : {"#version 300 es\n", "#version 330\n", "#version 460\n"}) {
        CHECK(is_clean_glsl(version + prelude + shader_file("sdfx.glsl") + shader_file("sdfx.glsl") +
                            "void main() {}"));
    }
    CHECK(!is_clean_glsl("#version 300 es\nint wrong = 1.5; void main() {}"));
}

TEST_CASE("every pass of the URP shaders compiles against a mock of URP, and so do the graph's wrappers") {
    test_device();
    CHECK_NOTHROW(compile({"#include \"unity/sdfx_shader_graph.hlsl\"\n[numthreads(1, 1, 1)] void main() { "
                           "half d; sdfx_sphere_half(half3(1, 2, 3), 1, d); }"}));
    const std::string shared = sdfx::translator::read_file(SDFX_SOURCE_DIR "/tests/shaders/mock_urp.hlsl") +
                               "#include \"sdfx.hlsl\"\n";
    const auto without_includes = [](const std::string& text) {
        return std::regex_replace(text, std::regex("#include .*"), "");
    };
    for (const char* name : {"Cone", "Contour", "Dissolve", "Outline", "Stylized"}) {
        const std::string file = shader_file("unity/" + std::string(name) + ".shader");
        const std::size_t start = file.find("HLSLINCLUDE") + 11;
        const std::string code = shared + without_includes(shader_file("unity/sdfx_urp.hlsl") +
                                                           file.substr(start, file.find("ENDHLSL") - start));
        const std::regex pragma(R"(#pragma (vertex|fragment) (\w+))");
        int stages = 0;
        for (auto found = std::sregex_iterator(file.begin(), file.end(), pragma);
             found != std::sregex_iterator(); ++found, ++stages) {
            CHECK_NOTHROW(compile(
                {code, Language::hlsl, (*found)[1] == "vertex" ? Stage::vertex : Stage::pixel, (*found)[2]}));
        }
        CHECK(stages >= 2);
    }
}

TEST_CASE("Godot's files compile as the GLSL ES that its language is modeled on") {
    test_device();
    const std::string built_ins =
        "#version 300 es\nprecision highp float;\nconst float PI = 3.14;\nvec2 UV, VIEWPORT_SIZE; float "
        "ALPHA, ATTENUATION; mat3 MODEL_NORMAL_MATRIX;\n"
        "vec3 VERTEX, NORMAL, TANGENT, BINORMAL, VIEW, LIGHT, LIGHT_COLOR, ALBEDO, EMISSION, DIFFUSE_LIGHT;\n"
        "vec4 POSITION, CUSTOM0; mat4 MODEL_MATRIX, VIEW_MATRIX, INV_VIEW_MATRIX, PROJECTION_MATRIX;\n";
    for (const auto& file : std::filesystem::directory_iterator(SDFX_SOURCE_DIR "/shaders/godot")) {
        std::string text = sdfx::translator::read_file(file.path().string());
        text = std::regex_replace(text, std::regex("(#include|shader_type|render_mode) .*|varying "), "");
        text = std::regex_replace(text, std::regex(R"((uniform \w+ \w+)[^;]*;)"), "$1;");
        CHECK_MESSAGE(
            is_clean_glsl(built_ins + shader_file("sdfx.gdshaderinc").append(text).append("void main() {}")),
            file.path().string());
    }
}
