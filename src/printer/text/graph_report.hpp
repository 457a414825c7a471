#pragma once

#include "printer/data/table.hpp"
#include "solver/questions/graph_search.hpp"

namespace gridpath {

/// Every node's cost and predecessor.
std::string graph_table(const Graph& graph, const Arrivals& arrivals, Format format, const Screen& screen);

/// The route to one node.
std::string graph_route(const Graph& graph, const Arrivals& arrivals, std::uint32_t goal, Format format,
                        const Screen& screen);

} // namespace gridpath
