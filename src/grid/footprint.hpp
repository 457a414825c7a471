#pragma once

#include "grid/grid.hpp"

namespace gridpath {

/// The room that a unit takes: a square anchored at its top-left cell, or a disc about a cell's centre.
struct Footprint {
    int size = 1;
    /// In cells.
    double radius = 0;

    [[nodiscard]] bool fits_one_cell() const { return size == 1 && radius <= 0.5; }
};

/// `grid` with only those cells open where the unit overlaps no wall and stays inside the map.
/// The time is linear in the map, whatever the footprint.
Grid walkable_cells(const Grid& grid, const Footprint& footprint);

} // namespace gridpath
