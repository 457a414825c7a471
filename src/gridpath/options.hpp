#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace gridpath {

enum class Moves : std::uint8_t { eight, four };
inline constexpr std::array<std::string_view, 2> moves_names{"8", "4"};

/// A diagonal step needs both of the cells beside it open, one of them, or none.
enum class CornerRule : std::uint8_t { strict, cut, squeeze };
inline constexpr std::array<std::string_view, 3> corner_rule_names{"strict", "cut", "squeeze"};

/// A step costs its price times the weight of the cell entered. Each price is from 0.000001 to 1,000,000.
struct StepCosts {
    double straight = 10;
    double diagonal = 14;
};

/// Which opposite edges of the map are neighbours.
enum class Wrap : std::uint8_t { none, x, y, xy };
inline constexpr std::array<std::string_view, 4> wrap_names{"none", "x", "y", "xy"};

constexpr bool wraps_in_x(Wrap wrap) { return wrap == Wrap::x || wrap == Wrap::xy; }
constexpr bool wraps_in_y(Wrap wrap) { return wrap == Wrap::y || wrap == Wrap::xy; }

/// The cells are hexagons, and the odd or even rows are pushed right, or such columns down.
enum class Hex : std::uint8_t { none, odd_r, even_r, odd_q, even_q };
inline constexpr std::array<std::string_view, 5> hex_names{"none", "odd-r", "even-r", "odd-q", "even-q"};

/// How a unit moves.
struct Rules {
    Moves moves = Moves::eight;
    CornerRule corners = CornerRule::strict;
    /// Empty for exact costs: 1 and the square root of 2.
    std::optional<StepCosts> costs = StepCosts{};
    /// Added for each change of direction.
    double turn_cost = 0;
    Wrap wrap = Wrap::none;
    /// A hexagon has six neighbours at the straight price. A map whose file has hexagons needs no word here.
    Hex hex = Hex::none;
    /// The most that one step may rise or fall, on a map of heights.
    std::optional<double> max_climb{};
    std::optional<double> max_drop{};
};

/// The space that a unit takes: a square anchored at its top-left cell, or else a disc about a cell's centre.
struct Footprint {
    int size = 1;
    /// In cells.
    double radius = 0;

    [[nodiscard]] bool fits_one_cell() const { return size == 1 && radius <= 0.5; }
    friend bool operator==(const Footprint&, const Footprint&) = default;
};

/// docs/algorithms.md says what each is for. `automatic` is always exact, and accepts every map.
enum class AlgorithmId : std::uint8_t {
    astar,
    dijkstra,
    greedy,
    bfs,
    dfs,
    bidirectional,
    jps,
    landmarks,
    hub,
    theta,
    anyangle,
    automatic
};

enum class HeuristicKind : std::uint8_t { manhattan, euclidean, chebyshev, octile, zero };
inline constexpr std::array<std::string_view, 5> heuristic_names{"manhattan", "euclidean", "chebyshev", "octile",
                                                                 "zero"};

/// All that stays the same from one query to the next.
struct Options {
    Rules rules{};
    Footprint unit{};
    AlgorithmId algorithm = AlgorithmId::automatic;
    /// For the algorithms that take one. Empty for the tightest that never overestimates.
    std::optional<HeuristicKind> heuristic{};
    /// Above 1, `astar` is faster, and within this factor of the cheapest.
    double heuristic_weight = 1;
    /// For many queries and for building an index, the caller's included. 0 for one on each core.
    int threads = 0;
    /// The most that an index may take, in bytes.
    std::size_t memory_budget = std::size_t{2} << 30;
};

} // namespace gridpath
