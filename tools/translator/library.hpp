// The formulas as the translator understands them: typed trees, with their names and comments.
#pragma once

#include "translator/source.hpp"

#include <optional>
#include <vector>

namespace sdfx::translator {

/// Lines without their slashes, so each starts with a space. An empty string is a blank line.
using Comment = std::vector<std::string>;

/// `real` is both the number type and float, which shaders do not tell apart.
enum class Base { none, real, integer, bits, mask, record };

struct Type {
    Base base = Base::none;
    /// Components: 1 to 4.
    int size = 1;
    /// For a struct, its place in Library::records.
    std::size_t record = 0;
    /// A List of such elements.
    bool list = false;

    bool operator==(const Type&) const = default;
    [[nodiscard]] bool is(Base scalar) const { return *this == Type{scalar}; }
    /// A float or a vector of floats.
    [[nodiscard]] bool is_real() const { return base == Base::real && !list; }
    [[nodiscard]] Type element() const { return {base, size, record}; }
};

enum class ExpressionKind {
    literal,   ///< `text` is its digits, without a suffix.
    name,      ///< Only before checking, which makes it a variable or a constant.
    braces,    ///< Only before checking, which makes it a construct.
    variable,  ///< `target` is its place in Function::variables.
    constant,  ///< `target` is its place in Library::constants.
    unary,     ///< `text` is the operator.
    binary,    ///< `text` is the operator.
    select,    ///< A condition and two arms.
    call,      ///< `target` is its place in Library::functions.
    builtin,   ///< `text` names a function that every shading language has.
    construct, ///< Builds, splats or converts to `type`.
    splat,     ///< Widens an intrinsic's scalar argument; left out where the language does that itself.
    member,    ///< `text` is a field or a swizzle.
    index,     ///< An element of a list or a component of a vector.
    list_size,
};

struct Expression {
    ExpressionKind kind = ExpressionKind::literal;
    std::string text = {};
    std::vector<Expression> operands = {};
    Type type = {};
    int line = 0;
    std::size_t target = 0;
    /// The namespace written before a name: "sdfx", "detail" or nothing.
    std::string scope = {};
    /// In braces, the field that `.field =` gives it to.
    std::string designator = {};
};

enum class StatementKind { declare, assign, loop, result };

struct Statement {
    StatementKind kind = StatementKind::declare;
    /// What is declared, or the loop's counter: a place in Function::variables.
    std::size_t variable = 0;
    /// The assignment's operator.
    std::string operation = {};
    /// declare, result: the value. assign: the target and the value. loop: the start and the condition.
    std::vector<Expression> expressions = {};
    std::vector<Statement> body = {};
    Comment above = {};
    std::string beside = {};
};

/// A parameter, a local or a struct's field.
struct Variable {
    std::string name = {};
    Type type = {};
    /// The type as the C++ source spells it, such as "const Vec<N, T>&".
    std::string cpp_type = {};
    std::optional<Expression> default_value = {};
    /// The default as the C++ source spells it.
    std::string cpp_default = {};
    Comment above = {};
    std::string beside = {};
    bool is_assigned = false;
    bool is_counter = false;
};

/// What functions, structs and constants share.
struct Declaration {
    /// In C++, without a namespace.
    std::string name = {};
    /// In every shading language.
    std::string shader_name = {};
    Comment comment = {};
    Location location = {};
    bool is_detail = false;
    /// The N of a template over `Dimension N`, which appears once for each; otherwise 0.
    int dimension = 0;
};

struct Function : Declaration {
    Type result = {};
    /// The C++ source of the result's type, and from there to the closing parenthesis.
    std::string cpp_result = {};
    std::string cpp_signature = {};
    /// The parameters come first.
    std::vector<Variable> variables = {};
    std::size_t parameter_count = 0;
    std::vector<Statement> body = {};
    /// It stands in for an intrinsic that shading languages lack or define differently.
    bool is_intrinsic = false;

    [[nodiscard]] bool is_public() const { return !is_detail && !is_intrinsic; }
};

struct Record : Declaration {
    std::vector<Variable> fields = {};
    /// A result, over the number type. The others are plain structs, and have defaults.
    bool is_template = false;
};

struct Constant : Declaration {
    Expression value = {};
};

enum class ItemKind { function, record, constant };

struct Item {
    ItemKind kind;
    /// Its place in the library's vector of that kind.
    std::size_t index;
};

/// One header's declarations, in order.
struct Section {
    std::string file;
    Comment summary;
    std::vector<Item> items = {};
};

/// Every declaration comes after those that it uses.
struct Library {
    std::vector<Section> sections;
    std::vector<Function> functions;
    std::vector<Record> records;
    std::vector<Constant> constants;
};

/// Parses and checks headers, each after those of them that it includes. Throws Error.
Library parse_library(const std::vector<SourceFile>& files);

/// The formulas of the repository at `root`. Throws Error.
Library read_library(const std::string& root);

/// A type in words for messages, such as "vec3" or "List<Light>".
std::string describe(const Library& library, Type type);

} // namespace sdfx::translator
