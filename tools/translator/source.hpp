// Source files, places in them, and the error that points at one.
#pragma once

#include <stdexcept>
#include <string>

namespace sdfx::translator {

struct SourceFile {
    /// As it is included, such as "sdfx/sdf/combine.hpp".
    std::string name;
    std::string text;
};

struct Location {
    std::string file;
    int line = 0;
};

/// The source leaves the subset that translates. The message starts with "file:line: ".
struct Error : std::runtime_error {
    Error(const Location& where, const std::string& reason)
        : std::runtime_error(where.file + ":" + std::to_string(where.line) + ": " + reason) {}
};

} // namespace sdfx::translator
