#include "base/strings.hpp"
#include "cli/inputs/notes.hpp"
#include "cli/terminal/console.hpp"
#include "parser/table/edge_list.hpp"
#include "printer/text/graph_report.hpp"

#include <algorithm>

namespace gridpath {
namespace {

Exit run_graph(const Arguments& arguments, Notes& notes) {
    const Format format = arguments.format({Format::text, Format::markdown, Format::csv, Format::json});
    const Source source(arguments.operands[0]);
    std::vector<std::string> skipped;
    const Graph graph = read_edge_list(source, skipped);
    notes.add(source.name(), skipped);
    const auto node_named = [&](std::string_view name) {
        const auto found = std::ranges::find(graph.names, name);
        if (found == graph.names.end()) {
            throw InputError("{} has no node {}", source.name(), in_quotes(name));
        }
        return static_cast<std::uint32_t>(found - graph.names.begin());
    };
    const std::optional<std::uint32_t> start = arguments.parsed("start", node_named);
    const std::optional<std::uint32_t> goal = arguments.parsed("goal", node_named);
    if (!start) {
        throw InputError("graph needs --start NODE");
    }
    const Arrivals arrivals = with_location({source.name()}, [&] { return search_graph(graph, *start); });
    const Screen screen = screen_for(arguments, format);
    print(goal ? graph_route(graph, arrivals, *goal, format, screen) : graph_table(graph, arrivals, format, screen));
    return exit_for(!goal || arrivals[*goal]);
}

} // namespace

Command graph_command() {
    return {"graph",
            "EDGES",
            "Dijkstra on a directed list of 'from to cost' edges",
            {},
            {{"start", 's', "NODE", "where to begin"},
             {"goal", 'g', "NODE", "print one route, rather than every node's cost"},
             {"format", 0, "text|markdown|csv|json", "how to print the answer"},
             color_option},
            {"maps/graph6.txt --start 2", "maps/graph6.txt --start 2 --goal 1"},
            run_graph};
}

} // namespace gridpath
