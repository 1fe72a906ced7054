// How each language spells types and built-in functions. The translator and exported fields share it.
#pragma once

#include <sdfx/codegen/detail/reserved.hpp>

#include <string>

namespace sdfx::detail::codegen {

/// A float, or a vector of `size` floats.
inline std::string real_type(ShaderLanguage language, int size) {
    if (size == 1) {
        return language == ShaderLanguage::wgsl ? "f32" : "float";
    }
    return (language == ShaderLanguage::hlsl ? "float" : "vec") + std::to_string(size) +
           (language == ShaderLanguage::wgsl ? "f" : "");
}

/// Shaders that include the library often define these as macros.
inline constexpr std::string_view common_macros = "mod rotate hash";

/// A struct's field keeps its name unless the language reserves it; then it gains an underscore.
inline std::string field_name(const std::string& name, ShaderLanguage language) {
    return is_keyword(language, name) || has_word(common_macros, name) ? name + "_" : name;
}

/// A call of the language's own function for the intrinsic `name`, with a result of `size` components.
inline std::string builtin_call(ShaderLanguage language, std::string_view name, int size,
                                const std::string& arguments) {
    const bool is_glsl = language == ShaderLanguage::glsl || language == ShaderLanguage::godot;
    if (language == ShaderLanguage::hlsl && name == "sign") {
        return real_type(language, size) + "(sign(" + arguments + "))"; // HLSL's gives ints.
    }
    if (is_glsl && name == "saturate") {
        return "clamp(" + arguments + ", 0.0, 1.0)";
    }
    if (language == ShaderLanguage::hlsl) {
        name = name == "mix" ? "lerp" : name == "fract" ? "frac" : name;
    }
    return std::string(is_glsl && name == "atan2" ? "atan" : name) + "(" + arguments + ")";
}

} // namespace sdfx::detail::codegen
