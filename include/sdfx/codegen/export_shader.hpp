// Exports a field as a shader function that calls shaders/sdfx.hlsl, sdfx.glsl or sdfx.wgsl.
#pragma once

#include <sdfx/codegen/detail/formulas.hpp>
#include <sdfx/codegen/detail/trace_writer.hpp>

#include <span>

namespace sdfx {

struct ShaderExportSettings {
    ShaderLanguage language = ShaderLanguage::hlsl;
    /// The function's name.
    std::string_view name = "field";
    /// The SDFX_LIST_CAPACITY that the shader will have. A longer list is refused.
    int list_capacity = shader_list_capacity;
};

namespace detail::codegen {

inline constexpr std::size_t max_shader_name_length = 255;

inline bool is_identifier(std::string_view name) {
    constexpr std::string_view letters = "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    return !name.empty() && name.find_first_not_of(letters) == std::string_view::npos && name[0] > '9';
}

/// Why `name` cannot be used, or null if it can.
inline const char* fault_in_name(ShaderLanguage language, std::string_view name, bool is_function) {
    if (name.size() > max_shader_name_length) {
        return "is longer than 255 characters";
    }
    if (!is_identifier(name)) {
        return "is not an identifier: use ASCII letters, digits and _, with no digit first";
    }
    if (is_reserved_variable(language, name) ||
        (is_function && (name == "main" || is_builtin_function(language, name)))) {
        return "is reserved in this language";
    }
    if (name.starts_with("sdfx_") || name.starts_with("Sdfx") || name.starts_with("SDFX_")) {
        return "has the library's prefix";
    }
    return name == "p" ? "is the name of the point" : nullptr;
}

inline Status check_export(const ShaderExportSettings& settings,
                           std::span<const std::string_view> parameters) {
    const auto refuse = [](const char* role, std::string_view name, const char* fault) {
        return Status::error(StatusCode::invalid_argument, "the %s name \"%s\" %s", role,
                             std::string(name.substr(0, 64)).c_str(), fault);
    };
    if (settings.language < ShaderLanguage::hlsl || settings.language > ShaderLanguage::godot) {
        return Status::error(StatusCode::invalid_argument, "there is no shader language %d",
                             static_cast<int>(settings.language));
    }
    if (const char* const fault = fault_in_name(settings.language, settings.name, true)) {
        return refuse("function", settings.name, fault);
    }
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        if (const char* const fault = fault_in_name(settings.language, parameters[index], false)) {
            return refuse("parameter", parameters[index], fault);
        }
        for (std::size_t earlier = 0; earlier <= index; ++earlier) {
            if (parameters[index] == (earlier == index ? settings.name : parameters[earlier])) {
                return refuse("parameter", parameters[index], "is used twice");
            }
        }
    }
    return {};
}

template <Dimension N, class Field, std::size_t... index>
Status export_traced(const Field& field, std::span<const std::string_view> names,
                     std::index_sequence<index...> /*places*/, const ShaderExportSettings& settings,
                     std::string& source) {
    static_assert(N == 2 || N == 3, "sdfx: a field has 2 or 3 dimensions");
    if (const Status status = check_export(settings, names); !status) {
        return status;
    }
    Trace trace(settings.language, settings.list_capacity);
    const Vec<N, Symbol> p = traced<Vec<N, Symbol>>(NodeKind::parameter, "p", {});
    [[maybe_unused]] const Symbol parameters[] = {
        traced<Symbol>(NodeKind::parameter, std::string(names[index]), {})..., 0};
    const auto value = field(p, parameters[index]...);
    const NodeId result = node_of(sdfx::constant(p, value));
    return trace.status ? TraceWriter(trace).write(settings.name, result, source) : trace.status;
}

} // namespace detail::codegen

/// Sets `source` to `float name(float3 p)`, or its like in the chosen language; `export_shader<2>` takes a 2D
/// field. The function calls the shader library, which must come before it. A field that returns a vector
/// exports too.
///
/// The field must be generic, since it is called once with Symbols: its C++ loops are unrolled and its
/// captures become constants. A name that is no identifier or is reserved, a NaN constant, a list past the
/// capacity and more than a million operations are refused. It needs about 400 bytes an operation.
template <Dimension N = 3, class Field>
Status export_shader(const Field& field, const ShaderExportSettings& settings, std::string& source) {
    return detail::codegen::export_traced<N>(field, {}, std::index_sequence<>{}, settings, source);
}

/// The same for `field(p, a, b, ...)`, whose further arguments stay adjustable: they become float parameters
/// with the given names.
template <Dimension N = 3, class Field, std::size_t count>
Status export_shader(const Field& field, const std::string_view (&parameters)[count],
                     const ShaderExportSettings& settings, std::string& source) {
    return detail::codegen::export_traced<N>(field, parameters, std::make_index_sequence<count>{}, settings,
                                             source);
}

} // namespace sdfx
