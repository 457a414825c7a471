#pragma once

#include "grid/topology.hpp"

namespace gridpath {

/// Why a query whose points are open has no route on a level.
Diagnosis diagnose_level(const Topology& topology, const Query& query);

} // namespace gridpath
