#include "base/strings.hpp"

#include "base/decimal.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace gridpath {

std::string lower(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), [](char c) { return lower(c); });
    return result;
}

std::string_view trim_end(std::string_view text, std::string_view unwanted) {
    return text.substr(0, text.find_last_not_of(unwanted) + 1);
}

std::string_view trim(std::string_view text, std::string_view unwanted) {
    text = trim_end(text, unwanted);
    return text.empty() ? text : text.substr(text.find_first_not_of(unwanted));
}

std::string_view take_line(std::string_view& text) {
    // Looking a block at a time keeps a file that has only one of the two characters linear.
    constexpr std::size_t block = 1024;
    std::size_t end = 0;
    for (std::size_t found = block; found == block; end += found) {
        std::string_view part = text.substr(end, block);
        part = part.substr(0, part.find('\n'));
        found = part.substr(0, part.find('\r')).size();
    }
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(std::min(text.size(), end + (text.substr(end, 2) == "\r\n" ? 2 : 1)));
    return line;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (std::size_t first = text.find_first_not_of(separators); first != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(separators, first);
        parts.push_back(text.substr(first, end - first));
        first = text.find_first_not_of(separators, end);
    }
    return parts;
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
    std::string result;
    for (const std::string& part : parts) {
        result.append(&part == parts.data() ? "" : separator).append(part);
    }
    return result;
}

std::string join_some(std::span<const std::string> parts, std::size_t most) {
    return parts.size() <= most ? join(parts)
                                : fmt::format("{} and {} more", join(parts.first(most)), parts.size() - most);
}

bool is_among(std::string_view word, std::string_view list) {
    while (!list.empty()) {
        const std::string_view first = list.substr(0, list.find(' '));
        if (first == word) {
            return true;
        }
        list.remove_prefix(std::min(first.size() + 1, list.size()));
    }
    return false;
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t most = 60;
    return fmt::format("'{}{}'", text.substr(0, most), text.size() > most ? "..." : "");
}

std::optional<double> parse_number(std::string_view text) {
    if (text.size() > 1 && text[0] == '+' && text[1] != '-') {
        text.remove_prefix(1);
    }
    const char* end = text.data() + text.size();
    if (std::uint32_t whole = 0;
        text.size() < 10 && std::from_chars(text.data(), end, whole).ptr == end && !text.empty()) {
        return whole;
    }
    double value = 0;
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    return stop == end && error == std::errc{} ? std::optional(value) : std::nullopt;
}

double number_in(std::string_view text, double least, double most) {
    const std::optional<double> value = parse_number(trim(text));
    if (!value || !(*value >= least && *value <= most)) {
        throw InputError("{} is not a number from {} to {}", in_quotes(text), decimal(least), decimal(most));
    }
    return *value;
}

std::int64_t integer_in(std::string_view text, std::int64_t least, std::int64_t most) {
    const std::string_view digits = trim(text);
    std::int64_t value = 0;
    const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error != std::errc{} || stop != digits.data() + digits.size() || value < least || value > most) {
        throw InputError("{} is not a whole number from {} to {}", in_quotes(text), least, most);
    }
    return value;
}

std::size_t index_in(std::string_view text, std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, lower(trim(text)));
    if (found == names.end()) {
        throw InputError("{} is not one of {}", in_quotes(text),
                         join(std::vector<std::string>(names.begin(), names.end())));
    }
    return found - names.begin();
}

bool parse_boolean(std::string_view text) {
    constexpr std::array<std::string_view, 6> names{"false", "true", "no", "yes", "0", "1"};
    return index_in(text, names) % 2 == 1;
}

} // namespace gridpath
