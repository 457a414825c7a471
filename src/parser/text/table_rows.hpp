#pragma once

#include "parser/text/dialect.hpp"

namespace gridpath {

/// A space for a table that blanks part.
char separator_of(InputFormat format);

void read_table(Sheet& sheet, const Source& source, const TextDialect& dialect);

/// pandas and spreadsheets can save a table under the labels 0, 1, 2 or A, B, C, perhaps beside a column of row
/// numbers. Such a first row is refused or, if there is a legend to read it by, noted.
void question_column_labels(Sheet& sheet, const Source& source, const ReadOptions& options);

} // namespace gridpath
