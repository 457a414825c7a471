#pragma once

#include "grid/map_data.hpp"
#include "parser/input/source.hpp"

namespace gridpath {

/// Reads a table of `name,x,y`, or of `x,y` which are then their own names. Adds to `notes` what it skips.
std::vector<NamedPoint> read_places(const Source& source, const Frame& frame, std::vector<std::string>& notes);

} // namespace gridpath
