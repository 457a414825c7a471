#pragma once

#include "gridpath/algorithm.hpp"
#include "solver/solver.hpp"

namespace gridpath {

std::optional<Feature> unsupported_feature(const Algorithm& algorithm, const Problem& problem);
/// Throws if there is such a feature.
void require_supported(const Algorithm& algorithm, const Problem& problem);

/// Throws if the rules, the map and the unit make a combination that no algorithm can honour.
void require_compatible(const Problem& problem, const Footprint& unit);

/// Empty if every route is the cheapest.
std::optional<Caveat> caveat_of(AlgorithmId id, const Problem& problem);

/// For any algorithm but `automatic`, which a Planner prepares.
std::shared_ptr<Index> prepare_index(AlgorithmId id, const Problem& problem);

} // namespace gridpath
