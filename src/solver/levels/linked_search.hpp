#pragma once

#include "solver/solver.hpp"

namespace gridpath {

/// Best-first search on a map with links, or edges that wrap. `weight` is empty if no priority can fall.
std::shared_ptr<Index> prepare_linked(const Problem& problem, HeuristicKind heuristic, std::optional<double> weight);

} // namespace gridpath
