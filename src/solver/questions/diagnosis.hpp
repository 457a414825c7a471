#pragma once

#include "solver/solver.hpp"

namespace gridpath {

/// The grid of `problem` is `grid` narrowed for `footprint`. Empty unless the query has open ends and no route.
std::optional<Diagnosis> diagnose(const Grid& grid, const Footprint& footprint, const Problem& problem, Query query);

} // namespace gridpath
