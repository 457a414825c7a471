#pragma once

#include "printer/text/description.hpp"

namespace gridpath {

/// Such as "the ledge at (4, 7) goes only south" or "the gold key is behind the gold door at (2, 0)".
std::string describe(const Obstacle& obstacle, const MapContext& context);

/// Such as "2 doors, 1 key, 4 links". Empty for a map of only walls and weights.
std::string describe(const Passages& passages);

} // namespace gridpath
