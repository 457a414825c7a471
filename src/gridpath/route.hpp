#pragma once

#include "gridpath/options.hpp"
#include "gridpath/point.hpp"

#include <vector>

namespace gridpath {

enum class CellState : std::uint8_t { unseen, open, closed };

/// A cell joined the frontier, or was expanded, with the cost so far and the estimate of the rest.
struct SearchEvent {
    CellState state;
    Point point;
    double g;
    double h;
};

/// Is told of a search's every move, on the thread that searches.
class SearchObserver {
public:
    virtual ~SearchObserver() = default;
    virtual void note(const SearchEvent& event) = 0;
};

/// What Route::path lists: nothing, the ends and each turning point, or every cell.
enum class PathDetail : std::uint8_t { none, turns, cells };
inline constexpr std::array<std::string_view, 3> path_detail_names{"none", "turns", "cells"};

inline constexpr std::size_t most_exact_visits = 20;

/// From `start`, through each of `via` in order and all of `visits` in any, to the cheapest of `goals`.
struct Query {
    Point start;
    std::vector<Point> goals;
    std::vector<Point> via{};
    /// If no goal can be reached, end on the cheapest of the cells that are closest to one in a straight line.
    bool nearest = false;
    PathDetail path = PathDetail::cells;
    /// Fill in Route::nanos.
    bool timed = false;
    /// Not owned, and may be null.
    SearchObserver* observer = nullptr;

    /// With these, `goals` may be empty, and the route then ends on the last of them. Their order is the best up to
    /// most_exact_visits, and a good one above.
    std::vector<Point> visits{};
    /// The way that the unit faces at the start, for a turn cost.
    Direction heading = nowhere;

    /// The first goal or, without one, the last visit.
    [[nodiscard]] Point some_end() const { return goals.empty() ? visits.back() : goals.front(); }
    [[nodiscard]] bool wants_path() const { return path != PathDetail::none; }
};

enum class Status : std::uint8_t { found, partial, no_path, start_blocked, goal_blocked, via_blocked, out_of_bounds };
inline constexpr std::array<std::string_view, 7> status_names{
    "found", "partial", "no_path", "start_blocked", "goal_blocked", "via_blocked", "out_of_bounds"};

/// The answer to a Query.
struct Route {
    Status status = Status::no_path;
    /// Do the algorithm and the rules guarantee that no route is cheaper?
    bool optimal = false;
    /// 0 unless exists().
    double cost = 0;
    /// From the start on. `theta` gives only its turning points, and `anyangle` gives `line` instead.
    std::vector<Point> path{};
    std::uint64_t expanded = 0;
    std::uint64_t generated = 0;
    std::int64_t nanos = 0;
    /// The indices of the points of `path` that are reached by a link, or across an edge that wraps.
    std::vector<std::size_t> jumps{};
    /// For `anyangle`: the ends, and the corners of walls at which it bends.
    std::vector<Position> line{};

    [[nodiscard]] bool exists() const { return status == Status::found || status == Status::partial; }
};

} // namespace gridpath
