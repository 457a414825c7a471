#pragma once

#include "base/names.hpp"
#include "grid/grid.hpp"
#include "gridpath/diagnosis.hpp"

namespace gridpath {

/// Which steps are legal among square cells that are only open or walls. Where Topology::is_plain(), code that works
/// on many cells at once may go by this instead of asking for each step.
class SquareRule {
public:
    explicit SquareRule(const Rules& rules)
        : has_diagonals_(rules.moves == Moves::eight), open_sides_needed_(2 - static_cast<int>(rules.corners)) {}

    [[nodiscard]] bool has_diagonals() const { return has_diagonals_; }
    /// Of the two cells beside a diagonal step.
    [[nodiscard]] int open_sides_needed() const { return open_sides_needed_; }

    [[nodiscard]] bool allows_diagonal(bool one_side_open, bool other_side_open) const {
        return has_diagonals_ &&
               static_cast<int>(one_side_open) + static_cast<int>(other_side_open) >= open_sides_needed_;
    }

    /// `is_open(point)` tells the walls, and `step` is at most one cell each way.
    template <class IsOpen> [[nodiscard]] bool allows(Point from, Point step, IsOpen is_open) const {
        return is_open(from + step) &&
               (step.x == 0 || step.y == 0 ||
                allows_diagonal(is_open(Point{from.x + step.x, from.y}), is_open(Point{from.x, from.y + step.y})));
    }

    [[nodiscard]] bool may_cut_corners() const { return allows_diagonal(true, false); }
    /// Are open cells joined when they touch only at a corner?
    [[nodiscard]] bool joins_diagonally() const { return allows_diagonal(false, false); }

private:
    bool has_diagonals_;
    int open_sides_needed_;
};

/// The one owner of "is this step legal". The search, regions, the audit and the diagnosis all ask it.
class Topology {
public:
    Topology(Grid grid, const Rules& rules) : grid_(std::move(grid)), square_rule_(rules) {}

    [[nodiscard]] const Grid& grid() const { return grid_; }
    [[nodiscard]] const SquareRule& square_rule() const { return square_rule_; }

    /// `from` is a cell of the map.
    [[nodiscard]] bool allows(Point from, Point step) const {
        return square_rule_.allows(from, step, [&](Point point) { return grid_.is_open(point); });
    }

    /// Why a step is not allowed.
    [[nodiscard]] FaultKind objection(Point from, Direction step) const;
    /// The walls that keep a step from being allowed.
    [[nodiscard]] std::vector<Point> walls_against(Point from, Direction step) const;

private:
    Grid grid_;
    SquareRule square_rule_;
};

} // namespace gridpath
