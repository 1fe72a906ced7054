#include "translator/library.hpp"

#include "translator/intrinsics.hpp"
#include "translator/parser.hpp"
#include "translator/text.hpp"

#include <algorithm>
#include <filesystem>
#include <map>

namespace sdfx::translator {
namespace {

void parse_after_includes(const std::vector<SourceFile>& files, std::size_t index, std::vector<bool>& seen,
                          Library& library) {
    if (seen[index]) {
        return;
    }
    seen[index] = true;
    const LexedFile lexed = lex(files[index]);
    for (std::size_t other = 0; other < files.size(); ++other) {
        if (std::find(lexed.includes.begin(), lexed.includes.end(), files[other].name) !=
            lexed.includes.end()) {
            parse_after_includes(files, other, seen, library);
        }
    }
    parse_file(files[index], lexed, library);
}

/// WGSL has no overloads, so functions that share a name are told apart by their first vector's size.
std::string suffix(const Library& library, const Function& function) {
    const bool is_overloaded =
        std::any_of(library.functions.begin(), library.functions.end(), [&](const Function& other) {
            return &other != &function && other.name == function.name &&
                   other.is_detail == function.is_detail;
        });
    const int size = function.dimension != 0 ? function.dimension : function.variables[0].type.size;
    return is_overloaded && size > 1 ? "_" + std::to_string(size) + "d" : "";
}

void assign_shader_names(Library& library) {
    std::map<std::string, Location> taken;
    const auto assign = [&](Declaration& declaration, const std::string& name) {
        const auto [place, is_new] = taken.emplace(name, declaration.location);
        if (!is_new) {
            throw Error(declaration.location, "the shader name " + name + " is taken by " +
                                                  place->second.file + ":" +
                                                  std::to_string(place->second.line));
        }
        declaration.shader_name = name;
    };
    const auto prefixed = [](const Declaration& declaration) {
        return (declaration.is_detail ? "sdfx_detail_" : "sdfx_") + declaration.name;
    };
    for (Function& function : library.functions) {
        assign(function, prefixed(function) + suffix(library, function));
    }
    for (Constant& constant : library.constants) {
        assign(constant, upper_case(prefixed(constant)));
    }
    for (Record& record : library.records) {
        assign(record, (record.is_detail ? "SdfxDetail" : "Sdfx") + record.name +
                           (record.dimension == 0 ? "" : std::to_string(record.dimension) + "D"));
    }
}

} // namespace

Library parse_library(const std::vector<SourceFile>& files) {
    Library library;
    parse_file(intrinsic_source(), lex(intrinsic_source()), library);
    std::vector<bool> seen(files.size());
    for (std::size_t index = 0; index < files.size(); ++index) {
        parse_after_includes(files, index, seen, library);
    }
    assign_shader_names(library);
    return library;
}

Library read_library(const std::string& root) {
    namespace fs = std::filesystem;
    const fs::path include = fs::path(root) / "include";
    std::vector<std::string> names;
    for (const char* const folder : {"sdfx/sdf", "sdfx/fx"}) {
        const std::ptrdiff_t first = std::ssize(names);
        for (const fs::directory_entry& file : fs::recursive_directory_iterator(include / folder)) {
            if (file.path().extension() == ".hpp") {
                names.push_back(file.path().lexically_relative(include).generic_string());
            }
        }
        std::sort(names.begin() + first, names.end());
    }
    std::vector<SourceFile> files;
    files.reserve(names.size());
    for (const std::string& name : names) {
        files.push_back({name, read_file((include / name).string())});
    }
    return parse_library(files);
}

std::string describe(const Library& library, Type type) {
    if (type.list) {
        return "List<" + describe(library, type.element()) + ">";
    }
    if (type.base == Base::record) {
        return library.records[type.record].name;
    }
    constexpr const char* scalars[] = {"braces", "a number", "an int", "a Uint", "a mask"};
    return type.size > 1 ? "vec" + std::to_string(type.size) : scalars[static_cast<int>(type.base)];
}

} // namespace sdfx::translator
