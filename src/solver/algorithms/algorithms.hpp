#pragma once

#include "solver/solver.hpp"

#include <string>

namespace gridpath {

/// One row of the table that help, validation, `compare` and the tests all read.
struct Algorithm {
    std::string_view name;
    std::string_view summary;
    bool takes_heuristic;
    bool takes_weight;
    /// What in the problem it cannot honour; empty if nothing.
    std::string_view (*obstacle)(const Problem&);
    /// Why its route may not be the cheapest; empty if it always is.
    std::string_view (*why_not_optimal)(const Problem&);
    /// Null for `auto`, which a Planner prepares.
    std::shared_ptr<Index> (*prepare)(const Problem&);
};

std::span<const Algorithm> all_algorithms();

/// Throws if there is none.
const Algorithm& algorithm_named(std::string_view name);

} // namespace gridpath
