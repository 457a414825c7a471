#include "parser/edge_list.hpp"

#include "parser/tokenizer.hpp"
#include "parser/words.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace gridpath {
namespace {

/// Where an edge's two ends and its cost stand.
using EdgeColumns = std::array<std::size_t, 3>;

/// Empty unless the three fields are headings.
std::optional<EdgeColumns> header_columns(const std::vector<std::string_view>& fields) {
    const auto column = [&](std::string_view headings) -> std::size_t {
        const std::vector<std::string_view> words = split(headings, " ");
        return std::ranges::find_if(
                   fields, [&](std::string_view field) { return std::ranges::count(words, lower(field)) > 0; }) -
               fields.begin();
    };
    const std::size_t cost = column("cost weight distance dist length time w");
    if (cost == fields.size()) {
        return std::nullopt;
    }
    const std::size_t first = cost == 0 ? 1 : 0;
    const std::size_t second = cost == 2 ? 1 : 2;
    return column("to target dst destination") == first ? EdgeColumns{second, first, cost}
                                                        : EdgeColumns{first, second, cost};
}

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
    EdgeColumns columns{0, 1, 2};
    for (std::string_view text = source.text(); !text.empty();) {
        const std::string_view line = take_line(text);
        const std::string_view code =
            trim(line.substr(0, std::min(line.find("//"), line.starts_with('#') ? 0 : line.find(" #"))), " \t,;");
        std::vector<std::string_view> fields = named_fields(code);
        std::erase(fields, "");
        if (fields.empty()) {
            continue;
        }
        if (fields.size() != 3) {
            throw Error(source.locate(fields[0].data()), "this line has {} fields; an edge is 'from to cost'",
                        fields.size());
        }
        if (const std::optional<EdgeColumns> header = graph.edges.empty() ? header_columns(fields) : std::nullopt) {
            columns = *header;
            continue;
        }
        const auto [from, to, price] = columns;
        const double cost = parse_number(fields[price]).value_or(NAN);
        if (!std::isfinite(cost) || cost < 0) {
            throw Error(source.locate(fields[price].data()),
                        "the cost {} is {}; Dijkstra's algorithm needs finite costs of 0 or more",
                        in_quotes(fields[price]), cost < 0 ? "negative" : "not a finite number");
        }
        graph.edges.push_back({node(fields[from]), node(fields[to]), cost});
    }
    if (graph.edges.empty()) {
        throw Error(Location{source.name()}, "there are no edges; each line is 'from to cost'");
    }
    sort_by_number(graph);
    return graph;
}

} // namespace gridpath
