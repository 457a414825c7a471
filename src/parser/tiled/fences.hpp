#pragma once

#include "grid/grid.hpp"
#include "parser/tiled/projection.hpp"

namespace gridpath::tiled {

/// What lines and collision shapes close: the cells whose centres they cover, and the steps whose lines they cross.
struct Fences {
    std::vector<Point> cells;
    std::vector<std::pair<Point, Direction>> steps;

    /// Looks only at the cells from `low` to `high`, and returns how many tests that took.
    std::int64_t add(const Projection& projection, Outline outline, bool is_line, Point low, Point high);
    void add(const Fences& other, Point shift);

    /// `origin` is the grid's top-left cell.
    void build(Grid& grid, Passages& passages, Point origin) const;
};

} // namespace gridpath::tiled
