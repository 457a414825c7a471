#pragma once

#include "solver/solver.hpp"

namespace gridpath {

/// A* from both ends at once.
Prepared prepare_bidirectional(const Problem& problem);

} // namespace gridpath
