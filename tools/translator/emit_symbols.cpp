// The formulas' specializations for Symbol. Without them a field would be traced down to its arithmetic.
#include "translator/emit.hpp"

#include "translator/lexer.hpp"
#include "translator/text.hpp"

namespace sdfx::translator {
namespace {

std::string quoted(const std::string& text) {
    return '"' + text + '"';
}

std::string template_arguments(const Declaration& declaration) {
    return declaration.dimension == 0 ? "<Symbol>"
                                      : "<Symbol, " + std::to_string(declaration.dimension) + ">";
}

/// A type that is over the number type wherever it can be.
std::string symbol_type(const Library& library, Type type) {
    if (type.base == Base::record) {
        const Record& record = library.records[type.record];
        return (record.is_detail ? "detail::" : "") + record.name +
               (record.is_template ? template_arguments(record) : "");
    }
    if (type.base == Base::real) {
        return type.size == 1 ? "Symbol" : "Vec" + std::to_string(type.size) + "<Symbol>";
    }
    return type.base == Base::mask ? "Mask<Symbol>" : "Uint<Symbol>";
}

/// `source` with Symbol for T and the dimension for N.
std::string instantiated(const std::string& source, int dimension) {
    const SourceFile file{"", source};
    std::string text;
    std::size_t copied = 0;
    for (const Token& token : lex(file).tokens) {
        if (has_word("T N", token.text)) {
            text += source.substr(copied, token.offset - copied) +
                    (token.text == "T" ? "Symbol" : std::to_string(dimension));
            copied = token.offset + 1;
        }
    }
    return text + source.substr(copied);
}

std::string struct_overload(const Library& library, std::size_t index) {
    const Record& record = library.records[index];
    std::string text = "\ninline NodeId node_of(const " + symbol_type(library, {Base::record, 1, index}) +
                       "& value) {\n" + "    return struct_node(" + quoted(record.shader_name) + ", {\n";
    for (const Variable& field : record.fields) {
        text += "        {" + quoted(field.name) + ", node_of(value." + field.name + ")},\n";
    }
    return text + "    });\n}\n";
}

std::string specialization(const Library& library, const Function& function) {
    std::vector<std::string> parameters;
    std::vector<std::string> nodes;
    for (std::size_t index = 0; index < function.parameter_count; ++index) {
        const Variable& parameter = function.variables[index];
        parameters.push_back(instantiated(parameter.cpp_type, function.dimension) + " " + parameter.name);
        const std::string list = quoted(type_name(library, parameter.type, ShaderLanguage::hlsl));
        nodes.push_back(parameter.type.list ? "list_node(" + list + ", " + parameter.name +
                                                  ", [](const auto& item) { return node_of(item); })"
                                            : "node_of(" + parameter.name + ")");
    }
    const std::string result = symbol_type(library, function.result);
    const std::string arguments = ", {" + join(nodes) + "});";
    std::string text = "\ntemplate <>\n" +
                       code_line(0, "inline " + result + " " + function.name + template_arguments(function) +
                                        "(" + join(parameters) + ") {") +
                       "    using namespace detail::codegen;\n";
    if (function.result.base != Base::record) {
        return text +
               code_line(4,
                         "return traced_call<" + result + ">(" + quoted(function.shader_name) + arguments) +
               "}\n";
    }
    const Record& record = library.records[function.result.record];
    text += code_line(4, "const NodeId returned = struct_call(" + quoted(function.shader_name) + ", " +
                             quoted(record.shader_name) + arguments);
    text += "    return {\n";
    for (const Variable& field : record.fields) {
        text += "        traced_field<" + symbol_type(library, field.type) + ">(returned, " +
                quoted(field.name) + "),\n";
    }
    return text + "    };\n}\n";
}

} // namespace

std::string emit_symbol_formulas(const Library& library) {
    std::string text =
        "// Each formula's specialization for Symbol, so that an exported field keeps its calls.\n"
        "// scripts/generate writes this file: edit the formulas instead.\n"
        "// clang-format off\n#pragma once\n\n#include <sdfx/codegen/detail/calls.hpp>\n";
    for (const Section& section : library.sections) {
        text += "#include <" + section.file + ">\n";
    }
    text += "\nnamespace sdfx {\nnamespace detail::codegen {\n";
    for (std::size_t index = 0; index < library.records.size(); ++index) {
        text += library.records[index].is_detail ? "" : struct_overload(library, index);
    }
    text += "\n} // namespace detail::codegen\n";
    for (const Function& function : library.functions) {
        text += function.is_public() ? specialization(library, function) : "";
    }
    return text + "\n} // namespace sdfx\n";
}

} // namespace sdfx::translator
