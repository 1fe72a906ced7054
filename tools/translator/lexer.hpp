// Splits C++ source into tokens, keeping comments and blank lines so that the ports keep them too.
#pragma once

#include "translator/source.hpp"

#include <string_view>
#include <vector>

namespace sdfx::translator {

enum class TokenKind { word, number, punctuation, quoted, end };

struct Token {
    TokenKind kind = TokenKind::end;
    std::string text = {};
    int line = 0;
    /// Where it starts in the file, in bytes.
    std::size_t offset = 0;
    /// The comment lines above it, without their slashes. A blank line is an empty string.
    std::vector<std::string> above = {};
    /// The comment that follows it on its line.
    std::string beside = {};
};

struct LexedFile {
    /// The last has the kind `end`.
    std::vector<Token> tokens;
    /// The comment that opens the file.
    std::vector<std::string> summary;
    /// The names in its `#include` lines. Other directives are dropped.
    std::vector<std::string> includes;
};

LexedFile lex(const SourceFile& file);

/// Walks over a file's tokens.
class Cursor {
public:
    Cursor(const SourceFile& file, const std::vector<Token>& tokens) : file_(&file), tokens_(&tokens) {}

    [[nodiscard]] const Token& peek(std::size_t ahead = 0) const;
    [[nodiscard]] const Token& previous() const { return (*tokens_)[position_ - 1]; }
    [[nodiscard]] bool at(std::string_view text) const { return peek().text == text; }
    [[nodiscard]] Location location() const { return {file_->name, peek().line}; }
    /// The file's text from the token that `start` is at to the last token taken.
    [[nodiscard]] std::string text_since(const Cursor& start) const;
    /// The comments above and beside the tokens taken since `start`, less the one beside the last.
    [[nodiscard]] std::vector<std::string> comments_since(const Cursor& start) const;

    const Token& take();
    /// Takes the next token if it has this text.
    bool accept(std::string_view text);
    void expect(std::string_view text);
    std::string expect_word();
    [[noreturn]] void fail(const std::string& reason) const;

private:
    const SourceFile* file_;
    const std::vector<Token>* tokens_;
    std::size_t position_ = 0;
};

} // namespace sdfx::translator
