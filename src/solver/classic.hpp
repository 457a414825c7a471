#pragma once

#include "solver/solver.hpp"

namespace gridpath {

// The textbook algorithms: one search by single steps, with different frontiers.

Prepared prepare_astar(const Problem& problem);
/// A* with the tightest heuristic at weight 1, whatever the problem's Guidance.
Prepared prepare_plain_astar(const Problem& problem);
Prepared prepare_dijkstra(const Problem& problem);
Prepared prepare_greedy(const Problem& problem);
Prepared prepare_bfs(const Problem& problem);
Prepared prepare_dfs(const Problem& problem);

} // namespace gridpath
