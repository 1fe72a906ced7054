// Symbol: the number type that records a field instead of computing it.
#pragma once

#include <sdfx/codegen/detail/trace.hpp>
#include <sdfx/core/intrinsics.hpp>

#include <charconv>
#include <cstdint>

#include <sdfx/core/push_macros.hpp>

namespace sdfx {

struct Symbol;

namespace detail::codegen {

inline std::string uint_type() {
    return Trace::current() != nullptr && Trace::current()->language == ShaderLanguage::wgsl ? "u32" : "uint";
}

/// The shortest digits that give `value` back, under any locale. Shaders cannot spell infinity, so it becomes
/// a float near the largest. NaN becomes "nan", which is refused if the result depends on it.
inline NodeId node_of(float value) {
    constexpr float largest = 3.402823e38f;
    char digits[32];
    const float held = value > largest ? largest : value < -largest ? -largest : value;
    std::string text(digits, std::to_chars(digits, digits + sizeof digits, held).ptr);
    text = text.find('n') != std::string::npos             ? "nan"
           : text.find_first_of(".e") == std::string::npos ? text + ".0"
                                                           : text;
    return record({.text = text});
}

inline NodeId node_of(int value) {
    return record({.text = std::to_string(value), .type = "int"});
}

struct SymbolMask {
    using Number = Symbol;

    NodeId node;
    /// What it is when it has no node.
    bool value;

    SymbolMask() = default;
    SymbolMask(bool constant) : node(0), value(constant) {}
    SymbolMask(NodeKind kind, const char* text, const std::vector<NodeId>& operands)
        : node(record({kind, text, operands, 1, "bool"})), value(false) {}

    friend NodeId node_of(SymbolMask a) {
        return a.node != 0 ? a.node : record({.text = a.value ? "true" : "false", .type = "bool"});
    }

    friend SymbolMask operator!(SymbolMask a) { return {NodeKind::unary, "!", {node_of(a)}}; }
    friend SymbolMask operator&&(SymbolMask a, SymbolMask b) {
        return {NodeKind::binary, "&&", {node_of(a), node_of(b)}};
    }
    friend SymbolMask operator||(SymbolMask a, SymbolMask b) {
        return {NodeKind::binary, "||", {node_of(a), node_of(b)}};
    }
};

struct SymbolUint {
    NodeId node;
    /// What it is when it has no node.
    std::uint32_t value;

    SymbolUint() = default;
    SymbolUint(std::uint32_t constant) : node(0), value(constant) {}
    SymbolUint(NodeKind kind, const char* text, const std::vector<NodeId>& operands)
        : node(record({kind, text, operands, 1, uint_type()})), value(0) {}

    friend NodeId node_of(SymbolUint a) {
        return a.node != 0 ? a.node : record({.text = std::to_string(a.value) + "u", .type = uint_type()});
    }

    /// `folded` is the result for two constants.
    static SymbolUint apply(const char* text, SymbolUint a, SymbolUint b, std::uint32_t folded) {
        return a.node == 0 && b.node == 0 ? SymbolUint(folded)
                                          : SymbolUint(NodeKind::binary, text, {node_of(a), node_of(b)});
    }

    friend SymbolUint operator+(SymbolUint a, SymbolUint b) { return apply("+", a, b, a.value + b.value); }
    friend SymbolUint operator-(SymbolUint a, SymbolUint b) { return apply("-", a, b, a.value - b.value); }
    friend SymbolUint operator*(SymbolUint a, SymbolUint b) { return apply("*", a, b, a.value * b.value); }
    friend SymbolUint operator^(SymbolUint a, SymbolUint b) { return apply("^", a, b, a.value ^ b.value); }
    friend SymbolUint operator&(SymbolUint a, SymbolUint b) { return apply("&", a, b, a.value & b.value); }
    friend SymbolUint operator|(SymbolUint a, SymbolUint b) { return apply("|", a, b, a.value | b.value); }

    friend SymbolUint operator<<(SymbolUint a, int count) {
        const std::uint32_t places = static_cast<std::uint32_t>(count) & 31U;
        return apply("<<", a, places, a.value << places);
    }

    friend SymbolUint operator>>(SymbolUint a, int count) {
        const std::uint32_t places = static_cast<std::uint32_t>(count) & 31U;
        return apply(">>", a, places, a.value >> places);
    }
};

} // namespace detail::codegen

/// The number type that export_shader() calls a field with. It has a meaning only during that call.
struct Symbol : detail::CompoundAssignment<Symbol> {
    detail::codegen::NodeId node;
    /// What it is when it has no node.
    float value;

