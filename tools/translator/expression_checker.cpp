#include "translator/expression_checker.hpp"

#include "translator/text.hpp"

#include <algorithm>

namespace sdfx::translator {
namespace {

bool is_number(Type type) {
    return type.is(Base::real) || type.is(Base::integer) || type.is(Base::bits);
}

/// Replaces `value` by one of its operands.
void unwrap(Expression& value, std::size_t operand) {
    Expression inner = std::move(value.operands[operand]);
    inner.designator = value.designator;
    value = std::move(inner);
}

/// Casts between scalars. An int literal is only spelled anew.
void cast(Expression& value, Type type) {
    const bool negated = value.kind == ExpressionKind::unary && value.text == "-" && type.is(Base::real);
    Expression& digits = negated ? value.operands[0] : value;
    if (value.type == type) {
        return;
    }
    if (digits.kind != ExpressionKind::literal || !digits.type.is(Base::integer)) {
        wrap(value, ExpressionKind::construct, type);
        return;
    }
    if (type.is(Base::real)) {
        digits.text = std::to_string(std::stol(digits.text, nullptr, 0)) + ".0";
    }
    value.type = digits.type = type;
}

} // namespace

void wrap(Expression& value, ExpressionKind kind, Type type) {
    Expression outer{.kind = kind, .type = type, .line = value.line};
    outer.operands.push_back(std::move(value));
    value = std::move(outer);
}

void ExpressionChecker::fail(const Expression& where, const std::string& reason) const {
    throw Error({owner_.location.file, where.line}, reason);
}

void ExpressionChecker::check(Expression& value) {
    for (Expression& operand : value.operands) {
        check(operand);
    }
    switch (value.kind) {
    case ExpressionKind::name:
        return name(value);
    case ExpressionKind::unary:
        return unary(value);
    case ExpressionKind::binary:
        return binary(value);
    case ExpressionKind::call:
        return call(value);
    case ExpressionKind::construct:
        return construct(value);
    case ExpressionKind::member:
        return member(value);
    case ExpressionKind::index:
        return index(value);
    case ExpressionKind::list_size:
        if (!value.operands[0].type.list) {
            fail(value, "only a list has a size()");
        }
        value.type = {Base::integer};
        return;
    default:
        return;
    }
}

void ExpressionChecker::check_as(Expression& value, Type type) {
    check(value);
    convert(value, type);
}

void ExpressionChecker::convert(Expression& value, Type type) {
    if (value.kind == ExpressionKind::braces) {
        value.kind = ExpressionKind::construct;
        value.type = type;
        construct(value);
    } else if (value.type.is(Base::integer) && is_number(type)) {
        cast(value, type);
    } else if (value.type != type) {
        fail(value, "expected " + describe(library_, type) + " but found " + describe(library_, value.type));
    }
}

bool ExpressionChecker::is_named(const Declaration& candidate, const Expression& value) const {
    const bool in_scope = value.scope.empty() ? owner_.is_detail || !candidate.is_detail
                                              : candidate.is_detail == (value.scope == "detail");
    return in_scope && candidate.name == value.text;
}

void ExpressionChecker::name(Expression& value) const {
    for (std::size_t depth = value.scope.empty() ? visible.size() : 0; depth-- > 0;) {
        if (variables_[visible[depth]].name == value.text) {
            value.kind = ExpressionKind::variable;
            value.target = visible[depth];
            value.type = variables_[value.target].type;
            return;
        }
    }
    for (std::size_t index = library_.constants.size(); index-- > 0;) {
        if (is_named(library_.constants[index], value)) {
            value.kind = ExpressionKind::constant;
            value.target = index;
            value.type = library_.constants[index].value.type;
            return;
        }
    }
    fail(value, "`" + value.text + "` is not declared");
}

void ExpressionChecker::unary(Expression& value) const {
    value.type = value.operands[0].type;
    const bool fits = value.text == "-" ? value.type.is_real() || value.type.is(Base::integer)
                                        : value.type.is(value.text == "!" ? Base::mask : Base::bits);
    if (!fits) {
        fail(value, "`" + value.text + "` does not apply to " + describe(library_, value.type));
    }
}

void ExpressionChecker::binary(Expression& value) {
    Expression& left = value.operands[0];
    Expression& right = value.operands[1];
    const std::string written = describe(library_, left.type) + " and " + describe(library_, right.type);
    // An int takes the kind of the other side.
    for (const auto& [narrow, other] : {std::pair{&left, &right}, std::pair{&right, &left}}) {
        if (narrow->type.is(Base::integer) && (other->type.is_real() || other->type.is(Base::bits))) {
            cast(*narrow, {other->type.base});
        }
    }
    const bool same = left.type == right.type;
    bool fits = false;
    value.type = left.type.size > right.type.size ? left.type : right.type;
    if (has_word("&& ||", value.text)) {
        fits = same && left.type.is(Base::mask);
    } else if (has_word("== != < <= > >=", value.text)) {
        fits = same && is_number(left.type);
        value.type = {Base::mask};
    } else if (has_word("& | ^ << >>", value.text)) {
        fits = same && left.type.is(Base::bits);
    } else if (left.type.is_real() && right.type.is_real()) {
        fits = value.text != "%" && (same || left.type.size == 1 || right.type.size == 1);
    } else {
        fits = same && is_number(left.type);
    }
    if (!fits) {
        fail(value, "`" + value.text + "` does not apply to " + written);
    }
}

void ExpressionChecker::member(Expression& value) const {
    const Type owner = value.operands[0].type;
    if (owner.base == Base::record && !owner.list) {
        for (const Variable& field : library_.records[owner.record].fields) {
            if (field.name == value.text) {
                value.type = field.type;
                return;
            }
        }
    } else if (owner.is_real() && owner.size > 1 && value.text.size() == 1 &&
               std::string_view("xyzw").find(value.text) < static_cast<std::size_t>(owner.size)) {
        value.type = {Base::real};
        return;
    }
    fail(value, describe(library_, owner) + " has no member `" + value.text + "`");
}

void ExpressionChecker::index(Expression& value) {
    const Type owner = value.operands[0].type;
    if (!owner.list && owner.size == 1) {
        fail(value, describe(library_, owner) + " cannot be indexed");
    }
    convert(value.operands[1], {Base::integer});
    value.type = owner.list ? owner.element() : Type{Base::real};
}

void ExpressionChecker::construct(Expression& value) {
    const Type type = value.type;
    if (value.operands.size() == 1 && value.operands[0].type == type &&
        value.operands[0].designator.empty()) {
        unwrap(value, 0);
    } else if (type.list) {
        fail(value, "a formula cannot make a list");
    } else if (type.base == Base::record) {
        construct_record(value);
    } else if (type.size > 1) {
        construct_vector(value);
    } else if (value.operands.empty()) {
        const char* const zero = type.is(Base::real) ? "0.0" : type.is(Base::mask) ? "false" : "0";
        value = {.text = zero, .type = type, .line = value.line, .designator = value.designator};
    } else if (value.operands.size() == 1 && is_number(type) && is_number(value.operands[0].type)) {
        cast(value.operands[0], type);
        unwrap(value, 0);
    } else {
        fail(value, "these values do not make " + describe(library_, type));
    }
}

void ExpressionChecker::construct_vector(Expression& value) {
    if (value.operands.empty()) {
        value.operands.push_back({.kind = ExpressionKind::braces, .line = value.line});
    }
    int components = 0;
    for (Expression& operand : value.operands) {
        convert(operand, {Base::real, operand.type.size});
        components += operand.type.size;
    }
    if (value.operands.size() == 1 && components > value.type.size) {
        value.kind = ExpressionKind::member;
        value.text = std::string("xyz", static_cast<std::size_t>(value.type.size));
    } else if (components != 1 && components != value.type.size) {
        fail(value, std::to_string(components) + " components do not make " + describe(library_, value.type));
    }
}

void ExpressionChecker::construct_record(Expression& value) {
    const Record& record = library_.records[value.type.record];
    std::vector<Expression> fields;
    std::size_t given = 0;
    for (const Variable& field : record.fields) {
        const bool is_next =
            given < value.operands.size() &&
            (value.operands[given].designator.empty() || value.operands[given].designator == field.name);
        fields.push_back(is_next ? value.operands[given++] : *field.default_value);
        convert(fields.back(), field.type);
    }
    if (given < value.operands.size()) {
        fail(value, "these values do not match the fields of " + record.name);
    }
    value.operands = std::move(fields);
}

} // namespace sdfx::translator
