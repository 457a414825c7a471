#pragma once

#include "solver/solver.hpp"

namespace gridpath {

/// Walks from each of `waypoints` straight to the next, expecting to answer `query`. With `any_angle`, legs may
/// run off the grid's lines and cost their length, as those of theta do.
Audit audit(const Problem& problem, const Query& query, std::span<const Point> waypoints, bool any_angle);

} // namespace gridpath
