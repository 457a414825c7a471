#pragma once

#include "grid/frame.hpp"
#include "parser/source.hpp"

namespace gridpath {

/// Reads the points of a route from JSON, CSV or `(x, y)` text. There is at least one.
std::vector<Point> read_route(const Source& source, const Frame& frame);

} // namespace gridpath
