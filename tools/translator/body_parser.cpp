#include "translator/body_parser.hpp"

#include "translator/text.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <utility>

namespace sdfx::translator {

int precedence(std::string_view operation) {
    constexpr std::string_view levels[] = {"||",    "&&",        "|",     "^",   "&",
                                           "== !=", "< <= > >=", "<< >>", "+ -", "* / %"};
    for (int level = 0; level < static_cast<int>(std::size(levels)); ++level) {
        if (has_word(levels[level], operation)) {
            return level + 1;
        }
    }
    return 0;
}

// Expressions

Expression BodyParser::node(ExpressionKind kind, std::string text) const {
    return {.kind = kind, .text = std::move(text), .line = cursor_.peek().line};
}

Expression BodyParser::expression() {
    Expression value = binary(1);
    if (cursor_.at("?")) {
        cursor_.fail("`?:` does not translate; use sdfx::select");
    }
    return value;
}

std::string BodyParser::next_operator() const {
    const Token& first = cursor_.peek();
    const Token& second = cursor_.peek(1);
    const bool joined =
        first.text == ">" && second.text.starts_with('>') && second.offset == first.offset + 1;
    return joined ? first.text + second.text : first.text;
}

void BodyParser::take_operator(const std::string& operation) {
    if (cursor_.take().text != operation) {
        cursor_.take();
    }
}

Expression BodyParser::binary(int weakest) {
    Expression left = unary();
    while (precedence(next_operator()) >= weakest) {
        Expression joined = node(ExpressionKind::binary, next_operator());
        take_operator(joined.text);
        joined.operands.push_back(std::move(left));
        joined.operands.push_back(binary(precedence(joined.text) + 1));
        left = std::move(joined);
    }
    return left;
}

Expression BodyParser::unary() {
    if (cursor_.accept("+")) {
        return unary();
    }
    if (!has_word("- ! ~", cursor_.peek().text)) {
        return postfix(primary());
    }
    Expression result = node(ExpressionKind::unary, cursor_.take().text);
    result.operands.push_back(unary());
    return result;
}

Expression BodyParser::postfix(Expression value) {
    while (cursor_.at(".") || cursor_.at("[")) {
        Expression outer = node(cursor_.take().text == "." ? ExpressionKind::member : ExpressionKind::index);
        outer.operands.push_back(std::move(value));
        if (outer.kind == ExpressionKind::index) {
            outer.operands.push_back(expression());
            cursor_.expect("]");
        } else if (outer.text = cursor_.expect_word(); outer.text == "size" && cursor_.accept("(")) {
            cursor_.expect(")");
            outer.kind = ExpressionKind::list_size;
        }
        value = std::move(outer);
    }
    return value;
}

Expression BodyParser::primary() {
    if (cursor_.peek().kind == TokenKind::number) {
        return number();
    }
    if (cursor_.accept("(")) {
        Expression inner = expression();
        cursor_.expect(")");
        return inner;
    }
    if (cursor_.at("[")) {
        cursor_.fail("a lambda does not translate; write a function in namespace detail");
    }
    Expression built = node(cursor_.at("{") ? ExpressionKind::braces : ExpressionKind::construct);
    if (cursor_.accept("static_cast")) {
        built.type = type_argument();
    } else if (const std::optional<Type> written = try_type()) {
        built.type = *written;
    } else if (built.kind != ExpressionKind::braces) {
        return named();
    }
    built.operands = cursor_.at("{") ? arguments("{", "}") : arguments("(", ")");
    return built;
}

Expression BodyParser::number() {
    Expression literal = node(ExpressionKind::literal, cursor_.peek().text);
    std::string& digits = literal.text;
    std::erase(digits, '\'');
    const bool hex = digits.starts_with("0x") || digits.starts_with("0X");
    const bool real = digits.find_first_of(hex ? ".pP" : ".eE") != std::string::npos;
    const bool suffixed = (digits.back() | ' ') == (real ? 'f' : 'u');
    if (suffixed) {
        digits.pop_back();
    }
    char* end = nullptr;
    const double value = std::strtod(digits.c_str(), &end);
    const double largest = real ? 0x1.fffffep127 : suffixed || hex ? 0xffffffffU : 0x7fffffff;
    if (*end != '\0' || value > largest || (!real && !hex && digits.size() > 1 && digits[0] == '0')) {
        cursor_.fail("`" + cursor_.peek().text + "` is no decimal or hexadecimal number of 32 bits");
    }
    if (real && hex) {
        char decimal[32];
        std::snprintf(decimal, sizeof decimal, "%.8e", value);
        digits = decimal;
    }
    literal.type = {real ? Base::real : suffixed || value > 0x7fffffff ? Base::bits : Base::integer};
    cursor_.take();
    return literal;
}

Expression BodyParser::named() {
    Expression result = node(ExpressionKind::name, cursor_.expect_word());
    while (cursor_.accept("::")) {
        if (!has_word("sdfx detail builtin", result.text)) {
            cursor_.fail("nothing in `" + result.text + "::` translates; use sdfx's intrinsics");
        }
        result.scope = std::exchange(result.text, cursor_.expect_word());
    }
    if (has_word("true false", result.text)) {
        return {.text = result.text, .type = {Base::mask}, .line = result.line};
    }
    if (result.text == "N" && dimension_ != 0) {
        return {.text = std::to_string(dimension_), .type = {Base::integer}, .line = result.line};
    }
    if (cursor_.at("<") && cursor_.peek(1).text == "T" && has_word("> ,", cursor_.peek(2).text)) {
        // Written template arguments only repeat what the call's arguments say.
        while (cursor_.take().text != ">") {
        }
    }
    if (cursor_.at("(")) {
        result.kind = ExpressionKind::call;
        result.operands = arguments("(", ")");
    }
    return result;
}

std::vector<Expression> BodyParser::arguments(std::string_view open, std::string_view close) {
    std::vector<Expression> values;
    cursor_.expect(open);
    while (!cursor_.accept(close)) {
        std::string designator;
        if (open == "{" && cursor_.accept(".")) {
            designator = cursor_.expect_word();
            cursor_.expect("=");
        }
        values.push_back(expression());
        values.back().designator = designator;
        if (!cursor_.at(close)) {
            cursor_.expect(",");
        }
    }
    return values;
}

std::optional<Expression> BodyParser::initializer() {
    if (cursor_.accept("=") || cursor_.at("{")) {
        return expression();
    }
    return std::nullopt;
}

// Statements

std::vector<Statement> BodyParser::block(Function& function) {
    std::vector<Statement> statements;
    cursor_.expect("{");
    while (!cursor_.accept("}")) {
        statements.push_back(statement(function));
    }
    return statements;
}

Statement BodyParser::statement(Function& function) {
    const Cursor start = cursor_;
    if (has_word("if else while do switch goto break continue using static try", cursor_.peek().text)) {
        cursor_.fail("`" + cursor_.peek().text + "` does not translate; a body has locals, assignments, " +
                     "counted loops and one return");
    }
    Statement result;
    if (cursor_.accept("for")) {
        result = loop_head(function);
        result.above = cursor_.comments_since(start);
        result.beside = cursor_.peek().beside;
        result.body = block(function);
        return result;
    }
    if (cursor_.accept("return")) {
        result.kind = StatementKind::result;
        result.expressions.push_back(expression());
    } else if (cursor_.accept("constexpr") || cursor_.at("const") || cursor_.at("auto")) {
        result = declaration(function);
    } else {
        const bool declares = try_type().has_value() || cursor_.peek(1).kind == TokenKind::word;
        cursor_ = start;
        result = declares ? declaration(function) : assignment();
    }
    cursor_.expect(";");
    result.above = cursor_.comments_since(start);
    result.beside = cursor_.previous().beside;
    return result;
}

Statement BodyParser::declaration(Function& function) {
    Statement result{.kind = StatementKind::declare, .variable = function.variables.size()};
    function.variables.push_back(variable());
    std::optional<Expression> value = initializer();
    if (!value && cursor_.at("(")) {
        value = node(ExpressionKind::braces);
        value->operands = arguments("(", ")");
    }
    if (!value) {
        cursor_.fail("`" + function.variables.back().name + "` needs a value");
    }
    result.expressions.push_back(std::move(*value));
    return result;
}

Statement BodyParser::assignment() {
    Statement result{.kind = StatementKind::assign};
    result.expressions.push_back(postfix(primary()));
    result.operation = next_operator();
    if (!has_word("= += -= *= /= %= ^= &= |= <<= >>=", result.operation)) {
        cursor_.fail("expected an assignment but found `" + result.operation + "`");
    }
    take_operator(result.operation);
    result.expressions.push_back(expression());
    return result;
}

Statement BodyParser::loop_head(Function& function) {
    cursor_.expect("(");
    if (!cursor_.at("int")) {
        cursor_.fail("a loop is `for (int i = first; i < end; ++i)`");
    }
    Statement loop = declaration(function);
    Variable& counter = function.variables.back();
    counter.is_counter = true;
    loop.kind = StatementKind::loop;
    cursor_.expect(";");
    if (!cursor_.at(counter.name) || !has_word("< <=", cursor_.peek(1).text)) {
        cursor_.fail("a loop's condition is `" + counter.name + " < end` or `" + counter.name + " <= last`");
    }
    loop.expressions.push_back(expression());
    cursor_.expect(";");
    cursor_.expect("++");
    cursor_.expect(counter.name);
    cursor_.expect(")");
    return loop;
}

} // namespace sdfx::translator
