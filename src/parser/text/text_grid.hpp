#pragma once

#include "grid/map.hpp"
#include "parser/input/source.hpp"
#include "parser/settings.hpp"

namespace gridpath {

/// Reads a drawing, a table or a literal.
Map read_text_grid(const Source& source, const ReadOptions& options);

} // namespace gridpath
