#pragma once

#include "printer/text/screen.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <variant>

namespace gridpath {

enum class Format : std::uint8_t { text, markdown, csv, json, latex, github };
inline constexpr std::array<std::string_view, 6> format_names{"text", "markdown", "csv", "json", "latex", "github"};

struct Table {
    /// Nothing, the user's text, a number, or yes or no.
    using Value = std::variant<std::monostate, std::string, double, bool>;

    std::vector<std::string> columns;
    std::vector<std::vector<Value>> rows{};
};

/// Aligned text, Markdown, CSV, a LaTeX tabular with the rules of booktabs, or a JSON list with an object for each row.
std::string print_table(const Table& table, Format format, const Screen& screen);

} // namespace gridpath
