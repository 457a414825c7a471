#pragma once

#include "compare/performance.hpp"
#include "printer/picture/chart.hpp"

namespace gridpath {

struct Tabulation {
    bool has_times = true;
    bool has_weights = false;
    bool is_by_bucket = false;
    /// One row for each contender, of geometric means over the maps.
    bool is_summary = false;
};

/// Means over different maps could not be compared. So this keeps those on which every contender ran, unless there
/// are none, and gives the names of the others.
std::vector<std::string> keep_shared_maps(std::vector<Comparison>& comparisons);

Table tabulate(std::span<const Comparison> comparisons, const Tabulation& tabulation);

enum class Measure : std::uint8_t { time, expanded };
inline constexpr std::array<std::string_view, 2> measure_names{"time", "expanded"};

/// Each contender's median against the length of the cheapest route, for groups of as many queries each.
Chart chart_of(std::span<const Comparison> comparisons, Measure measure);

} // namespace gridpath
