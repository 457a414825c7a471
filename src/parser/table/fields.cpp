#include "parser/table/fields.hpp"

#include "base/strings.hpp"

#include <algorithm>

namespace gridpath {
namespace {

constexpr std::size_t none = std::string_view::npos;

std::size_t closing_quote(std::string_view record, std::size_t opening) {
    std::size_t at = record.find('"', opening + 1);
    while (at != none && record.substr(at, 2) == R"("")") {
        at = record.find('"', at + 2);
    }
    return at;
}

bool is_blank(char c) { return c == ' ' || c == '\t'; }

} // namespace

std::string_view Fields::unescaped(std::string_view quoted) {
    if (!contains(quoted, "\"")) {
        return quoted;
    }
    std::string& text = unescaped_.emplace_back();
    for (std::size_t at = 0; at < quoted.size(); at += quoted[at] == '"' ? 2 : 1) {
        text += quoted[at];
    }
    return text;
}

bool Fields::split(std::string_view record, char separator) {
    fields_.clear();
    unescaped_.clear();
    const bool by_blanks = separator == ' ';
    const auto ends_field = [&](char c) { return c == separator || (by_blanks && c == '\t'); };
    for (std::size_t at = 0; at < record.size(); ++at) {
        if (is_blank(record[at]) && (by_blanks || record[at] != separator)) {
            continue;
        }
        if (by_blanks && (record[at] == '#' || record.substr(at, 2) == "//")) {
            break;
        }
        const std::size_t first = at;
        const std::size_t quote = record[first] == '"' ? closing_quote(record, first) : first;
        if (quote == none) {
            return false;
        }
        for (at = quote; at < record.size() && !ends_field(record[at]);) {
            ++at;
        }
        std::size_t end = at;
        while (end > first && is_blank(record[end - 1])) {
            --end;
        }
        const bool is_quoted = quote > first && end == quote + 1;
        fields_.push_back({is_quoted ? trim(unescaped(record.substr(first + 1, quote - first - 1)))
                                     : record.substr(first, end - first),
                           first});
    }
    while (!fields_.empty() && fields_.back().text.empty()) {
        fields_.pop_back();
    }
    return true;
}

void Fields::drop_empty(bool everywhere) {
    const auto is_empty = [](const Field& field) { return field.text.empty(); };
    fields_.erase(fields_.begin(), std::ranges::find_if_not(fields_, is_empty));
    if (everywhere) {
        std::erase_if(fields_, is_empty);
    }
}

std::string separators_in(std::string_view record) {
    std::string outside_quotes;
    bool in_quotes = false;
    for (const char c : trim_end(record, " \t,;")) {
        in_quotes = in_quotes != (c == '"');
        outside_quotes += in_quotes ? '"' : c;
    }
    // Before a comment there may be three fields that only blanks part.
    const std::string_view code =
        std::string_view(outside_quotes).substr(0, std::min(outside_quotes.find(" # "), outside_quotes.find(" //")));
    if (code.find_first_of(";\t,") == std::string_view::npos && split(code, " ").size() > 2) {
        return " ";
    }
    std::string found;
    for (const char separator : {';', '\t', ','}) {
        found.append(is_one_of(separator, outside_quotes) ? 1 : 0, separator);
    }
    const bool is_two_points =
        record.find_first_not_of("0123456789+-.,() ") == std::string_view::npos && split(record, " ").size() == 2;
    return found.empty() || is_two_points ? found + ' ' : found;
}

std::string_view without_comment(std::string_view field) {
    return trim_end(field.substr(0, std::min(field.find(" #"), field.find("//"))));
}

bool is_number(std::string_view field) {
    std::string number(without_comment(field));
    std::ranges::replace(number, ',', '.');
    return parse_number(number).has_value();
}

} // namespace gridpath
