#pragma once

#include "grid/grid.hpp"
#include "gridpath/options.hpp"

namespace gridpath {

/// A cell at d < `distance` from a wall weighs 1 + (`weight` - 1)(1 - d / `distance`) times as much.
struct Clearance {
    double distance = 0;
    double weight = 5;
};

/// The map's edge is a wall too. d runs from the cell's centre to the wall's edge, less a round unit's radius. For a
/// square unit, the walls are the cells that it does not fit on.
Weights weights_with(const Grid& grid, const Footprint& unit, Clearance clearance);

} // namespace gridpath
