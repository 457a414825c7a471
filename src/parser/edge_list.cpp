#include "parser/edge_list.hpp"

#include "parser/tokenizer.hpp"
#include "parser/words.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_map>
#include <utility>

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

Graph read_edge_list(const Source& source) {
    Graph graph;
    std::unordered_map<std::string_view, std::uint32_t> nodes;
    const auto node = [&](std::string_view name) {
        const auto [entry, is_new] = nodes.try_emplace(name, nodes.size());
        if (is_new) {
            graph.names.emplace_back(name);
        }
        return entry->second;
    };
    const Dialect dialect = Dialect::row("").set(",;", Dialect::blank);
    std::vector<std::string_view> fields;
    bool is_first = true;
    for (std::string_view text = source.text(); !text.empty();) {
        fields.clear();
        for_each_field(take_line(text), dialect, [&](std::string_view field) { fields.push_back(field); });
        fields.erase(
            std::ranges::find_if(
                fields, [](std::string_view field) { return field.starts_with('#') || field.starts_with("//"); }),
            fields.end());
        if (fields.empty() ||
            (std::exchange(is_first, false) &&
             std::ranges::none_of(fields, [](std::string_view field) { return parse_number(field).has_value(); }))) {
            continue;
        }
        if (fields.size() != 3) {
            throw Error(source.locate(fields[0].data()), "this line has {} fields; an edge is 'from to cost'",
                        fields.size());
        }
        const double cost = parse_number(fields[2]).value_or(NAN);
        if (!std::isfinite(cost) || cost < 0) {
            throw Error(source.locate(fields[2].data()),
                        "the cost {} is {}; Dijkstra's algorithm needs finite costs of 0 or more", quote(fields[2]),
                        cost < 0 ? "negative" : "not a finite number");
        }
        graph.edges.push_back({node(fields[0]), node(fields[1]), cost});
    }
    if (graph.edges.empty()) {
        throw Error(Location{source.name()}, "there are no edges; each line is 'from to cost'");
    }
    sort_by_number(graph);
    return graph;
}

} // namespace gridpath
