#pragma once

#include "grid/frame.hpp"
#include "parser/input/source.hpp"

namespace gridpath {

/// Reads the points of a route from JSON, CSV or `(x, y)` text. There is at least one.
/// Adds to `notes` what it skips.
std::vector<Point> read_route(const Source& source, const Frame& frame, std::vector<std::string>& notes);

} // namespace gridpath
