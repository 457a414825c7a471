#pragma once

#include "grid/random_queries.hpp"

#include <string>

namespace gridpath {

/// `#`, `.` and the weights, which must be whole and at most 9, with `S` and `G` if there are `ends`.
std::string ascii_map(const Grid& grid, std::optional<Ends> ends);
/// The grid has no weights.
std::string moving_ai_map(const Grid& grid);

inline constexpr std::string_view scenario_header = "version 1\n";
void append_scenario_line(std::string& out, std::string_view map_name, const Grid& grid, Ends ends, double length);

} // namespace gridpath
