#pragma once

#include "grid/graph.hpp"

#include <optional>

namespace gridpath {

/// The cheapest way to one node of a Graph.
struct Arrival {
    double cost;
    /// Empty for the start.
    std::optional<std::uint32_t> predecessor;
};

/// By node; empty where there is no way.
using Arrivals = std::vector<std::optional<Arrival>>;

/// Dijkstra's algorithm. No cost may be negative.
Arrivals search_graph(const Graph& graph, std::uint32_t start);

} // namespace gridpath
