#pragma once

#include "solver/algorithms/auto/choice.hpp"
#include "solver/solver.hpp"

namespace gridpath {

/// Runs as many of `sample`, evenly spaced, as `count` coming queries warrant. It counts only those that have a route,
/// since a batch answers the others without a search.
Probe probe(const Index& index, std::size_t count, std::span<const Ends> sample);

} // namespace gridpath
