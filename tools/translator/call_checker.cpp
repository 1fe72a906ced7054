// The part of ExpressionChecker that resolves calls.
#include "translator/expression_checker.hpp"

#include "translator/intrinsics.hpp"
#include "translator/text.hpp"

#include <algorithm>
#include <cstdlib>

namespace sdfx::translator {
namespace {

bool accepts(const Function& function, const std::vector<Expression>& arguments) {
    if (arguments.size() > function.parameter_count) {
        return false;
    }
    for (std::size_t index = 0; index < function.parameter_count; ++index) {
        const Variable& parameter = function.variables[index];
        if (index >= arguments.size()) {
            return parameter.default_value.has_value();
        }
        const Type given = arguments[index].type;
        const bool widens =
            given.is(Base::integer) && (parameter.type.is(Base::real) || parameter.type.is(Base::bits));
        if (given != parameter.type && !widens && arguments[index].kind != ExpressionKind::braces) {
            return false;
        }
    }
    return true;
}

std::optional<double> literal_value(const Expression& value) {
    if (value.kind == ExpressionKind::unary && value.text == "-") {
        const std::optional<double> magnitude = literal_value(value.operands[0]);
        return magnitude ? std::optional(-*magnitude) : std::nullopt;
    }
    return value.kind == ExpressionKind::literal ? std::optional(std::strtod(value.text.c_str(), nullptr))
                                                 : std::nullopt;
}

/// A language's own clamp serves when the bounds are known to be in order.
bool is_plain_clamp(const Expression& value) {
    if (value.text != "clamp" || value.operands.size() != 3) {
        return false;
    }
    const std::optional<double> low = literal_value(value.operands[1]);
    return low && low <= literal_value(value.operands[2]);
}

} // namespace

void ExpressionChecker::call(Expression& value) {
    if (value.scope.empty()) {
        fail(value,
             "write `sdfx::` or `detail::` before `" + value.text + "`, or GLM's function may be found");
    }
    if (value.scope == "detail" || (!syntax_intrinsic(value) && !function_intrinsic(value))) {
        formula(value);
    }
}

void ExpressionChecker::expect_operands(const Expression& value, std::size_t count) const {
    if (value.operands.size() != count) {
        fail(value, "`" + value.text + "` takes " + std::to_string(count) + " arguments, not " +
                        std::to_string(value.operands.size()));
    }
}

Type ExpressionChecker::widen(Expression& value, std::size_t first) {
    Type widest{Base::real};
    for (std::size_t index = first; index < value.operands.size(); ++index) {
        widest.size = std::max(widest.size, value.operands[index].type.size);
    }
    for (std::size_t index = first; index < value.operands.size(); ++index) {
        Expression& operand = value.operands[index];
        const bool is_scalar = operand.type.size == 1 && operand.kind != ExpressionKind::braces;
        convert(operand, is_scalar ? Type{Base::real} : widest);
        if (operand.type != widest) {
            wrap(operand, ExpressionKind::splat, widest);
        }
    }
    return widest;
}

bool ExpressionChecker::syntax_intrinsic(Expression& value) {
    std::vector<Expression>& operands = value.operands;
    if (has_word("xy xz yz xyz", value.text)) {
        expect_operands(value, 1);
        if (!operands[0].type.is_real() || operands[0].type.size < (value.text == "xy" ? 2 : 3)) {
            fail(value, describe(library_, operands[0].type) + " has no `" + value.text + "`");
        }
        value.kind = ExpressionKind::member;
        value.type = {Base::real, static_cast<int>(value.text.size())};
    } else if (has_word("make_vec constant", value.text)) {
        if (value.text == "constant") {
            expect_operands(value, 2);
            operands.erase(operands.begin());
        }
        value.kind = ExpressionKind::construct;
        value.type = {Base::real, 0};
        for (const Expression& operand : operands) {
            value.type.size += operand.type.size;
        }
        if (value.type.size < 1 || value.type.size > 4) {
            fail(value, "a vector has 2 to 4 components, not " + std::to_string(value.type.size));
        }
        construct(value);
    } else if (value.text == "select") {
        expect_operands(value, 3);
        convert(operands[0], {Base::mask});
        value.kind = ExpressionKind::select;
        if (operands[1].type.is(Base::bits) || operands[2].type.is(Base::bits)) {
            value.type = {Base::bits};
            convert(operands[1], value.type);
            convert(operands[2], value.type);
        } else {
            value.type = widen(value, 1);
        }
    } else {
        return false;
    }
    return true;
}

bool ExpressionChecker::function_intrinsic(Expression& value) {
    const bool is_raw = value.scope == "builtin" || is_plain_clamp(value);
    if (value.scope == "builtin" && owner_.location.file != intrinsic_source().name) {
        fail(value, "nothing in `builtin::` translates; use sdfx's intrinsics");
    }
    for (const Function& helper : library_.functions) {
        if (!is_raw && helper.is_intrinsic && helper.name == value.text) {
            if (helper.variables[0].type.is_real()) {
                widen(value, 0);
            }
            return false;
        }
    }
    const Builtin* const builtin = find_builtin(value.text);
    if (builtin == nullptr) {
        return false;
    }
    expect_operands(value, builtin->arity);
    value.kind = ExpressionKind::builtin;
    const Type widest = widen(value, 0);
    if (widest.size < builtin->smallest || widest.size > builtin->largest) {
        fail(value, "`" + value.text + "` does not apply to " + describe(library_, widest));
    }
    value.type = builtin->reduces ? Type{Base::real} : widest;
    return true;
}

void ExpressionChecker::formula(Expression& value) {
    bool exists = false;
    for (std::size_t index = 0; index < library_.functions.size(); ++index) {
        const Function& candidate = library_.functions[index];
        exists = exists || is_named(candidate, value);
        if (!is_named(candidate, value) || !accepts(candidate, value.operands)) {
            continue;
        }
        for (std::size_t place = 0; place < candidate.parameter_count; ++place) {
            if (place == value.operands.size()) {
                value.operands.push_back(*candidate.variables[place].default_value);
            }
            convert(value.operands[place], candidate.variables[place].type);
        }
        value.target = index;
        value.type = candidate.result;
        return;
    }
    std::vector<std::string> types;
    types.reserve(value.operands.size());
    for (const Expression& operand : value.operands) {
        types.push_back(describe(library_, operand.type));
    }
    fail(value, exists ? "no `" + value.text + "` takes (" + join(types) + ")"
                       : "`" + value.scope + "::" + value.text + "` is no intrinsic or earlier formula");
}

} // namespace sdfx::translator
