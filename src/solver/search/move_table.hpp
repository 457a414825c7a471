#pragma once

#include "solver/problem.hpp"

namespace gridpath {

/// Whether a search runs the way the unit walks, or from the goal against it.
enum class SearchDirection : std::uint8_t { forward, backward };

constexpr SearchDirection reversed(SearchDirection direction) {
    return direction == SearchDirection::forward ? SearchDirection::backward : SearchDirection::forward;
}

/// The steps that lead a search out of each cell.
class MoveTable {
public:
    /// A pruned table leaves out a step when the cell it leads to is reached as well without this cell, from the
    /// one before it. That suits only a search that closes each cell at its least cost; see docs/algorithms.md.
    enum class Pruning : std::uint8_t { none, detours };

    MoveTable(const Problem& problem, Pruning pruning, SearchDirection direction = SearchDirection::forward);

    /// Leaves no step out of a cell that is closed, so that a search may note a cost there and go no further.
    void make_dead_end(Cell cell) { open_neighbours_[cell] = 0; }

    /// Catches up with an edit at `point`. False if it cannot.
    bool follow_edit(const Grid& grid, Point point);

    /// `arrival` is the step that led into the open `cell`, or nowhere.
    [[nodiscard]] DirectionSet steps_from(Cell cell, Direction arrival) const {
        return steps_[arrival][open_neighbours_[cell]];
    }

    /// Do most cells have only one or two steps?
    [[nodiscard]] bool is_pruned() const { return pruned_; }

    [[nodiscard]] bool has_diagonals() const { return has_diagonals_; }

private:
    bool pruned_;
    bool has_diagonals_;
    /// Then `open_neighbours_` holds the legal steps themselves.
    bool holds_exits_;
    BigVector<DirectionSet> open_neighbours_;
    std::array<std::array<DirectionSet, 256>, nowhere + 1> steps_{};
};

} // namespace gridpath
