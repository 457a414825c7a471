#pragma once

#include "solver/algorithms/hub/corner_graph.hpp"

namespace gridpath {

/// What order_by_importance() takes for each node, at most.
inline constexpr std::size_t ordering_bytes_per_node = 512;

/// All nodes, each lying on about the most sampled shortest paths that pass through none before it.
std::vector<Node> order_by_importance(const CornerGraph& graph, ThreadPool& threads);

} // namespace gridpath
