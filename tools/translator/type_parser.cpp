// The part of BodyParser that reads types.
#include "translator/body_parser.hpp"
#include "translator/text.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace sdfx::translator {

Variable BodyParser::variable() {
    const Cursor start = cursor_;
    const bool is_const = cursor_.accept("const");
    Variable result{.type = type()};
    if (cursor_.at("*") || (cursor_.at("&") && !is_const)) {
        cursor_.fail("formulas have no pointers or output parameters; return a struct");
    }
    cursor_.accept("&");
    result.cpp_type = cursor_.text_since(start);
    result.name = cursor_.expect_word();
    return result;
}

Type BodyParser::type() {
    if (const std::optional<Type> found = try_type()) {
        return *found;
    }
    cursor_.fail(cursor_.at("auto")
                     ? "`auto` does not translate; write the type"
                     : "expected a type that translates but found `" + cursor_.peek().text + "`");
}

std::optional<Type> BodyParser::try_type() {
    const Cursor start = cursor_;
    while (has_word("sdfx detail glm std", cursor_.peek().text) && cursor_.peek(1).text == "::") {
        cursor_.take();
        cursor_.take();
    }
    if (cursor_.peek().kind == TokenKind::word) {
        if (const std::optional<Type> found = named_type(cursor_.take().text)) {
            return found;
        }
    }
    cursor_ = start;
    return std::nullopt;
}

std::optional<Type> BodyParser::named_type(const std::string& name) {
    if (has_word("T float", name)) {
        return Type{Base::real};
    }
    if (has_word("int uint32_t bool", name)) {
        return Type{name == "int" ? Base::integer : name == "bool" ? Base::mask : Base::bits};
    }
    if (has_word("vec2 vec3 vec4", name)) {
        return Type{Base::real, name.back() - '0'};
    }
    if (has_word("Vec2 Vec3 Vec4 Mask Uint", name)) {
        if (!type_argument().is(Base::real)) {
            cursor_.fail(name + " takes the number type or float");
        }
        return name == "Mask"   ? Type{Base::mask}
               : name == "Uint" ? Type{Base::bits}
                                : Type{Base::real, name.back() - '0'};
    }
    if (has_word("Vec vec", name)) {
        cursor_.expect("<");
        const int size = dimension_argument();
        cursor_.expect(",");
        if (!type().is(Base::real)) {
            cursor_.fail(name + " takes the number type or float");
        }
        cursor_.expect(">");
        return Type{Base::real, size};
    }
    if (has_word("Like List", name)) {
        Type inner = type_argument();
        if (inner.list) {
            cursor_.fail(name + " cannot hold a list");
        }
        inner.list = name == "List";
        return inner;
    }
    return record_type(name);
}

std::optional<Type> BodyParser::record_type(const std::string& name) {
    const std::vector<Record>& records = library_.records;
    const auto find = [&](int dimension) {
        return std::find_if(records.begin(), records.end(), [&](const Record& record) {
            return record.name == name && (dimension == 0 || record.dimension == dimension);
        });
    };
    std::vector<Record>::const_iterator found = find(0);
    if (found == records.end()) {
        return std::nullopt;
    }
    if (found->is_template) {
        cursor_.expect("<");
        cursor_.expect("T");
        if (found->dimension != 0) {
            cursor_.expect(",");
            found = find(dimension_argument());
        }
        if (found == records.end()) {
            cursor_.fail(name + " exists in 2 and 3 dimensions only");
        }
        cursor_.expect(">");
    }
    return Type{Base::record, 1, static_cast<std::size_t>(found - records.begin())};
}

Type BodyParser::type_argument() {
    cursor_.expect("<");
    cursor_.accept("const");
    const Type inner = type();
    cursor_.expect(">");
    return inner;
}

int BodyParser::dimension_argument() {
    if (dimension_ != 0 && cursor_.accept("N")) {
        return dimension_;
    }
    if (!has_word("2 3 4", cursor_.peek().text)) {
        cursor_.fail("a dimension is N, 2, 3 or 4, not `" + cursor_.peek().text + "`");
    }
    return cursor_.take().text[0] - '0';
}

} // namespace sdfx::translator