    Symbol() = default;
    template <detail::BuiltIn U>
    Symbol(U constant) : node(0), value(static_cast<float>(constant)) {}

    static Symbol of(detail::codegen::NodeId id) {
        Symbol symbol(0);
        symbol.node = id;
        return symbol;
    }

    friend detail::codegen::NodeId node_of(Symbol a) {
        return a.node != 0 ? a.node : detail::codegen::node_of(a.value);
    }

    /// Records an operation, or gives `folded` if its operands are constants.
    static Symbol apply(detail::codegen::NodeKind kind, const char* text,
                        std::initializer_list<Symbol> operands, float folded) {
        bool is_constant = true;
        for (const Symbol operand : operands) {
            is_constant = is_constant && operand.node == 0;
        }
        if (is_constant) {
            return folded;
        }
        detail::codegen::Node recorded{kind, text};
        for (const Symbol operand : operands) {
            recorded.operands.push_back(node_of(operand));
        }
        return of(detail::codegen::record(std::move(recorded)));
    }

    friend Symbol operator-(Symbol a) { return apply(detail::codegen::NodeKind::unary, "-", {a}, -a.value); }
    friend Symbol operator+(Symbol a, Symbol b) { return apply(binary, "+", {a, b}, a.value + b.value); }
    friend Symbol operator-(Symbol a, Symbol b) { return apply(binary, "-", {a, b}, a.value - b.value); }
    friend Symbol operator*(Symbol a, Symbol b) { return apply(binary, "*", {a, b}, a.value * b.value); }
    friend Symbol operator/(Symbol a, Symbol b) { return apply(binary, "/", {a, b}, a.value / b.value); }

    friend detail::codegen::SymbolMask operator<(Symbol a, Symbol b) {
        return compare("<", a, b, a.value < b.value);
    }
    friend detail::codegen::SymbolMask operator<=(Symbol a, Symbol b) {
        return compare("<=", a, b, a.value <= b.value);
    }
    friend detail::codegen::SymbolMask operator>(Symbol a, Symbol b) {
        return compare(">", a, b, a.value > b.value);
    }
    friend detail::codegen::SymbolMask operator>=(Symbol a, Symbol b) {
        return compare(">=", a, b, a.value >= b.value);
    }
    friend detail::codegen::SymbolMask operator==(Symbol a, Symbol b) {
        return compare("==", a, b, a.value == b.value);
    }
    friend detail::codegen::SymbolMask operator!=(Symbol a, Symbol b) {
        return compare("!=", a, b, a.value != b.value);
    }

private:
    static constexpr detail::codegen::NodeKind binary = detail::codegen::NodeKind::binary;

    static detail::codegen::SymbolMask compare(const char* text, Symbol a, Symbol b, bool folded) {
        return a.node == 0 && b.node == 0
                   ? detail::codegen::SymbolMask(folded)
                   : detail::codegen::SymbolMask(binary, text, {node_of(a), node_of(b)});
    }
};

namespace detail::codegen {

template <Dimension N, class T, glm::qualifier Q>
NodeId node_of(const glm::vec<N, T, Q>& v) {
    std::vector<NodeId> components;
    components.reserve(N);
    for (Dimension axis = 0; axis < N; ++axis) {
        components.push_back(node_of(v[axis]));
    }
    return Trace::current() == nullptr ? 0 : Trace::current()->vector(components);
}

/// Records an operation whose result is a Symbol, a vector of them, their mask or their Uint.
template <class Result>
Result traced(NodeKind kind, const std::string& text, const std::vector<NodeId>& operands) {
    if constexpr (std::is_same_v<Result, Symbol>) {
        return Symbol::of(record({kind, text, operands}));
    } else if constexpr (size_of<Result> == 0) {
        return Result(kind, text.c_str(), operands);
    } else {
        const NodeId whole = record({kind, text, operands, static_cast<int>(size_of<Result>)});
        Result result(Symbol(0));
        for (Dimension axis = 0; axis < size_of<Result>; ++axis) {
            result[axis] = traced<Symbol>(NodeKind::member, std::string(1, "xyzw"[axis]), {whole});
        }
        return result;
    }
}

} // namespace detail::codegen

/// Each intrinsic is recorded whole, as the call that the shader libraries use for it.
template <>
struct NumberTraits<Symbol> : CommonTraits<Symbol> {
    using Mask = detail::codegen::SymbolMask;
    using Uint = detail::codegen::SymbolUint;
    using Float = NumberTraits<float>;
    using Kind = detail::codegen::NodeKind;

    template <auto fold, class... Symbols>
    static Symbol builtin(const char* name, Symbols... operands) {
        return Symbol::apply(Kind::builtin, name, {operands...}, fold(operands.value...));
    }

