#pragma once

#include "grid/map_data.hpp"
#include "parser/input/source.hpp"
#include "parser/settings.hpp"

namespace gridpath {

/// Reads a drawing, a table or a literal.
MapData read_text_grid(const Source& source, const ReadOptions& options);

} // namespace gridpath
