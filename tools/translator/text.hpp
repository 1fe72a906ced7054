// Small text helpers, and the layout of long lines.
#pragma once

#include <sdfx/codegen/detail/reserved.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace sdfx::translator {

using detail::codegen::has_word;

std::string join(const std::vector<std::string>& parts, std::string_view separator = ", ");

/// "HexTile" to "hex_tile".
std::string snake_case(std::string_view name);
std::string upper_case(std::string_view name);

/// One line of code with its indent and newline. Past 110 columns it is broken after a comma or an
/// operator, in as few brackets as possible.
std::string code_line(std::size_t indent, const std::string& code);

/// Throws std::runtime_error if the file cannot be read.
std::string read_file(const std::string& path);

} // namespace sdfx::translator
