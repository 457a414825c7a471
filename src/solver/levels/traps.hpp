#pragma once

#include "solver/problem.hpp"

namespace gridpath {

/// As Pathfinder::find_trap(). All points are on the map.
std::optional<Trap> find_trap(const Problem& problem, Point start, std::span<const Point> goals);

} // namespace gridpath
