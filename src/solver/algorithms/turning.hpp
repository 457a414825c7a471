#pragma once

#include "solver/solver.hpp"

namespace gridpath {

/// A* for rules with a turn cost. `weight` is empty when the heuristic is consistent and unweighted.
std::shared_ptr<Index> prepare_turning(const Problem& problem, HeuristicKind heuristic, std::optional<double> weight);

} // namespace gridpath
