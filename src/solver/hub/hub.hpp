#pragma once

#include "solver/hub/corner_graph.hpp"

namespace gridpath {

/// Throws IndexTooLarge if the graph alone would use up the problem's memory budget.
CornerGraph corner_graph_within_budget(const Problem& problem, const JumpMap& map);

/// Hub labels over `graph`. Throws IndexTooLarge before they pass the memory budget or `most_entries`.
Prepared prepare_hub(const Problem& problem, std::shared_ptr<const JumpMap> map, const CornerGraph& graph,
                     std::size_t most_entries = std::numeric_limits<std::size_t>::max());

} // namespace gridpath