    template <auto fold, class... Symbols>
    static Symbol helper(const char* name, Symbols... operands) {
        return Symbol::apply(Kind::helper, name, {operands...}, fold(operands.value...));
    }

    static Symbol abs(Symbol x) { return builtin<Float::abs>("abs", x); }
    static Symbol sign(Symbol x) { return builtin<Float::sign>("sign", x); }
    static Symbol min(Symbol a, Symbol b) { return builtin<Float::min>("min", a, b); }
    static Symbol max(Symbol a, Symbol b) { return builtin<Float::max>("max", a, b); }
    static Symbol saturate(Symbol x) { return builtin<Float::saturate>("saturate", x); }
    static Symbol floor(Symbol x) { return builtin<Float::floor>("floor", x); }
    static Symbol ceil(Symbol x) { return builtin<Float::ceil>("ceil", x); }
    static Symbol fract(Symbol x) { return builtin<Float::fract>("fract", x); }
    static Symbol sqrt(Symbol x) { return builtin<Float::sqrt>("sqrt", x); }
    static Symbol exp(Symbol x) { return builtin<Float::exp>("exp", x); }
    static Symbol log(Symbol x) { return builtin<Float::log>("log", x); }
    static Symbol sin(Symbol x) { return builtin<Float::sin>("sin", x); }
    static Symbol cos(Symbol x) { return builtin<Float::cos>("cos", x); }
    static Symbol step(Symbol edge, Symbol x) { return builtin<Float::step>("step", edge, x); }
    static Symbol mix(Symbol a, Symbol b, Symbol amount) { return builtin<Float::mix>("mix", a, b, amount); }

    static Symbol clamp(Symbol x, Symbol low, Symbol high) {
        return helper<Float::clamp>("sdfx_clamp", x, low, high);
    }
    static Symbol round(Symbol x) { return helper<Float::round>("sdfx_round", x); }
    static Symbol mod(Symbol x, Symbol period) { return helper<Float::mod>("sdfx_mod", x, period); }
    static Symbol square(Symbol x) { return helper<Float::square>("sdfx_square", x); }
    static Symbol safe_divide(Symbol a, Symbol b) {
        return helper<Float::safe_divide>("sdfx_safe_divide", a, b);
    }
    static Symbol pow(Symbol base, Symbol exponent) { return helper<Float::pow>("sdfx_pow", base, exponent); }
    static Symbol acos(Symbol x) { return helper<Float::acos>("sdfx_acos", x); }
    static Symbol asin(Symbol x) { return helper<Float::asin>("sdfx_asin", x); }
    static Symbol atan2(Symbol y, Symbol x) { return helper<Float::atan2>("sdfx_atan2", y, x); }
    static Symbol smoothstep(Symbol from, Symbol to, Symbol x) {
        return helper<Float::smoothstep>("sdfx_smoothstep", from, to, x);
    }

    static Symbol select(Mask mask, Symbol a, Symbol b) {
        if (mask.node == 0) {
            return mask.value ? a : b;
        }
        return detail::codegen::traced<Symbol>(Kind::select, "", {mask.node, node_of(a), node_of(b)});
    }

    static Uint to_uint(Symbol whole) {
        return whole.node == 0 ? Uint(Float::to_uint(whole.value))
                               : Uint(Kind::call, "sdfx_to_uint", {whole.node});
    }

    static Symbol to_unit(Uint bits) {
        return bits.node == 0 ? Symbol(Float::to_unit(bits.value))
                              : detail::codegen::traced<Symbol>(Kind::call, "sdfx_to_unit", {bits.node});
    }

    template <Dimension N>
    static Symbol dot(const Vec<N, Symbol>& a, const Vec<N, Symbol>& b) {
        return detail::codegen::traced<Symbol>(Kind::call, "dot",
                                               {detail::codegen::node_of(a), detail::codegen::node_of(b)});
    }

    template <Dimension N>
    static Symbol length(const Vec<N, Symbol>& v) {
        return detail::codegen::traced<Symbol>(Kind::call, "length", {detail::codegen::node_of(v)});
    }

    template <Dimension N>
    static Symbol length_squared(const Vec<N, Symbol>& v) {
        return dot(v, v);
    }

    template <Dimension N>
    static Vec<N, Symbol> normalize(const Vec<N, Symbol>& v) {
        return detail::codegen::traced<Vec<N, Symbol>>(
            Kind::call, "sdfx_normalize_" + std::to_string(N) + "d", {detail::codegen::node_of(v)});
    }
};

} // namespace sdfx

#include <sdfx/core/pop_macros.hpp>
