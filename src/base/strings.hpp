#pragma once

#include "base/error.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridpath {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool is_letter(char c) { return lower(c) >= 'a' && lower(c) <= 'z'; }
constexpr bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}
constexpr bool is_one_of(char c, std::string_view set) { return set.find(c) != std::string_view::npos; }

std::string lower(std::string_view text);
std::string_view trim(std::string_view text, std::string_view unwanted = " \t\r\n");
std::string_view trim_end(std::string_view text, std::string_view unwanted = " \t\r\n");

/// Removes the first line from `text` and returns it. A line ends at LF, CRLF or CR.
std::string_view take_line(std::string_view& text);

/// The parts of `text` between any of `separators`, without the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
std::string join(std::span<const std::string> parts, std::string_view separator = ", ");

/// The first `most` parts, then how many more there are.
std::string join_some(std::span<const std::string> parts, std::size_t most);

/// Is `word` one of the words of `list`, which spaces part?
bool is_among(std::string_view word, std::string_view list);

/// In quotes, and cut short if it is long.
std::string in_quotes(std::string_view text);

/// Empty unless all of `text` is one number; `inf` and `nan` count.
std::optional<double> parse_number(std::string_view text);

/// These throw unless `text` is a finite number, or a whole one, in the range.
double number_in(std::string_view text, double least, double most);
std::int64_t integer_in(std::string_view text, std::int64_t least, std::int64_t most);

/// Where `text` stands in `names`, in any letter case. Throws if it does not.
std::size_t index_in(std::string_view text, std::span<const std::string_view> names);

template <class Enum> Enum choice(std::string_view text, std::span<const std::string_view> names) {
    return static_cast<Enum>(index_in(text, names));
}

/// `true` or `false`, as YAML and people spell them.
bool parse_boolean(std::string_view text);

} // namespace gridpath
