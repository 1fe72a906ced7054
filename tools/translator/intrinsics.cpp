#include "translator/intrinsics.hpp"

#include "translator/text.hpp"

namespace sdfx::translator {
namespace {

constexpr Builtin builtins[] = {
    {"abs"},
    {"sign"},
    {"floor"},
    {"ceil"},
    {"fract"},
    {"sqrt"},
    {"exp"},
    {"log"},
    {"sin"},
    {"cos"},
    {"acos"},
    {"asin"},
    {"saturate"},
    {"pow", 2},
    {"atan2", 2},
    {"min", 2, "1"},
    {"max", 2, "1"},
    {"step", 2, "0"},
    {"mix", 3, "2"},
    {"clamp", 3, "12"},
    {"length", 1, "", 2, 4, true},
    {"dot", 2, "", 2, 4, true},
    {"cross", 2, "", 3, 3},
    {"reflect", 2, "", 2, 4},
};

constexpr const char* scalar_helpers = R"(
inline constexpr float pi = 3.14159265f;
inline constexpr float two_pi = 6.28318531f;

/// Divisors up to this magnitude count as zero.
inline constexpr float negligible = 1e-30f;

/// a / b, or 0 where b is negligible.
template <Number T>
SDFX_FN T safe_divide(T a, T b) {
    return sdfx::select(sdfx::abs(b) > negligible, a / b, 0);
}

/// A base of 0 or less gives 0, or 1 when the exponent is 0.
template <Number T>
SDFX_FN T pow(T base, T exponent) {
    return sdfx::select(exponent == 0, 1, sdfx::select(base > 0, builtin::pow(sdfx::abs(base), exponent), 0));
}

/// The angle of (x, y) in (-pi, pi], and 0 at the origin.
template <Number T>
SDFX_FN T atan2(T y, T x) {
    return sdfx::select(y == 0, sdfx::select(x < 0, pi, 0), builtin::atan2(y, x));
}

/// A cubic from 0 at `start` to 1 at `end`. The edges may be reversed; equal edges give a step.
template <Number T>
SDFX_FN T smoothstep(T start, T end, T x) {
    const T width = end - start;
    const T t = sdfx::select(sdfx::abs(width) > negligible, sdfx::saturate((x - start) / width), sdfx::step(start, x));
    return t * t * (3 - 2 * t);
}
)";

/// Each is written for scalars, and again with a vector for every T after the template's head.
constexpr const char* whole_helpers[][2] = {
    {"`high` wins when it is below `low`.",
     "T clamp(T x, T low, T high) { return sdfx::min(sdfx::max(x, low), high); }"},
    {"Halves go up.", "T round(T x) { return sdfx::floor(x + 0.5f); }"},
    {"Floored, so the result has the sign of `period`. A period of 0 gives x.",
     "T mod(T x, T period) { return x - period * sdfx::floor(sdfx::safe_divide(x, period)); }"},
    {"x times itself.", "T square(T x) { return x * x; }"},
    {"x is clamped to [-1, 1].", "T acos(T x) { return builtin::acos(builtin::clamp(x, -1, 1)); }"},
    {"x is clamped to [-1, 1].", "T asin(T x) { return builtin::asin(builtin::clamp(x, -1, 1)); }"},
};

constexpr const char* vector_helpers = R"(
template <Number T, Dimension N>
SDFX_FN T length_squared(Vec<N, T> v) { return sdfx::dot(v, v); }

/// The zero vector stays zero.
template <Number T, Dimension N>
SDFX_FN Vec<N, T> normalize(Vec<N, T> v) { return v * sdfx::safe_divide(1, sdfx::length(v)); }

template <Number T> SDFX_FN T min_component(Vec2<T> v) { return sdfx::min(v.x, v.y); }
template <Number T> SDFX_FN T min_component(Vec3<T> v) { return sdfx::min(sdfx::min(v.x, v.y), v.z); }
template <Number T> SDFX_FN T min_component(Vec4<T> v) { return sdfx::min(sdfx::min(v.x, v.y), sdfx::min(v.z, v.w)); }
template <Number T> SDFX_FN T max_component(Vec2<T> v) { return sdfx::max(v.x, v.y); }
template <Number T> SDFX_FN T max_component(Vec3<T> v) { return sdfx::max(sdfx::max(v.x, v.y), v.z); }
template <Number T> SDFX_FN T max_component(Vec4<T> v) { return sdfx::max(sdfx::max(v.x, v.y), sdfx::max(v.z, v.w)); }

/// The 32 bits of a whole number, in two's complement. It is clamped to the range of an int first.
template <Number T>
SDFX_FN Uint<T> to_uint(T whole) { return Uint<T>(int(builtin::clamp(whole, -2147483520.0f, 2147483520.0f))); }

/// The top 24 bits as a number in [0, 1).
template <Number T>
SDFX_FN T to_unit(Uint<T> bits) { return T(bits >> 8) / 16777216; }
)";

/// The forms of a scalar helper that take vectors.
std::string componentwise(const std::string& name, const std::vector<std::string>& parameters) {
    std::string text;
    for (std::size_t size = 2; size <= 4; ++size) {
        const std::string type = "Vec" + std::to_string(size) + "<T> ";
        std::vector<std::string> calls;
        for (const char axis : std::string_view("xyzw", size)) {
            const std::string member = {'.', axis};
            calls.push_back(join({"sdfx::", name, "(", join(parameters, member + ", "), member, ")"}, ""));
        }
        text += join({"template <Number T> SDFX_FN ", type, name, "(", type, join(parameters, ", " + type),
                      ") { return {", join(calls), "}; }\n"},
                     "");
    }
    return text;
}

std::string all_helpers() {
    std::string text = "// Intrinsics that shading languages lack, or leave undefined at the edges.\n"
                       "// Those for vectors end in _2d, _3d and _4d.\n#pragma once\nnamespace sdfx {\n";
    text += scalar_helpers + componentwise("safe_divide", {"a", "b"}) +
            componentwise("pow", {"base", "exponent"}) + componentwise("atan2", {"y", "x"}) +
            componentwise("smoothstep", {"start", "end", "x"});
    for (const auto& [comment, definition] : whole_helpers) {
        text += join({"\n/// ", comment, "\ntemplate <Number T> SDFX_FN ", definition,
                      "\ntemplate <Number T, Dimension N> SDFX_FN "},
                     "");
        for (const char letter : std::string_view(definition)) {
            text += letter == 'T' ? "Vec<N, T>" : std::string(1, letter);
        }
    }
    return text + vector_helpers + "}\n";
}

} // namespace

const Builtin* find_builtin(std::string_view name) {
    for (const Builtin& builtin : builtins) {
        if (builtin.name == name) {
            return &builtin;
        }
    }
    return nullptr;
}

const SourceFile& intrinsic_source() {
    static const SourceFile source{"sdfx/core/intrinsics.hpp", all_helpers()};
    return source;
}

} // namespace sdfx::translator
