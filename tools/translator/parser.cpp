#include "translator/parser.hpp"

#include "translator/body_parser.hpp"
#include "translator/checker.hpp"
#include "translator/intrinsics.hpp"

#include <algorithm>

namespace sdfx::translator {
namespace {

/// The lines that touch a declaration. Those before a blank line head a group of declarations.
Comment own_comment(const Comment& above) {
    return {std::find(above.rbegin(), above.rend(), "").base(), above.end()};
}

class Parser {
public:
    Parser(const SourceFile& file, const LexedFile& lexed, Library& library)
        : cursor_(file, lexed.tokens), library_(library), is_intrinsics_(&file == &intrinsic_source()) {}

    void run() {
        while (cursor_.peek().kind != TokenKind::end) {
            name_space(false);
        }
    }

private:
    void name_space(bool is_detail) {
        cursor_.expect("namespace");
        do {
            if (!cursor_.at("sdfx") && !cursor_.at("detail")) {
                cursor_.fail("formulas live in namespace sdfx or sdfx::detail");
            }
            is_detail = cursor_.take().text == "detail" || is_detail;
        } while (cursor_.accept("::"));
        cursor_.expect("{");
        while (!cursor_.accept("}")) {
            const Comment& above = cursor_.peek().above;
            if (std::any_of(above.begin(), above.end(),
                            [](const std::string& line) { return line.starts_with(" C++ only"); })) {
                skip_to_closing_brace();
            } else if (cursor_.at("namespace")) {
                name_space(is_detail);
            } else {
                declaration(
                    {.comment = own_comment(above), .location = cursor_.location(), .is_detail = is_detail});
            }
        }
    }

    void skip_to_closing_brace() {
        for (int depth = 0; depth > 0 || !cursor_.at("}");) {
            const std::string& text = cursor_.take().text;
            depth += text == "{" ? 1 : text == "}" ? -1 : 0;
        }
    }

    void declaration(const Declaration& head) {
        if (cursor_.accept("template")) {
            templated(head);
        } else if (cursor_.at("struct")) {
            record(head, false);
        } else if (cursor_.accept("inline") && cursor_.accept("constexpr")) {
            constant(head);
        } else {
            cursor_.fail("only formulas, structs and `inline constexpr` constants translate; put anything "
                         "else after a line `// C++ only`");
        }
    }

    /// A template over the dimension is parsed once for each.
    void templated(Declaration head) {
        const auto expect_all = [&](std::initializer_list<std::string_view> words) {
            for (const std::string_view word : words) {
                if (!cursor_.accept(word)) {
                    cursor_.fail(
                        "a formula is a `template <Number T>` or `template <Number T, Dimension N>`");
                }
            }
        };
        std::vector<int> dimensions = {0};
        expect_all({"<", "Number", "T"});
        if (cursor_.accept(",")) {
            expect_all({"Dimension", "N"});
            dimensions = is_intrinsics_ ? std::vector{2, 3, 4} : std::vector{2, 3};
        }
        expect_all({">"});
        const Cursor start = cursor_;
        for (const int dimension : dimensions) {
            cursor_ = start;
            head.dimension = dimension;
            if (cursor_.at("struct")) {
                record(head, true);
            } else {
                function(head);
            }
        }
    }

    void function(const Declaration& head) {
        BodyParser parser(cursor_, library_, head.dimension);
        Function result{head};
        result.is_intrinsic = is_intrinsics_;
        cursor_.expect("SDFX_FN");
        const Cursor start = cursor_;
        result.result = parser.type();
        result.cpp_result = cursor_.text_since(start);
        result.name = cursor_.expect_word();
        cursor_.expect("(");
        do {
            result.variables.push_back(variable_with_default(parser));
        } while (cursor_.accept(","));
        cursor_.expect(")");
        result.cpp_signature = cursor_.text_since(start);
        result.parameter_count = result.variables.size();
        result.body = parser.block(result);
        check_function(library_, result);
        add(ItemKind::function, library_.functions, std::move(result));
    }

    void record(const Declaration& head, bool is_template) {
        BodyParser parser(cursor_, library_, head.dimension);
        Record result{head};
        result.is_template = is_template;
        cursor_.expect("struct");
        result.name = cursor_.expect_word();
        cursor_.expect("{");
        while (!cursor_.accept("}")) {
            const Comment above = cursor_.peek().above;
            Variable field = variable_with_default(parser);
            cursor_.expect(";");
            field.above = above;
            field.beside = cursor_.previous().beside;
            result.fields.push_back(std::move(field));
        }
        cursor_.expect(";");
        check_record(library_, result);
        add(ItemKind::record, library_.records, std::move(result));
    }

    void constant(const Declaration& head) {
        BodyParser parser(cursor_, library_, 0);
        const Variable named = variable_with_default(parser);
        if (!named.default_value) {
            cursor_.fail("`" + named.name + "` needs a value");
        }
        cursor_.expect(";");
        Constant result{head, *named.default_value};
        result.name = named.name;
        if (!cursor_.previous().beside.empty()) {
            result.comment.push_back(cursor_.previous().beside);
        }
        check_constant(library_, result, named.type);
        add(ItemKind::constant, library_.constants, std::move(result));
    }

    Variable variable_with_default(BodyParser& parser) {
        Variable result = parser.variable();
        Cursor value = cursor_;
        value.accept("=");
        result.default_value = parser.initializer();
        if (result.default_value) {
            result.cpp_default = cursor_.text_since(value);
        }
        return result;
    }

    template <class Kind>
    void add(ItemKind kind, std::vector<Kind>& all, Kind one) {
        library_.sections.back().items.push_back({kind, all.size()});
        all.push_back(std::move(one));
    }

    Cursor cursor_;
    Library& library_;
    bool is_intrinsics_;
};

} // namespace

void parse_file(const SourceFile& file, const LexedFile& lexed, Library& library) {
    library.sections.push_back({file.name, lexed.summary});
    Parser(file, lexed, library).run();
}

} // namespace sdfx::translator
