#pragma once

#include "solver/algorithms/hub/corner_graph.hpp"

namespace gridpath {

/// Throws IndexTooLarge if the graph alone would use up the problem's memory budget.
CornerGraph subgoal_graph_within_budget(const Problem& problem, const JumpMap& map);

/// How many label entries fit in the budget beside `graph`.
std::size_t most_label_entries(const Problem& problem, const CornerGraph& graph);

/// Hub labels over `graph`. Throws IndexTooLarge before they pass `most_entries`.
std::shared_ptr<Index> prepare_hub(const Problem& problem, std::shared_ptr<const JumpMap> map, const CornerGraph& graph,
                                   std::size_t most_entries);

} // namespace gridpath
