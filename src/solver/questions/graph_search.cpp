#include "solver/questions/graph_search.hpp"

#include "base/decimal.hpp"
#include "base/error.hpp"
#include "solver/search/bucket_frontier.hpp"
#include "solver/search/search.hpp"

#include <cmath>

namespace gridpath {
namespace {

/// The power of ten that makes every cost whole or, where their sum leaves no room for that, keeps each precise.
double cost_scale(const Graph& graph) {
    double total = 1;
    std::int64_t exact = 1;
    std::int64_t scale = 1;
    for (const Graph::Edge& edge : graph.edges) {
        total += edge.cost;
        exact = whole_scale(edge.cost, exact, finest_scale);
        scale = precise_scale(edge.cost, scale);
    }
    while (scale < exact && 10 * total * static_cast<double>(scale) <= static_cast<double>(max_cost)) {
        scale *= 10;
    }
    return static_cast<double>(scale);
}

} // namespace

Arrivals search_graph(const Graph& graph, std::uint32_t start) {
    const std::size_t count = graph.names.size();
    const double scale = cost_scale(graph);
    std::vector<std::vector<std::pair<Node, Cost>>> leaving(count);
    for (const Graph::Edge& edge : graph.edges) {
        // An edge past the limit matters only if a cheapest route takes it.
        leaving[edge.from].emplace_back(edge.to, std::llround(std::min(edge.cost * scale, double{max_cost})));
    }

    Arrivals arrivals(count);
    Records records(count, 2 * max_cost);
    BucketFrontier frontier(1);
    Search search(records, frontier, [&](Node node, auto& running) {
        if (running.records().cost(node) >= max_cost) {
            throw InputError(
                "the cost of reaching '{}', at least {:g}, is too large to add up to the {:g} that the finest edge "
                "needs; use fewer decimals, or leave out the edges that stand for no road",
                graph.names[node], static_cast<double>(max_cost) / scale, 1 / scale);
        }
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
