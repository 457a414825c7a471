#pragma once

#include "solver/problem.hpp"

namespace gridpath {

/// The steps that lead out of each cell.
class MoveTable {
public:
    /// A pruned table leaves out a step when the cell it leads to is reached as well without this cell, from the
    /// one before it. That suits only a search that closes each cell at its least cost; see docs/algorithms.md.
    enum class Pruning : std::uint8_t { none, detours };

    MoveTable(const Problem& problem, Pruning pruning);

    /// Catches up with an edit at `point`, and says that it has.
    bool follow_edit(const Grid& grid, Point point);

    /// `arrival` is the step that led into the open `cell`, or nowhere.
    [[nodiscard]] DirectionSet steps_from(Cell cell, Direction arrival) const {
        return steps_[arrival][open_neighbours_[cell]];
    }

    /// Do most cells have only one or two steps?
    [[nodiscard]] bool is_pruned() const { return pruned_; }

private:
    bool pruned_;
    BigVector<DirectionSet> open_neighbours_;
    std::array<std::array<DirectionSet, 256>, nowhere + 1> steps_{};
};

} // namespace gridpath
