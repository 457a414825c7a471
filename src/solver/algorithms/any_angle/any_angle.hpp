#pragma once

#include "solver/solver.hpp"

namespace gridpath {

/// The shortest routes in the plane. It searches the corners of walls, and labels them if told of enough queries.
std::shared_ptr<Index> prepare_any_angle(const Problem& problem);

} // namespace gridpath
