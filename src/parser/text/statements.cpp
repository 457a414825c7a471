#include "parser/text/statements.hpp"

#include "base/strings.hpp"
#include "parser/input/tokenizer.hpp"

#include <algorithm>

namespace gridpath {
namespace {

bool is_in_word(char c) { return is_letter(c) || is_digit(c) || c == '_' || static_cast<unsigned char>(c) >= 128; }

std::string_view rest_of_line(std::string_view code) { return take_line(code); }

/// Python's `// 2` and `//= 2` divide.
bool is_floor_division(std::string_view code) {
    return code.starts_with("//=") ||
           (code.starts_with("//") && parse_number(trim(rest_of_line(code.substr(2)), " )")));
}

std::size_t comment_length(std::string_view code) {
    if (!code.starts_with("/*")) {
        return rest_of_line(code).size();
    }
    const std::size_t close = code.find("*/", 2);
    return close == std::string_view::npos ? code.size() : close + 2;
}

std::size_t token_length(std::string_view code) {
    if (is_in_word(code[0])) {
        return std::ranges::find_if_not(code, is_in_word) - code.begin();
    }
    if (is_one_of(code[0], "'\"")) {
        const std::array<char, 3> ends{code[0], '\n', '\r'};
        const std::size_t end = code.find_first_of({ends.data(), ends.size()}, 1);
        return end != std::string_view::npos && code[end] == code[0] ? end + 1 : 1;
    }
    for (const std::string_view sign : {">>>", "//=", "**=", "::", "++", "--", "//"}) {
        if (code.starts_with(sign)) {
            return sign.size();
        }
    }
    return code.size() > 1 && code[1] == '=' && is_one_of(code[0], "=!<>+-*/%&|^:") ? 2 : 1;
}

} // namespace

bool is_name(std::string_view token) { return is_in_word(token[0]) && !is_digit(token[0]); }

int depth_change(std::string_view token) {
    return static_cast<int>(token == "(" || token == "[") - static_cast<int>(token == ")" || token == "]");
}

std::vector<Statement> split_statements(std::string_view code, std::string_view literal) {
    std::vector<Statement> statements(1);
    int depth = 0;
    while (!code.empty()) {
        const bool is_literal = code.data() == literal.data();
        // Nothing before the literal, not even a stray quote, runs into it.
        const std::string_view ahead =
            code.data() < literal.data() ? std::string_view(code.data(), literal.data()) : code;
        if (begins_comment(ahead) && (statements.back().empty() || !is_floor_division(ahead))) {
            code.remove_prefix(comment_length(ahead));
            continue;
        }
        const std::string_view token = is_literal ? literal : ahead.substr(0, token_length(ahead));
        code.remove_prefix(token.size());
        const bool is_member = !statements.back().empty() && statements.back().front().starts_with('"');
        const bool ends_statement =
            token.size() == 1 && (is_one_of(token[0], "\n\r;{}") || (is_member && token == ","));
        if (token == "\\") {
            take_line(code);
        } else if (ends_statement && depth == 0) {
            if (!statements.back().empty()) {
                statements.emplace_back();
            }
        } else if (!trim(token).empty() && token != ">>>" && token != "`") {
            statements.back().push_back(token);
            depth = std::max(depth + depth_change(token), 0);
        }
    }
    std::erase_if(statements, [](const Statement& statement) { return statement.empty(); });
    return statements;
}

} // namespace gridpath
