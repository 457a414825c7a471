#pragma once

#include "solver/solver.hpp"

namespace gridpath {

/// Theta*: routes at any angle between cell centres, costing their length times the straight price.
/// Needs 8 moves and a grid without weights.
std::shared_ptr<Index> prepare_theta(const Problem& problem);

} // namespace gridpath
