#pragma once

#include "grid/footprint.hpp"
#include "solver/solver.hpp"

namespace gridpath {

/// Why two cells have no route between them, and what would give them one.
struct Diagnosis {
    struct Side {
        Point point;
        /// Counted from 1, in reading order.
        std::size_t region = 0;
        std::size_t cells = 0;
    };

    /// The first two points of the query that are not joined.
    Side from;
    Side to;
    bool squeeze_would_pass = false;
    /// The largest smaller unit that would pass.
    std::optional<Footprint> smaller_unit{};
    /// The fewest walls whose removal would let a unit of one cell pass. Empty if it passes already.
    std::vector<Point> walls_to_remove{};
};

/// `walkable` is `grid` narrowed for `footprint`. On it the query has open ends and no route.
Diagnosis diagnose(const Grid& grid, const Grid& walkable, const Footprint& footprint, const Rules& rules,
                   const Query& query);

} // namespace gridpath
