#include "printer/escape.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <utf8.h>

namespace gridpath {
namespace {

bool is_control(std::uint32_t code) {
    const bool reorders_text = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || reorders_text || code == 0xFFFE || code == 0xFFFF;
}

std::string spell_out_controls(std::string_view text, bool keep_line_ends) {
    std::string out;
    for (const char* at = text.data(); at != text.data() + text.size();) {
        const char* invalid = utf8::find_invalid(at, text.data() + text.size());
        while (at != invalid) {
            const char* first = at;
            const std::uint32_t code = utf8::unchecked::next(at);
            if (!is_control(code) || (keep_line_ends && code == '\n')) {
                out.append(first, at);
            } else {
                out += code < 0x80 ? fmt::format("\\x{:02x}", code) : fmt::format("\\u{:04x}", code);
            }
        }
        if (at != text.data() + text.size()) {
            out += fmt::format("\\x{:02x}", static_cast<unsigned char>(*at++));
        }
    }
    return out;
}

template <class Replace> std::string replacing(std::string_view text, std::string_view special, Replace replace) {
    std::string out;
    for (const char c : text) {
        out += special.find(c) == std::string_view::npos ? std::string(1, c) : replace(c);
    }
    return out;
}

} // namespace

std::string printable(std::string_view text) { return spell_out_controls(text, false); }
std::string printable_lines(std::string_view text) { return spell_out_controls(text, true); }

std::string json_string(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

std::string csv_field(std::string_view text) {
    std::string field = printable(text);
    if (field.find_first_of("=+-@") == 0) {
        field.insert(0, "'");
    }
    if (field.find_first_of(",;\"") == std::string::npos) {
        return field;
    }
    return '"' + replacing(field, "\"", [](char c) { return std::string(2, c); }) + '"';
}

std::string latex_text(std::string_view text) {
    return replacing(printable(text), "\\~^<>|#$%&_{}[*", [](char c) {
        constexpr std::string_view spelt = "\\~^<>|";
        constexpr std::array<std::string_view, 6> names{"backslash", "asciitilde", "asciicircum",
                                                        "less",      "greater",    "bar"};
        if (const std::size_t index = spelt.find(c); index != std::string_view::npos) {
            return fmt::format("\\text{}{{}}", names.at(index));
        }
        // At the head of a row, these two would be read as a part of the line break before it.
        return c == '[' || c == '*' ? std::string{'{', c, '}'} : std::string{'\\', c};
    });
}

std::string markdown_cell(std::string_view text) {
    return replacing(printable(text), "\\|<>[]*`&~", [](char c) { return std::string{'\\', c}; });
}

std::string github_field(std::string_view text, bool is_property) {
    return replacing(printable_lines(text), is_property ? "%\n:," : "%\n",
                     [](char c) { return fmt::format("%{:02X}", static_cast<int>(c)); });
}

} // namespace gridpath
