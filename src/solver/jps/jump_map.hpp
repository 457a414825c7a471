#pragma once

#include "grid/route.hpp"
#include "grid/rules.hpp"
#include "solver/jps/corner_index.hpp"
#include "solver/jps/lanes.hpp"

namespace gridpath {

/// A corner found by a ray that ran in `heading`.
struct Jump {
    Point point;
    Direction heading;
};

/// Finds jump points, 56 cells at a time, for strict corners or 4 moves.
///
/// A jump is a sweep and then a ray. With 8 moves, sweeps are diagonal and cast a ray along both of their
/// components at every step. With 4 moves, they run along a row and cast rays up and down. A ray ends at a wall,
/// or on a jump point: a cell where a wall beside the ray has just ended.
class JumpMap {
public:
    JumpMap(const Grid& grid, Moves moves);

    /// No call of jumps_from() writes more than this many jumps.
    [[nodiscard]] std::size_t most_jumps() const { return most_jumps_; }

    /// Writes the jumps that a cheapest route may make from `from`, having arrived by a ray in `arrival` or
    /// starting there (nowhere). Returns their end. Adds to `rays` how many were cast.
    Jump* jumps_from(Point from, Direction arrival, Jump* out, std::uint64_t& rays) const;

    /// Where the sweep ends and the ray begins on the way from `from` to `to`.
    [[nodiscard]] Point elbow(Point from, Point to) const {
        const Point offset = to - from;
        return moves_ == Moves::four ? Point{to.x, from.y}
                                     : from + sign(offset) * std::min(std::abs(offset.x), std::abs(offset.y));
    }

    /// Is the way through elbow() free? Both ends are open.
    [[nodiscard]] bool is_direct(Point from, Point to) const;

    /// Extends a route that ends on `near` to `far`, backwards along the jump from `far` to `near`.
    void retrace(Route& route, Point near, Point far) const {
        route.extend_to(elbow(far, near));
        route.extend_to(far);
    }

    [[nodiscard]] const CornerIndex& corners() const { return corners_; }
    [[nodiscard]] const Lane& lane(Direction direction) const { return lanes_[direction]; }
    [[nodiscard]] const BitRows& open(Direction direction) const { return open_[direction]; }
    [[nodiscard]] bool is_open(Point point) const { return open_[east].test(lanes_[east].position(point)); }

    /// Can a unit on `from` step in the direction `step` without cutting a corner?
    [[nodiscard]] bool can_step(Point from, Point step) const {
        return is_open(from + step) && is_open({from.x + step.x, from.y}) && is_open({from.x, from.y + step.y});
    }

private:
    Jump* cast(Point from, std::int64_t position, Direction heading, Jump* out) const;
    Jump* sweep(Point from, Point step, Direction one, Direction other, Jump* out, std::uint64_t& rays) const;
    [[nodiscard]] bool is_clear(Point from, Point to) const;

    Moves moves_;
    std::size_t most_jumps_;
    LaneBits open_;
    /// Walls and jump points.
    LaneBits stops_;
    std::array<Lane, straight_directions.size()> lanes_;
    CornerIndex corners_;
};

} // namespace gridpath
