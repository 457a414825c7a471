#pragma once

#include "solver/algorithms/dissection/plan.hpp"

namespace gridpath {

/// The index of `hub` that suits any costs and any steps between neighbours.
std::shared_ptr<Index> prepare_dissection(const Problem& problem, DissectionPlan plan);

} // namespace gridpath
