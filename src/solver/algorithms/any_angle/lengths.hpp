#pragma once

#include "grid/prices.hpp"

#include <cmath>

namespace gridpath {

/// Lengths are compared in these parts of half a cell. A route's cost is then measured afresh.
inline constexpr Cost parts_per_half = Cost{1} << 23;

/// Rounded down, for an offset in halves.
inline Cost least_length(Point offset) {
    return static_cast<Cost>(parts_per_half * std::sqrt(static_cast<double>(squared_length(offset))));
}

/// Rounded up, so that least_length() is a consistent estimate.
inline Cost leg_length(Point offset) { return least_length(offset) + 1; }

/// No search over the corners of a map records a greater length.
inline Cost longest_line(const Layout& layout) { return 8 * parts_per_half * static_cast<Cost>(layout.array_size()); }

} // namespace gridpath
