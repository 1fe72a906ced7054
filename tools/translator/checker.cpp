#include "translator/checker.hpp"

#include "translator/expression_checker.hpp"

namespace sdfx::translator {
namespace {

class StatementChecker {
public:
    StatementChecker(const Library& library, Function& function)
        : function_(function), expressions_(library, function, function.variables) {}

    void run() {
        for (std::size_t index = 0; index < function_.parameter_count; ++index) {
            Variable& parameter = function_.variables[index];
            if (parameter.default_value) {
                expressions_.check_as(*parameter.default_value, parameter.type);
            }
            expressions_.visible.push_back(index);
        }
        if (function_.body.empty() || function_.body.back().kind != StatementKind::result) {
            throw Error(function_.location, "`" + function_.name + "` must end with a return");
        }
        block(function_.body);
    }

private:
    void block(std::vector<Statement>& statements) {
        const std::size_t outer = expressions_.visible.size();
        for (Statement& statement : statements) {
            switch (statement.kind) {
            case StatementKind::declare:
                declare(statement);
                break;
            case StatementKind::assign:
                assign(statement);
                break;
            case StatementKind::loop:
                declare(statement);
                expressions_.check_as(statement.expressions[1], {Base::mask});
                check_loop_ends(statement.expressions[1]);
                block(statement.body);
                expressions_.visible.pop_back();
                break;
            case StatementKind::result:
                if (&statement != &function_.body.back()) {
                    expressions_.fail(statement.expressions[0], "only the last statement may return");
                }
                expressions_.check_as(statement.expressions[0], function_.result);
                break;
            }
        }
        expressions_.visible.resize(outer);
    }

    /// Comparisons of ints, joined by &&.
    void check_loop_ends(const Expression& condition) const {
        if (condition.kind == ExpressionKind::binary && condition.text == "&&") {
            check_loop_ends(condition.operands[0]);
            check_loop_ends(condition.operands[1]);
        } else if (condition.operands.empty() || !condition.operands[0].type.is(Base::integer)) {
            expressions_.fail(condition, "a loop's end must be an int");
        }
    }

    void declare(Statement& statement) {
        expressions_.check_as(statement.expressions[0], function_.variables[statement.variable].type);
        expressions_.visible.push_back(statement.variable);
    }

    void assign(Statement& statement) {
        Expression& target = statement.expressions[0];
        Expression& value = statement.expressions[1];
        expressions_.check(target);
        mark_assigned(target);
        if (statement.operation == "=") {
            expressions_.check_as(value, target.type);
            return;
        }
        expressions_.check(value);
        Expression combined{.kind = ExpressionKind::binary,
                            .text = statement.operation.substr(0, statement.operation.size() - 1),
                            .operands = {target, value},
                            .line = target.line};
        expressions_.binary(combined);
        expressions_.convert(combined, target.type);
        value = combined.operands[1];
    }

    void mark_assigned(const Expression& target) {
        const bool is_swizzle = target.kind == ExpressionKind::member && target.operands[0].type.is_real() &&
                                target.type.size > 1;
        if ((target.kind == ExpressionKind::member && !is_swizzle) || target.kind == ExpressionKind::index) {
            mark_assigned(target.operands[0]);
            return;
        }
        if (target.kind != ExpressionKind::variable) {
            expressions_.fail(target, "only a local or one of its members can be assigned");
        }
        Variable& variable = function_.variables[target.target];
        if (variable.is_counter || variable.type.list || variable.cpp_type.starts_with("const")) {
            expressions_.fail(target, "`" + variable.name + "` cannot be assigned");
        }
        variable.is_assigned = true;
    }

    Function& function_;
    ExpressionChecker expressions_;
};

} // namespace

void check_function(const Library& library, Function& function) {
    StatementChecker(library, function).run();
}

void check_record(const Library& library, Record& record) {
    if (record.fields.empty()) {
        throw Error(record.location, "`" + record.name + "` has no fields, which shaders do not allow");
    }
    for (Variable& field : record.fields) {
        if (field.type.list) {
            throw Error(record.location,
                        "`" + field.name + "` is a list, which must be a parameter of its own");
        }
        if (!field.default_value) {
            field.default_value = {.kind = ExpressionKind::braces, .line = record.location.line};
        }
        ExpressionChecker(library, record, record.fields).check_as(*field.default_value, field.type);
    }
}

void check_constant(const Library& library, Constant& constant, Type type) {
    if (type.list || type.base == Base::record) {
        throw Error(constant.location, "a constant is a number or a vector");
    }
    const std::vector<Variable> none;
    ExpressionChecker(library, constant, none).check_as(constant.value, type);
}

} // namespace sdfx::translator
