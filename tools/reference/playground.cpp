// Puts the catalogue, the GLSL library and the script into one page.
#include "reference/binding.hpp"
#include "translator/text.hpp"

#include <nlohmann/json.hpp>

namespace sdfx::reference {
namespace {

using nlohmann::json;

/// In the order of the script's languages after C++.
json in_each_language(const translator::Library& library, translator::Type type) {
    json names;
    for (const ShaderLanguage language : {ShaderLanguage::hlsl, ShaderLanguage::glsl, ShaderLanguage::wgsl}) {
        names.push_back(translator::type_name(library, type, language));
    }
    return names;
}

/// The decimal that was written in the entry, not the float's exact value.
double tidy(float number) {
    return std::round(static_cast<double>(number) * 1e4) / 1e4;
}

json describe_parameter(const translator::Library& library, const catalogue::Parameter& parameter,
                        translator::Type type) {
    constexpr const char* sources[] = {"example", "point",  "uv",     "normal",  "circle",
                                       "square",  "across", "upward", "hex_edge"};
    json leaves;
    for (const Leaf& leaf : leaves_of(library, type, parameter.offset,
                                      parameter.offset + parameter.slots.size(), ShaderLanguage::glsl)) {
        leaves.push_back({{"path", leaf.path},
                          {"size", leaf.type.size},
                          {"offset", leaf.offset},
                          {"integer", leaf.type.is(translator::Base::integer)}});
    }
    const bool is_record = type.base == translator::Base::record;
    return {{"name", parameter.name},
            {"source", sources[static_cast<int>(parameter.source)]},
            {"types", in_each_language(library, type)},
            {"record", is_record ? library.records[type.record].name : ""},
            {"list", type.list},
            {"leaves", leaves}};
}

json describe_entry(const translator::Library& library, const catalogue::Entry& entry) {
    constexpr const char* views[] = {"distance", "domain", "value", "color"};
    const translator::Function& function = function_of(library, entry);
    json parameters;
    json slots;
    for (std::size_t index = 0; index < entry.parameters.size(); ++index) {
        parameters.push_back(
            describe_parameter(library, entry.parameters[index], function.variables[index].type));
        for (const catalogue::Slot& slot : entry.parameters[index].slots) {
            slots.push_back({tidy(slot.low), tidy(slot.high), tidy(slot.example), slot.is_whole ? 1 : 0});
        }
    }
    const Leaf shown = leaves_of(library, function.result, 0, 0, ShaderLanguage::glsl)[0];
    return {{"id", entry.id},
            {"name", entry.name},
            {"family", entry.family},
            {"comment", translator::join(function.comment, "")},
            {"header", function.location.file},
            {"view", views[static_cast<int>(entry.view)]},
            {"solid", entry.is_solid()},
            {"types", in_each_language(library, function.result)},
            {"shownPath", shown.path},
            {"shownSize", shown.type.size},
            {"parameters", parameters},
            {"slots", slots}};
}

/// JSON that cannot end the script element that holds it.
std::string embedded(const json& value) {
    std::string text;
    for (const char letter : value.dump()) {
        text += letter == '<' ? "\\u003c" : std::string{letter};
    }
    return text;
}

} // namespace

translator::GeneratedFile playground(const translator::Library& library, const std::string& root) {
    const auto source = [&](const char* name) {
        return translator::read_file(root + "/tools/reference/" + name);
    };
    std::string data = "{\"library\": " + embedded(emit_library(library, ShaderLanguage::glsl)) +
                       ",\n\"views\": " + embedded(source("views.glsl")) + ",\n\"entries\": [";
    for (const catalogue::Entry& entry : catalogue::entries()) {
        data += (data.back() == '[' ? "\n" : ",\n") + embedded(describe_entry(library, entry));
    }
    return {"docs/playground.html", source("playground.html") +
                                        "<!-- scripts/generate writes this page from tools/reference. "
                                        "-->\n<script type=\"application/json\" id=\"catalogue\">\n" +
                                        data + "]}\n</script>\n<script>\n" + source("calls.js") + "\n" +
                                        source("playground.js") + "</script>\n"};
}

} // namespace sdfx::reference
