#pragma once

#include "grid/regions.hpp"

namespace gridpath {

struct Ends {
    Point start;
    Point goal;
};

/// `count` pairs of cells, drawn evenly from the largest region so that each has a route.
std::vector<Ends> random_ends(const Grid& grid, const Rules& rules, std::size_t count, std::uint64_t seed);

} // namespace gridpath
