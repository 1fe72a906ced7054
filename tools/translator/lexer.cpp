#include "translator/lexer.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

namespace sdfx::translator {
namespace {

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool is_word_letter(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

/// `>>` and `>>=` are missing on purpose: they may close two templates, so the parser joins them.
constexpr std::string_view long_punctuation[] = {"<<=", "::", "<<", "<=", ">=", "==", "!=", "&&", "||", "++",
                                                 "--",  "+=", "-=", "*=", "/=", "%=", "^=", "&=", "|=", "->"};

class Lexer {
public:
    explicit Lexer(const SourceFile& file) : file_(file), text_(file.text) {}

    LexedFile run() {
        while (offset_ < text_.size()) {
            const char letter = text_[offset_];
            if (letter == '\n') {
                end_line();
            } else if (std::isspace(static_cast<unsigned char>(letter)) != 0) {
                ++offset_;
            } else if (starts_with("//")) {
                comment();
            } else if (starts_with("/*")) {
                throw Error({file_.name, line_}, "write comments with //, so that the ports can keep them");
            } else if (letter == '#') {
                directive();
            } else {
                token();
            }
        }
        add(TokenKind::end, 0);
        return std::move(result_);
    }

private:
    [[nodiscard]] bool starts_with(std::string_view prefix) const {
        return text_.substr(offset_).starts_with(prefix);
    }

    [[nodiscard]] char ahead(std::size_t count) const {
        return offset_ + count < text_.size() ? text_[offset_ + count] : '\0';
    }

    std::string_view rest_of_line() {
        const std::size_t end = std::min(text_.find('\n', offset_), text_.size());
        std::string_view rest = text_.substr(offset_, end - offset_);
        offset_ = end;
        line_is_blank_ = false;
        return rest.substr(0, rest.find_last_not_of(" \t\r") + 1);
    }

    void end_line() {
        if (line_is_blank_) {
            above_.emplace_back();
        }
        line_is_blank_ = true;
        ++line_;
        ++offset_;
    }

    /// A comment keeps the space after its slashes, so that an empty one differs from a blank line.
    void comment() {
        const bool alone = line_is_blank_;
        std::string_view words = rest_of_line();
        if (words.ends_with('\\')) {
            throw Error({file_.name, line_},
                        "a comment that ends in a backslash would swallow the next line");
        }
        words.remove_prefix(std::min(words.find_first_not_of("/<"), words.size()));
        const std::string kept = words.empty() ? " " : std::string(words);
        if (words.starts_with(" NOLINT") || words.starts_with(" clang-format")) {
            return;
        }
        if (alone) {
            above_.push_back(kept);
        } else if (!result_.tokens.empty()) {
            result_.tokens.back().beside = kept;
        }
    }

    void directive() {
        if (result_.tokens.empty() && result_.summary.empty()) {
            result_.summary = std::exchange(above_, {});
        }
        const std::string_view words = rest_of_line();
        const std::size_t open = words.find('<');
        if (words.starts_with("#include") && open != std::string_view::npos) {
            result_.includes.emplace_back(words.substr(open + 1, words.find('>') - open - 1));
        } else if (!words.starts_with("#pragma") && !words.starts_with("#include")) {
            add(TokenKind::punctuation, 0);
            result_.tokens.back().text = words;
        }
    }

    void token() {
        if (is_digit(ahead(0)) || (ahead(0) == '.' && is_digit(ahead(1)))) {
            add(TokenKind::number, number_length());
        } else if (is_word_letter(ahead(0))) {
            std::size_t length = 1;
            while (is_word_letter(ahead(length))) {
                ++length;
            }
            add(TokenKind::word, length);
        } else if (ahead(0) == '"' || ahead(0) == '\'') {
            add(TokenKind::quoted, quoted_length());
        } else {
            const std::string_view* const found =
                std::find_if(std::begin(long_punctuation), std::end(long_punctuation),
                             [&](std::string_view candidate) { return starts_with(candidate); });
            add(TokenKind::punctuation, found == std::end(long_punctuation) ? 1 : found->size());
        }
    }

    [[nodiscard]] std::size_t number_length() const {
        const char exponent = starts_with("0x") || starts_with("0X") ? 'p' : 'e';
        std::size_t length = 1;
        for (;; ++length) {
            const char letter = ahead(length);
            const bool sign = (letter == '+' || letter == '-') && (ahead(length - 1) | ' ') == exponent;
            if (!sign && !is_word_letter(letter) && letter != '.' && letter != '\'') {
                return length;
            }
        }
    }

    [[nodiscard]] std::size_t quoted_length() const {
        for (std::size_t length = 1; ahead(length) != '\0' && ahead(length) != '\n'; ++length) {
            if (ahead(length) == ahead(0)) {
                return length + 1;
            }
            length += ahead(length) == '\\' ? 1 : 0;
        }
        throw Error({file_.name, line_}, "a quotation is not closed");
    }

    void add(TokenKind kind, std::size_t length) {
        result_.tokens.push_back({.kind = kind,
                                  .text = std::string(text_.substr(offset_, length)),
                                  .line = line_,
                                  .offset = offset_,
                                  .above = std::exchange(above_, {})});
        offset_ += length;
        line_is_blank_ = false;
    }

    const SourceFile& file_;
    std::string_view text_;
    std::size_t offset_ = 0;
    int line_ = 1;
    bool line_is_blank_ = true;
    std::vector<std::string> above_;
    LexedFile result_;
};

std::string describe(const Token& token) {
    return token.kind == TokenKind::end ? "the end of the file" : "`" + token.text + "`";
}

} // namespace

LexedFile lex(const SourceFile& file) {
    return Lexer(file).run();
}

const Token& Cursor::peek(std::size_t ahead) const {
    return (*tokens_)[std::min(position_ + ahead, tokens_->size() - 1)];
}

std::string Cursor::text_since(const Cursor& start) const {
    const std::size_t begin = start.peek().offset;
    return file_->text.substr(begin, previous().offset + previous().text.size() - begin);
}

std::vector<std::string> Cursor::comments_since(const Cursor& start) const {
    std::vector<std::string> lines;
    for (std::size_t index = start.position_; index < position_; ++index) {
        const Token& token = (*tokens_)[index];
        lines.insert(lines.end(), token.above.begin(), token.above.end());
        if (index + 1 < position_ && token.beside.size() > 1) {
            lines.push_back(token.beside);
        }
    }
    return lines;
}

const Token& Cursor::take() {
    if (peek().kind == TokenKind::end) {
        fail("the file ends too early");
    }
    return (*tokens_)[position_++];
}

bool Cursor::accept(std::string_view text) {
    if (!at(text)) {
        return false;
    }
    take();
    return true;
}

void Cursor::expect(std::string_view text) {
    if (!accept(text)) {
        fail("expected `" + std::string(text) + "` but found " + describe(peek()));
    }
}

std::string Cursor::expect_word() {
    if (peek().kind != TokenKind::word) {
        fail("expected a name but found " + describe(peek()));
    }
    return take().text;
}

void Cursor::fail(const std::string& reason) const {
    throw Error(location(), reason);
}

} // namespace sdfx::translator
