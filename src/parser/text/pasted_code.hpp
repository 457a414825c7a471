#pragma once

#include "parser/sheet.hpp"

namespace gridpath {

/// Code is never run. So this refuses the code around `literal` that would make it another grid than `sheet`, and
/// notes the rest as unused.
void review_pasted_code(Sheet& sheet, const Source& source, std::string_view literal);

} // namespace gridpath
