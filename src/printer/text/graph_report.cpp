#include "printer/text/graph_report.hpp"

#include "printer/data/json_object.hpp"

#include <numeric>

namespace gridpath {
namespace {

/// A plain whole number stays one in JSON.
Table::Value node_value(const std::string& name) {
    const bool is_number = !name.empty() && name.size() < 16 &&
                           name.find_first_not_of("0123456789") == std::string::npos &&
                           (name[0] != '0' || name.size() == 1);
    return is_number ? Table::Value(std::stod(name)) : Table::Value(name);
}

std::string table_of(const Graph& graph, const Arrivals& arrivals, const std::vector<std::uint32_t>& nodes,
                     Format format, const Screen& screen) {
    Table table{{"node", "cost", "predecessor"}};
    for (const std::uint32_t node : nodes) {
        const std::optional<Arrival>& arrival = arrivals[node];
        const Table::Value no_cost = format == Format::text ? Table::Value(std::string("unreachable")) : Table::Value();
        table.rows.push_back(
            {node_value(graph.names[node]), arrival ? arrival->cost : no_cost,
             arrival && arrival->predecessor ? node_value(graph.names[*arrival->predecessor]) : Table::Value()});
    }
    return print_table(table, format, screen);
}

} // namespace

std::string graph_table(const Graph& graph, const Arrivals& arrivals, Format format, const Screen& screen) {
    std::vector<std::uint32_t> nodes(graph.names.size());
    std::iota(nodes.begin(), nodes.end(), 0);
    return table_of(graph, arrivals, nodes, format, screen);
}

std::string graph_route(const Graph& graph, const Arrivals& arrivals, std::uint32_t goal, Format format,
                        const Screen& screen) {
    std::vector<std::uint32_t> nodes;
    for (std::optional<std::uint32_t> node = goal; node && arrivals[*node]; node = arrivals[*node]->predecessor) {
        nodes.push_back(*node);
    }
    std::reverse(nodes.begin(), nodes.end());
    if (format == Format::json) {
        std::string out;
        JsonObject object(out);
        object.word("status", nodes.empty() ? "no_path" : "found")
            .number("cost", nodes.empty() ? std::nullopt : std::optional(arrivals[goal]->cost));
        append_json_list(object.member("path"), [&](auto next) {
            for (const std::uint32_t node : nodes) {
                const std::string& name = graph.names[node];
                next();
                out += std::holds_alternative<double>(node_value(name)) ? name : json_string(name);
            }
        });
        object.close("\n");
        return out;
    }
    if (format != Format::text) {
        return table_of(graph, arrivals, nodes, format, screen);
    }
    if (nodes.empty()) {
        return screen.fact("result", screen.bad("no route: " + printable(graph.names[goal]) + " is unreachable"));
    }
    std::vector<std::string> parts;
    parts.reserve(nodes.size());
    for (const std::uint32_t node : nodes) {
        parts.push_back((parts.empty() ? "" : "-> ") + printable(graph.names[node]));
    }
    return screen.fact("cost", screen.good(decimal(arrivals[goal]->cost))) + screen.fact("path", parts);
}

} // namespace gridpath
