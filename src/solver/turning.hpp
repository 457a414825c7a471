#pragma once

#include "solver/solver.hpp"

namespace gridpath {

/// A* for rules with a turn cost. `weight` is empty when the heuristic is consistent and unweighted.
Prepared prepare_turning(const Problem& problem, HeuristicKind heuristic, std::optional<double> weight);

} // namespace gridpath
