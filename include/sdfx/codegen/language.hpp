#pragma once

namespace sdfx {

/// The languages of shaders/sdfx.hlsl, sdfx.glsl, sdfx.wgsl and sdfx.gdshaderinc.
enum class ShaderLanguage { hlsl, glsl, wgsl, godot };

/// The items that a list holds in the shader libraries, unless SDFX_LIST_CAPACITY is changed.
inline constexpr int shader_list_capacity = 16;

} // namespace sdfx
