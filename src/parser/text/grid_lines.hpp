#pragma once

#include "parser/text/packed_rows.hpp"

namespace gridpath {

/// The lines of a text that may be rows: all but comments, code fences and a title. Adds to `notes` what it skips.
Lines grid_lines(const Source& source, const ReadOptions& options, std::vector<std::string>& notes);

/// A few lines with something on them, from both ends of the text.
Lines sample_of(const Lines& lines);

/// Does `line` hold numbers, and besides them only separators and markers?
bool is_numeric_row(std::string_view line);

} // namespace gridpath
