#pragma once

#include "solver/solver.hpp"

namespace gridpath {

// The textbook algorithms: one search by single steps, with different frontiers.

std::shared_ptr<Index> prepare_astar(const Problem& problem);
/// A* with the tightest heuristic at weight 1, whatever the problem's Guidance.
std::shared_ptr<Index> prepare_plain_astar(const Problem& problem);
std::shared_ptr<Index> prepare_dijkstra(const Problem& problem);
std::shared_ptr<Index> prepare_greedy(const Problem& problem);
std::shared_ptr<Index> prepare_bfs(const Problem& problem);
std::shared_ptr<Index> prepare_dfs(const Problem& problem);

} // namespace gridpath
