#include "gridpath/algorithm.hpp"

#include "base/error.hpp"
#include "base/names.hpp"

namespace gridpath {
namespace {

using enum Feature;

constexpr std::array cell_by_cell{turn_cost, links, wrap, doors, visits};

/// For an algorithm that takes every step to be possible both ways, and between square cells.
template <class... More> constexpr auto on_plain_maps(More... more) {
    return std::array{turn_cost, barriers, hexagons, links, wrap, doors, visits, more...};
}

constexpr std::array by_bounds = on_plain_maps();
constexpr std::array from_both_ends = on_plain_maps(overestimating_heuristic);
constexpr std::array jumping = on_plain_maps(weights, unusual_prices);

constexpr std::array by_sight = on_plain_maps(four_moves, weights);

constexpr auto algorithms = std::to_array<Algorithm>({
    {.id = AlgorithmId::astar,
     .name = "astar",
     .summary = "A*: least cost so far plus estimate first",
     .takes_heuristic = true,
     .takes_heuristic_weight = true},
    {.id = AlgorithmId::dijkstra, .name = "dijkstra", .summary = "least cost so far first; also called ucs"},
    {.id = AlgorithmId::greedy,
     .name = "greedy",
     .summary = "least estimate first",
     .unsupported = cell_by_cell,
     .takes_heuristic = true},
    {.id = AlgorithmId::bfs, .name = "bfs", .summary = "fewest steps first", .unsupported = cell_by_cell},
    {.id = AlgorithmId::dfs, .name = "dfs", .summary = "latest cell first", .unsupported = cell_by_cell},
    {.id = AlgorithmId::bidirectional,
     .name = "bidirectional",
     .summary = "A* from both ends",
     .unsupported = from_both_ends,
     .takes_heuristic = true},
    {.id = AlgorithmId::jps, .name = "jps", .summary = "jump point search", .unsupported = jumping},
    {.id = AlgorithmId::landmarks,
     .name = "landmarks",
     .summary = "A* with bounds from far-flung cells",
     .unsupported = by_bounds,
     .builds_index = true},
    {.id = AlgorithmId::hub,
     .name = "hub",
     .summary = "an index of hub labels",
     .unsupported = cell_by_cell,
     .builds_index = true,
     .expands_nodes = false},
    {.id = AlgorithmId::theta,
     .name = "theta",
     .summary = "Theta*: short routes at any angle",
     .unsupported = by_sight,
     .is_any_angle = true},
    {.id = AlgorithmId::anyangle,
     .name = "anyangle",
     .summary = "the shortest route at any angle",
     .unsupported = by_sight,
     .is_any_angle = true},
    {.id = AlgorithmId::automatic, .name = "auto", .summary = "the fastest exact one for the job"},
});

} // namespace

std::span<const Algorithm> all_algorithms() { return algorithms; }

const Algorithm& algorithm_of(AlgorithmId id) { return algorithms.at(static_cast<std::size_t>(id)); }

const Algorithm& algorithm_named(std::string_view name) {
    if (name == "ucs") { // uniform-cost search, as courses on artificial intelligence call it
        return algorithm_of(AlgorithmId::dijkstra);
    }
    std::string names;
    for (const Algorithm& algorithm : algorithms) {
        if (algorithm.name == name) {
            return algorithm;
        }
        names.append(names.empty() ? "" : ", ").append(algorithm.name);
    }
    throw InputError("there is no algorithm '{}'; choose from {}", name, names);
}

std::string_view describe(Feature feature) {
    constexpr auto words = std::to_array<std::string_view>(
        {"a turn cost", "a map with weights",
         "prices where a diagonal is cheaper than one straight step, or as dear as two", "4 moves",
         "a heuristic that overestimates", "thin walls, one-way cells or heights", "hexagons", "links or portals",
         "edges that wrap", "doors", "visits"});
    return name_of(feature, words);
}

} // namespace gridpath
