#pragma once

#include "parser/settings.hpp"
#include "parser/sheet.hpp"

namespace gridpath {

/// Reads a Python, C, JSON or numpy literal, with any code around it. Empty if the text holds none.
std::optional<Sheet> read_literal(const Source& source, const ReadOptions& options);

} // namespace gridpath
