#include "solver/graph_search.hpp"

#include "grid/decimal.hpp"
#include "grid/error.hpp"
#include "solver/bucket_frontier.hpp"
#include "solver/search.hpp"

#include <cmath>

namespace gridpath {
namespace {

/// The power of ten that makes every cost whole, or the largest that lets them all be added up.
double cost_scale(const Graph& graph) {
    double total = 1;
    std::int64_t scale = 1;
    for (const Graph::Edge& edge : graph.edges) {
        total += edge.cost;
        scale = whole_scale(edge.cost, scale, 1'000'000'000'000);
    }
    if (total > static_cast<double>(max_cost)) {
        throw Error("the costs add up to more than the limit of {}", max_cost);
    }
    while (total * static_cast<double>(scale) > static_cast<double>(max_cost)) {
        scale /= 10;
    }
    return static_cast<double>(scale);
}

} // namespace

Arrivals search_graph(const Graph& graph, std::uint32_t start) {
    const std::size_t count = graph.names.size();
    const double scale = cost_scale(graph);
    std::vector<std::vector<std::pair<Node, Cost>>> leaving(count);
    for (const Graph::Edge& edge : graph.edges) {
        leaving[edge.from].emplace_back(edge.to, std::llround(edge.cost * scale));
    }

    Arrivals arrivals(count);
    Records records(count, 2 * max_cost);
    BucketFrontier frontier(1);
    Search search(records, frontier, [&](Node node, auto& running) {
        for (const auto& [next, step] : leaving[node]) {
            const Cost cost = running.records().cost(node) + step;
            if (running.reach(next, cost)) {
                arrivals[next] = Arrival{static_cast<double>(cost) / scale, node};
            }
        }
    });
    arrivals[start] = Arrival{0, std::nullopt};
    search.open(start, 0, nowhere);
    search.exhaust();
    return arrivals;
}

} // namespace gridpath
