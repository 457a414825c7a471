#pragma once

#include <string>
#include <string_view>

namespace gridpath {

// Each of these keeps the user's text from being read as anything but text.

/// Valid UTF-8 on one line, with control characters spelt out. Safe for a terminal, and as input to an XML writer.
std::string printable(std::string_view text);
/// As printable(), keeping line ends.
std::string printable_lines(std::string_view text);

/// With its quotes.
std::string json_string(std::string_view text);
/// Quoted if need be. What a spreadsheet would run as a formula gets a leading apostrophe.
std::string csv_field(std::string_view text);
std::string markdown_cell(std::string_view text);
std::string latex_text(std::string_view text);
/// For the message or a property of a GitHub Actions command.
std::string github_field(std::string_view text, bool is_property);

} // namespace gridpath
