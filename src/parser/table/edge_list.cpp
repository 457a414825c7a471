#include "parser/table/edge_list.hpp"

#include "parser/table/table_reader.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace gridpath {
namespace {

void sort_by_number(Graph& graph) {
    std::vector<std::pair<double, std::uint32_t>> order;
    for (const std::string& name : graph.names) {
        const std::optional<double> number = parse_number(name);
        if (!number || !std::isfinite(*number)) {
            return;
        }
        order.emplace_back(*number, order.size());
    }
    std::ranges::sort(order);
    std::vector<std::uint32_t> renumbered(order.size());
    std::vector<std::string> names;
    for (const auto& [number, node] : order) {
        renumbered[node] = static_cast<std::uint32_t>(names.size());
        names.push_back(std::move(graph.names[node]));
    }
    graph.names = std::move(names);
    for (Graph::Edge& edge : graph.edges) {
        edge = {renumbered[edge.from], renumbered[edge.to], edge.cost};
    }
}

} // namespace

Graph read_edge_list(const Source& source, std::vector<std::string>& notes) {
    Graph graph;
    std::unordered_map<std::string, std::uint32_t> nodes;
    const auto node = [&](std::string_view name) {
        const auto [entry, is_new] = nodes.try_emplace(std::string(name), nodes.size());
        if (is_new) {
            graph.names.emplace_back(name);
        }
        return entry->second;
    };
    TableReader table(source.name(), {{{Column::start, Column::goal, Column::cost}},
                                      "an edge is 'from to cost', and other columns need a header"});
    for_each_row(source.text(), table, [&] {
        const double cost = table.number(Column::cost);
        if (cost < 0) {
            throw InputError(table.locate(Column::cost),
                             "the cost {} is negative; Dijkstra's algorithm needs costs of 0 or more",
                             in_quotes(table.text(Column::cost)));
        }
        graph.edges.push_back({node(table.text(Column::start)), node(table.text(Column::goal)), cost});
    });
    notes = table.take_notes();
    if (graph.edges.empty()) {
        throw InputError(Location{source.name()}, "there are no edges; each line is 'from to cost'");
    }
    sort_by_number(graph);
    return graph;
}

} // namespace gridpath
