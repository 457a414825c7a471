#pragma once

#include "grid/grid.hpp"
#include "gridpath/options.hpp"

namespace gridpath {

/// `grid` with only those cells open where the unit overlaps no wall and stays inside the map.
/// The time is linear in the map, whatever the footprint.
Grid walkable_cells(const Grid& grid, const Footprint& footprint);

} // namespace gridpath
