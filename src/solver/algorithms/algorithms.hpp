#pragma once

#include "gridpath/algorithm.hpp"
#include "solver/solver.hpp"

namespace gridpath {

std::optional<Feature> unsupported_feature(const Algorithm& algorithm, const Problem& problem);
/// Throws if there is such a feature.
void require_supported(const Algorithm& algorithm, const Problem& problem);

/// Empty if every route is the cheapest.
std::optional<Caveat> caveat_of(AlgorithmId id, const Problem& problem);

/// For any algorithm but `automatic`, which a Planner prepares.
std::shared_ptr<Index> prepare_index(AlgorithmId id, const Problem& problem);

} // namespace gridpath
