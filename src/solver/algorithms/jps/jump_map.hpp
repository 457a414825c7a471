#pragma once

#include "grid/polyline.hpp"
#include "grid/topology.hpp"
#include "solver/algorithms/jps/lanes.hpp"
#include "solver/algorithms/jps/subgoal_index.hpp"

namespace gridpath {

/// Finds jump points: the cells where a cheapest route may have to leave its line because of a wall.
///
/// A jump is a sweep and then a ray. With 8 moves, sweeps are diagonal and cast a ray along both of their
/// components at every step. With 4 moves, they run along a row and cast rays up and down. A ray ends at a wall,
/// or on a jump point: where a wall beside it has just ended or, if corners may be cut, is about to.
class JumpMap {
public:
    /// `topology` must be plain.
    explicit JumpMap(const Topology& topology);

    /// Catches up with an edit at `point`. False if it cannot.
    bool follow_edit(const Grid& grid, Point point);
    [[nodiscard]] bool is_edited() const { return is_edited_; }

    /// The groups of walls that stand alone, less the regions.
    [[nodiscard]] int islands() const;
    /// Do so many walls stand alone that jumps are slower than single steps, and subgoal labels grow huge?
    [[nodiscard]] bool is_noise(const Grid& grid) const;

    /// The top-left and bottom-right of a box, outside which no cell bears on the result of jumps_from().
    [[nodiscard]] std::pair<Point, Point> reach_of(Point from, Direction arrival) const;

    /// No call of jumps_from() writes more than this many points.
    [[nodiscard]] std::size_t most_jumps() const { return most_jumps_; }

    /// Writes the jump points that a cheapest route may go to from `from`, having arrived by the step `arrival`
    /// or starting there (nowhere). Returns their end.
    Point* jumps_from(Point from, Direction arrival, Point* out) const;

    /// Where the sweep ends and the ray begins on the way from `from` to `to`.
    [[nodiscard]] Point elbow(Point from, Point to) const {
        const Point offset = to - from;
        return !rule_.has_diagonals() ? Point{to.x, from.y}
                                      : from + sign(offset) * std::min(std::abs(offset.x), std::abs(offset.y));
    }

    /// The last step of a jump by `offset`.
    [[nodiscard]] Direction arrival_by(Point offset) const {
        const bool four = !rule_.has_diagonals();
        if (!four && std::abs(offset.x) == std::abs(offset.y)) {
            return direction_of(offset);
        }
        const int upright = static_cast<int>(four) | static_cast<int>(std::abs(offset.y) > std::abs(offset.x));
        return static_cast<Direction>(upright + 2 * static_cast<int>((upright != 0 ? offset.y : offset.x) < 0));
    }

    /// The route from the last of `waypoints` to the first, going from each to the one before it through elbow().
    [[nodiscard]] Polyline route_back_along(std::span<const Point> waypoints) const;

    [[nodiscard]] const SubgoalIndex& subgoals() const { return subgoals_; }
    [[nodiscard]] const LaneBits& open_bits() const { return open_; }
    [[nodiscard]] const Lane& lane(Direction direction) const { return lanes_[direction]; }
    [[nodiscard]] bool is_open(Point point) const { return lanes_[east].is_open(lanes_[east].position(point)); }

    [[nodiscard]] bool can_step(Point from, Point step) const {
        return rule_.allows(from, step, [&](Point point) { return is_open(point); });
    }

    /// Does a sweep and a ray lead from one open cell to another? An Approach is quicker for many to one.
    [[nodiscard]] bool is_direct(Point from, Point to) const {
        const Point bend = elbow(from, to);
        const Point ray = bend - to;
        return is_open(bend) && (bend == to || lanes_[direction_of(ray)].steps_to_wall(to) > std::abs(ray.x + ray.y)) &&
               can_sweep(from, bend);
    }

    /// Are all steps legal between two open cells on one diagonal or one row?
    [[nodiscard]] bool can_sweep(Point from, Point to) const;

private:
    enum class Sweep : std::uint8_t { along_row, strict, loose };

    [[nodiscard]] Point* jumps_from_start(Point from, Point* out) const;
    [[nodiscard]] Point* jumps_after_wall(Point from, Direction arrival, Point* out) const;
    [[nodiscard]] Point* jumps_around_wall(Point from, Direction arrival, Point* out) const;
    /// Diagonally between two straight directions, if the first step is legal.
    [[nodiscard]] Point* sweep_between(Point from, Direction one, Direction other, Point* out) const;
    template <Sweep Kind> Point* sweep(Point from, Point step, Direction one, Direction other, Point* out) const;
    [[nodiscard]] Point* cast(Point from, Direction heading, Point* out) const;

    SquareRule rule_;
    std::size_t most_jumps_;
    bool is_edited_ = false;
    LaneBits open_;
    Lanes lanes_;
    SubgoalIndex subgoals_;
};

/// Tells which cells reach one open cell by a sweep and a ray with no wall in the way.
class Approach {
public:
    Approach(const JumpMap& map, Point target)
        : map_(map), target_(target), low_{target.x - map.lane(west).steps_to_wall(target),
                                           target.y - map.lane(north).steps_to_wall(target)},
          high_{target.x + map.lane(east).steps_to_wall(target), target.y + map.lane(south).steps_to_wall(target)} {}

    [[nodiscard]] bool is_direct_from(Point from) const {
        const Point bend = map_.elbow(from, target_);
        const auto between = [](int low, int value, int high) {
            return static_cast<unsigned>(static_cast<unsigned>(value - low - 1) <
                                         static_cast<unsigned>(high - low - 1));
        };
        if ((between(low_.x, bend.x, high_.x) & between(low_.y, bend.y, high_.y)) == 0) {
            return false;
        }
        return map_.can_sweep(from, bend);
    }

private:
    const JumpMap& map_;
    Point target_;
    /// The walls that end the target's row and column.
    Point low_;
    Point high_;
};

} // namespace gridpath
