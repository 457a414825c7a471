#pragma once

#include "parser/packed_rows.hpp"

namespace gridpath {

/// Reads lines whose cells are parted by `separator`, or by blanks if that is a space.
void read_table(Sheet& sheet, const Source& source, const Lines& lines, char separator);

/// pandas and spreadsheets can save a table under the labels 0, 1, 2 or A, B, C, perhaps beside a column of row
/// numbers.
void refuse_column_labels(const Sheet& sheet, const Source& source);

} // namespace gridpath
