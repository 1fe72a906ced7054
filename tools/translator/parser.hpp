// Parses a header's declarations.
#pragma once

#include "translator/lexer.hpp"
#include "translator/library.hpp"

namespace sdfx::translator {

/// Adds the file to `library` as a section, checking each declaration against those before it.
void parse_file(const SourceFile& file, const LexedFile& lexed, Library& library);

} // namespace sdfx::translator
