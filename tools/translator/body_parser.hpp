// Parses types, expressions and statements. It leaves names and types of expressions to the checker.
#pragma once

#include "translator/lexer.hpp"
#include "translator/library.hpp"

namespace sdfx::translator {

/// How tightly a binary operator binds, from 1 for `||`; 0 if it is none.
int precedence(std::string_view operation);

class BodyParser {
public:
    /// `dimension` stands for N. The library tells which names are structs.
    BodyParser(Cursor& cursor, const Library& library, int dimension)
        : cursor_(cursor), library_(library), dimension_(dimension) {}

    /// A type, with any `const` and `&`, and a name.
    Variable variable();
    Type type();
    Expression expression();
    /// `= value` or `{values}`, if one follows.
    std::optional<Expression> initializer();
    /// Statements in braces. Their locals are added to `function`.
    std::vector<Statement> block(Function& function);

private:
    /// Leaves the cursor where it was if no type follows.
    std::optional<Type> try_type();
    std::optional<Type> named_type(const std::string& name);
    std::optional<Type> record_type(const std::string& name);
    Type type_argument();
    int dimension_argument();

    Expression binary(int weakest);
    [[nodiscard]] std::string next_operator() const;
    void take_operator(const std::string& operation);
    Expression unary();
    Expression postfix(Expression value);
    Expression primary();
    Expression number();
    Expression named();
    std::vector<Expression> arguments(std::string_view open, std::string_view close);
    [[nodiscard]] Expression node(ExpressionKind kind, std::string text = {}) const;

    Statement statement(Function& function);
    Statement declaration(Function& function);
    Statement assignment();
    Statement loop_head(Function& function);

    Cursor& cursor_;
    const Library& library_;
    int dimension_;
};

} // namespace sdfx::translator
