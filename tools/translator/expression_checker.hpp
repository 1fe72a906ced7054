// The types of expressions.
#pragma once

#include "translator/library.hpp"

namespace sdfx::translator {

class ExpressionChecker {
public:
    ExpressionChecker(const Library& library, const Declaration& owner,
                      const std::vector<Variable>& variables)
        : library_(library), owner_(owner), variables_(variables) {}

    /// Bare braces stay without a type until they are converted.
    void check(Expression& value);
    void check_as(Expression& value, Type type);
    /// Converts a checked value as C++ would without a cast.
    void convert(Expression& value, Type type);
    /// For an operator whose operands are checked.
    void binary(Expression& value);
    [[noreturn]] void fail(const Expression& where, const std::string& reason) const;

    /// The variables in scope, innermost last.
    std::vector<std::size_t> visible;

private:
    void name(Expression& value) const;
    void unary(Expression& value) const;
    void member(Expression& value) const;
    void index(Expression& value);
    void construct(Expression& value);
    void construct_vector(Expression& value);
    void construct_record(Expression& value);

    void call(Expression& value);
    /// Intrinsics that become syntax, such as xy and select. False if it is none of them.
    bool syntax_intrinsic(Expression& value);
    bool function_intrinsic(Expression& value);
    void formula(Expression& value);
    /// Converts the operands from `first` on to floats or vectors of one size, which it returns.
    Type widen(Expression& value, std::size_t first);
    void expect_operands(const Expression& value, std::size_t count) const;
    [[nodiscard]] bool is_named(const Declaration& candidate, const Expression& value) const;

    const Library& library_;
    const Declaration& owner_;
    const std::vector<Variable>& variables_;
};

/// Puts `value` inside a new expression.
void wrap(Expression& value, ExpressionKind kind, Type type);

} // namespace sdfx::translator
