#pragma once

#include "grid/grid.hpp"
#include "grid/rules.hpp"

#include <cstdlib>
#include <optional>

namespace gridpath {

/// Where a straight line fails: it would pass from the cell `from` into its neighbour `to`.
struct Obstruction {
    Point from;
    Point to;
};

/// Follows the line between the centres of two cells of the map, `from` being open, through every cell that it
/// enters. Where it passes exactly through a corner, the rule for diagonal steps applies.
inline std::optional<Obstruction> first_obstruction(const Grid& grid, const Rules& rules, Point from, Point to) {
    const std::int64_t width = std::abs(to.x - from.x);
    const std::int64_t height = std::abs(to.y - from.y);
    const int across = sign(to.x - from.x);
    const int down = sign(to.y - from.y) * grid.stride();
    const Cell last = grid.cell(to);
    // Positive when the line meets the next column before the next row.
    std::int64_t lead = width - height;
    for (Cell cell = grid.cell(from); cell != last;) {
        const Cell next = cell + (lead >= 0 ? across : 0) + (lead <= 0 ? down : 0);
        if (!grid.is_open(next) ||
            (lead == 0 && !rules.allows_diagonal(grid.is_open(cell + across), grid.is_open(cell + down)))) {
            return Obstruction{grid.point(cell), grid.point(next)};
        }
        lead += (lead <= 0 ? 2 * width : 0) - (lead >= 0 ? 2 * height : 0);
        cell = next;
    }
    return std::nullopt;
}

} // namespace gridpath
