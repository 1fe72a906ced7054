// Compiles HLSL and GLSL to SPIR-V with glslangValidator.
#pragma once

#include "vulkan/error.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace sdfx::vulkan {

enum class Language { hlsl, glsl };
enum class Stage { compute, vertex, pixel };

struct ShaderSource {
    /// `#include` searches shaders/, so one line such as `#include "kernels/dig.hlsl"` compiles a file.
    std::string text;
    Language language = Language::hlsl;
    Stage stage = Stage::compute;
    std::string entry = "main";
};

struct Shader {
    std::vector<std::uint32_t> spirv;
    std::string entry;
};

/// An HLSL register's number is its binding, whatever its letter. Throws Error with the compiler's log,
/// on warnings too. Results are kept in the build's spirv/ folder under a hash of the source and of
/// shaders/, so a machine with a copy of both folders needs no compiler.
Shader compile(const ShaderSource& source);

} // namespace sdfx::vulkan
