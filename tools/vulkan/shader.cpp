#include "vulkan/shader.hpp"

#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

namespace sdfx::vulkan {
namespace {

namespace fs = std::filesystem;

std::string read_file(const fs::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

/// Changes whenever a file that a shader could include does.
std::size_t hash_of_shader_folder() {
    std::size_t sum = 0;
    std::error_code missing;
    for (const fs::directory_entry& file : fs::recursive_directory_iterator(SDFX_SHADER_DIR, missing)) {
        if (file.is_regular_file()) {
            sum += std::hash<std::string>{}(file.path().filename().string() + read_file(file.path()));
        }
    }
    return sum;
}

std::string quote(const std::string& word) {
    std::string quoted = "'";
    for (const char letter : word) {
        quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    }
    return quoted + "'";
}

std::string options_for(const ShaderSource& source) {
    const char* const stages[] = {"comp", "vert", "frag"};
    return std::string(source.language == Language::hlsl ? "-D " : "") + "-V --quiet -S " +
           stages[static_cast<int>(source.stage)] + " -e " + quote(source.entry);
}

/// Works under a name of its own and then renames, since programs running side by side share the folder.
void run_compiler(const ShaderSource& source, const fs::path& result) {
    fs::create_directories(result.parent_path());
    const std::string stem = result.string() + "." + std::to_string(std::random_device{}());
    std::ofstream(stem + ".txt", std::ios::binary) << source.text << '\n';
    const std::string command = "glslangValidator " + options_for(source) + " -I" + quote(SDFX_SHADER_DIR) +
                                " -o " + quote(stem) + " " + quote(stem + ".txt") + " >" +
                                quote(stem + ".log") + " 2>&1";
    const int code = std::system(command.c_str()); // NOLINT(bugprone-command-processor): words are quoted
    const std::string log = read_file(stem + ".log");
    fs::remove(stem + ".log");
    if (code != 0 && log.find("ERROR") == std::string::npos && log.find("not found") != std::string::npos) {
        throw Unavailable("glslangValidator is not installed");
    }
    if (code != 0 || log.find("WARNING") != std::string::npos) {
        throw Error("the shader " + source.entry + " did not compile:\n" + log);
    }
    fs::remove(stem + ".txt");
    fs::rename(stem, result);
}

} // namespace

Shader compile(const ShaderSource& source) {
    static const std::string folder_hash = std::to_string(hash_of_shader_folder());
    const std::size_t key = std::hash<std::string>{}(folder_hash + options_for(source) + source.text);
    const fs::path cached = fs::path(SDFX_SPIRV_DIR) / (std::to_string(key) + ".spv");
    if (!fs::exists(cached)) {
        run_compiler(source, cached);
    }
    const std::string bytes = read_file(cached);
    Shader shader{.spirv = std::vector<std::uint32_t>(bytes.size() / 4), .entry = source.entry};
    if (shader.spirv.empty()) {
        throw Error("cannot read " + cached.string());
    }
    std::memcpy(shader.spirv.data(), bytes.data(), shader.spirv.size() * 4);
    return shader;
}

} // namespace sdfx::vulkan
