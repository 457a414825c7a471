#pragma once

#include "solver/solver.hpp"

namespace gridpath {

/// A* from both ends at once.
std::shared_ptr<Index> prepare_bidirectional(const Problem& problem);

} // namespace gridpath
