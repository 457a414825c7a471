#pragma once

#include "solver/solver.hpp"

namespace gridpath {

/// Walks from each of `waypoints` straight to the next, expecting to answer `query`.
Audit audit(const Problem& problem, const Query& query, std::span<const Point> waypoints);

} // namespace gridpath
