#pragma once

#include "grid/frame.hpp"
#include "parser/input/source.hpp"

namespace gridpath {

/// Reads the points of a route from JSON, CSV or `(x, y)` text. There is at least one.
/// Adds to `notes` what it skips.
std::vector<Point> read_route(const Source& source, const Frame& frame, std::vector<std::string>& notes);

/// One of several routes, as `batch --format json` writes them.
struct ListedRoute {
    std::size_t line = 0;
    /// Empty where it claims that there is no route.
    std::vector<Point> points;
    std::optional<Point> start;
    std::optional<Point> goal;
    /// Empty if it gives none.
    std::string status;
    std::string map;
    std::optional<double> cost;
};

/// Is it JSON Lines: an object on each of several lines, or one row of `batch`?
bool has_route_lines(const Source& source);
/// `path_frame` is for the points of each path, and `frame` for its ends.
std::vector<ListedRoute> read_route_lines(const Source& source, const Frame& frame, const Frame& path_frame,
                                          std::vector<std::string>& notes);

} // namespace gridpath
