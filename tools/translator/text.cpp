#include "translator/text.hpp"

#include <algorithm>
#include <cctype>
#include <fstream>
#include <sstream>

namespace sdfx::translator {
namespace {

constexpr std::size_t column_limit = 110;

struct Break {
    /// The space that becomes a newline; 0 if there is none.
    std::size_t space = 0;
    std::size_t penalty = static_cast<std::size_t>(-1);
};

/// The last of the cheapest places to break `line` within the limit.
Break best_break(const std::string& line) {
    constexpr std::string_view weakest_first[] = {",", "? :", "|| &&", "+ -", "* /", "="};
    Break best;
    std::size_t depth = line.size(); // A continued line may close more brackets than it opens.
    for (std::size_t at = line.find_first_not_of(' '); at < std::min(line.size(), column_limit + 1); ++at) {
        depth += line[at] == '(' || line[at] == '{' ? 1 : 0;
        depth -= line[at] == ')' || line[at] == '}' ? 1 : 0;
        if (line[at] != ' ' || at < column_limit / 3) {
            continue;
        }
        const std::size_t word_start = line.rfind(' ', at - 1) + 1;
        const std::string word = line[at - 1] == ',' ? "," : line.substr(word_start, at - word_start);
        for (std::size_t rank = 0; rank < std::size(weakest_first); ++rank) {
            const std::size_t penalty = (depth + (word == "=" ? 2 : 0)) * std::size(weakest_first) + rank;
            if (has_word(weakest_first[rank], word) && penalty <= best.penalty) {
                best = {at, penalty};
            }
        }
    }
    return best;
}

} // namespace

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string joined;
    for (const std::string& part : parts) {
        joined += &part == parts.data() ? "" : separator;
        joined += part;
    }
    return joined;
}

std::string snake_case(std::string_view name) {
    std::string result;
    for (const char letter : name) {
        const char lower = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
        if (lower != letter && !result.empty()) {
            result += '_';
        }
        result += lower;
    }
    return result;
}

std::string upper_case(std::string_view name) {
    std::string result(name);
    for (char& letter : result) {
        letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    }
    return result;
}

std::string code_line(std::size_t indent, const std::string& code) {
    std::string done;
    std::string line = std::string(indent, ' ') + code;
    while (line.size() > column_limit) {
        const std::size_t space = best_break(line).space;
        if (space == 0) {
            break;
        }
        done += line.substr(0, space) + '\n';
        line = std::string(indent + 8, ' ') + line.substr(space + 1);
    }
    return done + line + '\n';
}

std::string read_file(const std::string& path) {
    const std::ifstream file(path);
    if (!file) {
        throw std::runtime_error("cannot read " + path);
    }
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

} // namespace sdfx::translator
