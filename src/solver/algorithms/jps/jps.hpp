#pragma once

#include "solver/algorithms/jps/jump_map.hpp"
#include "solver/solver.hpp"

namespace gridpath {

/// Jump point search: a fast path for a plain topology with no weights and ordinary prices.
std::shared_ptr<Index> prepare_jps(const Problem& problem, std::shared_ptr<JumpMap> map);

} // namespace gridpath
