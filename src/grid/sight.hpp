#pragma once

#include "grid/topology.hpp"

#include <cstdlib>
#include <optional>

namespace gridpath {

/// Where a straight line fails: it would leave the cell `from` by `step`.
struct Obstruction {
    Point from;
    Direction step;
};

/// Follows the line between the centres of two cells of the map, `from` being open, through every cell that it
/// enters. Where it passes exactly through a corner, that is a diagonal step.
inline std::optional<Obstruction> first_obstruction(const Topology& topology, Point from, Point to) {
    const std::int64_t width = std::abs(to.x - from.x);
    const std::int64_t height = std::abs(to.y - from.y);
    const Point heading = sign(to - from);
    // Positive when the line meets the next column before the next row.
    std::int64_t lead = width - height;
    for (Point here = from; here != to;) {
        const Point step{lead >= 0 ? heading.x : 0, lead <= 0 ? heading.y : 0};
        if (!topology.allows(here, step)) {
            return Obstruction{here, direction_of(step)};
        }
        lead += (lead <= 0 ? 2 * width : 0) - (lead >= 0 ? 2 * height : 0);
        here = here + step;
    }
    return std::nullopt;
}

} // namespace gridpath
