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

/// `rules` as they hold on `grid`: with its own hexagons, on which all steps have one price. Throws if they disagree.
Rules rules_on(const Grid& grid, Rules rules);

/// The one owner of "is this step legal". The search, regions, the audit and the diagnosis all ask it.
class Topology {
public:
    Topology(Grid grid, const Rules& rules);

    [[nodiscard]] const Grid& grid() const { return grid_; }
    [[nodiscard]] const Passages& passages() const { return grid_.passages(); }
    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const SquareRule& square_rule() const { return square_rule_; }

    [[nodiscard]] bool has_barriers() const { return has_barriers_; }
    /// Does it take more than the SquareRule to tell the steps within the map?
    [[nodiscard]] bool has_own_exits() const { return has_barriers() || rules_.hex != Hex::none; }
    [[nodiscard]] bool has_links() const { return !passages().links().empty() || rules_.wrap != Wrap::none; }
    [[nodiscard]] bool has_doors() const { return !passages().doors().empty(); }
    [[nodiscard]] bool is_plain() const { return is_plain_; }

    /// For a step from a cell of the map that crosses no edge of it, with all doors open.
    [[nodiscard]] bool allows(Point from, Point step) const {
        if (is_plain_) {
            return square_rule_.allows(from, step, [&](Point point) { return grid_.is_open(point); });
        }
        return grid_.contains(from + step) && !objection(from, direction_of(step));
    }

    /// Where a step leads, which may be across an edge that wraps.
    [[nodiscard]] Point neighbour(Point from, Direction step) const;
    /// Is `point` an open cell, and no door that `keys` leave shut?
    [[nodiscard]] bool admits(Point point, KeySet keys) const;

    /// For a unit without keys, by the straight line and then in reading order. Empty outside the map, or if none is.
    [[nodiscard]] std::optional<Point> closest_admitted(Point point) const;

    /// Why a unit that holds `keys` cannot take a step from a cell of the map, if it cannot.
    [[nodiscard]] std::optional<FaultKind> objection(Point from, Direction step, KeySet keys = all_keys) const;
    [[nodiscard]] bool allows(const Link& link, KeySet keys) const;

    /// The legal steps from `from` that cross no edge of the map.
    [[nodiscard]] DirectionSet exits(Point from, KeySet keys = all_keys) const;
    /// The links between open cells, and the legal steps across edges, with all doors open. In order of `from`.
    [[nodiscard]] std::vector<Link> links() const;
    /// The walls that keep a step on a plain map from being allowed.
    [[nodiscard]] std::vector<Point> walls_against(Point from, Direction step) const;

private:
    /// Against a step between two cells, whatever is in them or beside them.
    [[nodiscard]] std::optional<FaultKind> barrier(Point from, Direction step, Point to) const;
    [[nodiscard]] std::optional<FaultKind> objection_beside(Point from, Direction step, KeySet keys) const;

    Grid grid_;
    Rules rules_;
    SquareRule square_rule_;
    bool has_barriers_;
    bool is_plain_;
};

} // namespace gridpath
