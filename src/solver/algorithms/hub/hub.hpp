#pragma once

#include "solver/algorithms/hub/corner_graph.hpp"
#include "solver/algorithms/jps/jump_map.hpp"

namespace gridpath {

/// For 8 moves: subgoals, joined where every shortest line of steps between them is free of walls and of other
/// subgoals. Its distances are those of the grid, and each edge may be walked diagonal first from either end.
/// Throws IndexTooLarge if it alone would use up the problem's memory budget.
CornerGraph subgoal_graph(const Problem& problem, const JumpMap& map);

/// Hub labels over `graph`. Throws IndexTooLarge before they pass `most_entries`. `queries` may be infinite.
std::shared_ptr<Index> prepare_hub(const Problem& problem, std::shared_ptr<const JumpMap> map, const CornerGraph& graph,
                                   std::size_t most_entries, double queries);

} // namespace gridpath
