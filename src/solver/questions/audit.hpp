#pragma once

#include "solver/solver.hpp"

namespace gridpath {

enum class FaultKind : std::uint8_t { wrong_start, wrong_goal, missed_via, outside, wall, corner, diagonal, odd_angle };
inline constexpr std::array<std::string_view, 8> fault_kind_names{
    "wrong_start", "wrong_goal", "missed_via", "outside", "wall", "corner", "diagonal", "odd_angle"};

/// The first thing wrong with a route.
struct Fault {
    FaultKind kind;
    /// Counted in cells from 1; 0 is the first cell itself.
    std::size_t step;
    Point from;
    Point to;
};

/// What it is like to walk a route that came from elsewhere.
struct Audit {
    std::optional<Fault> fault{};
    /// As far as it is legal.
    Polyline route{};
    double cost = 0;
};

/// Walks from each of `waypoints` straight to the next, expecting to answer `query`. With `any_angle`, legs may
/// run off the grid's lines and cost their length, as those of theta do.
Audit audit(const Problem& problem, const Query& query, std::span<const Point> waypoints, bool any_angle);

/// The walls that stand in the way of a route that was once legal.
std::vector<Point> blockers(const Grid& grid, const Rules& rules, const Polyline& route);

} // namespace gridpath
