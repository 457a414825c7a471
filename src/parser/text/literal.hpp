#pragma once

#include "parser/settings.hpp"
#include "parser/sheet.hpp"

namespace gridpath {

/// Where the first Python, C, JSON or numpy list of rows begins in `text`. Null if there is none.
const char* find_literal(std::string_view text, const ReadOptions& options);

/// Reads the literal that find_literal() found, and refuses code around it that would change it.
void read_literal(Sheet& sheet, const Source& source, const char* start, const ReadOptions& options);

} // namespace gridpath
