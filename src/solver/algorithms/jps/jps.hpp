#pragma once

#include "solver/algorithms/jps/jump_map.hpp"
#include "solver/solver.hpp"

namespace gridpath {

/// Why jumping over cells would be wrong for this problem; empty when it is right.
std::string_view obstacle_to_jumping(const Problem& problem);

/// Jump point search.
std::shared_ptr<Index> prepare_jps(const Problem& problem, std::shared_ptr<const JumpMap> map);

} // namespace gridpath
