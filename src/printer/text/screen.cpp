#include "printer/text/screen.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gridpath {

std::string Screen::styled(std::string_view code, std::string_view text) const {
    return colour ? fmt::format("\033[{}m{}\033[0m", code, text) : std::string(text);
}

std::string Screen::fact(std::string_view label, const std::vector<std::string>& parts) const {
    constexpr std::size_t indent = 8;
    const auto limit = static_cast<std::size_t>(std::min(columns, 100));
    std::string out = dim(fmt::format("{:<{}}", label, indent));
    std::size_t used = indent;
    for (const std::string& part : parts) {
        const std::size_t width = 1 + shown_width(part);
        if (used > indent && used + width > limit) {
            out.append("\n").append(indent, ' ');
            used = indent;
        }
        out.append(" ").append(part);
        used += width;
    }
    return out += '\n';
}

std::string Screen::fact(std::string_view label, std::string_view text) const {
    std::vector<std::string> words(1);
    for (const char c : text) {
        if (c == ' ') {
            words.emplace_back();
        } else {
            words.back() += c;
        }
    }
    return fact(label, words);
}

std::string without_colour(std::string_view text) {
    std::string plain;
    bool in_code = false;
    for (const char c : text) {
        if (!in_code && c != '\033') {
            plain += c;
        }
        in_code = c == '\033' || (in_code && c != 'm');
    }
    return plain;
}

std::size_t shown_width(std::string_view text) {
    return std::ranges::count_if(without_colour(text), [](char c) { return (c & 0xC0) != 0x80; });
}

std::string grouped(std::size_t count) {
    std::string digits = std::to_string(count);
    for (std::size_t end = digits.size(); end > 3; end -= 3) {
        digits.insert(end - 3, ",");
    }
    return digits;
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
}

} // namespace gridpath
