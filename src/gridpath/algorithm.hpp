#pragma once

#include "gridpath/options.hpp"

#include <span>

namespace gridpath {

/// Something in a map or its rules that not every algorithm can honour.
enum class Feature : std::uint8_t {
    turn_cost,
    weights,
    unusual_prices,
    four_moves,
    overestimating_heuristic,
    /// Steps that are barred between open cells: by thin walls, one-way cells or heights.
    barriers,
    hexagons,
    links,
    wrap,
    doors,
    visits
};

/// Why a route may not be the cheapest.
enum class Caveat : std::uint8_t {
    overestimating_heuristic,
    heuristic_weight,
    counts_steps,
    greedy,
    depth_first,
    straightens,
    many_visits
};

struct Algorithm {
    AlgorithmId id;
    std::string_view name;
    std::string_view summary;
    std::span<const Feature> unsupported{};
    bool takes_heuristic = false;
    bool takes_heuristic_weight = false;
    /// Its legs run at any angle, and have no cells to list.
    bool is_any_angle = false;
    /// It spends time and Options::memory_budget before its first query.
    bool builds_index = false;
    /// It has expansions for a SearchObserver to see.
    bool expands_nodes = true;
};

/// In the order of AlgorithmId.
std::span<const Algorithm> all_algorithms();
const Algorithm& algorithm_of(AlgorithmId id);
/// Throws if there is none.
const Algorithm& algorithm_named(std::string_view name);

/// Such as "a turn cost".
std::string_view describe(Feature feature);

} // namespace gridpath
