#pragma once

#include "solver/search/move_table.hpp"

namespace gridpath {

/// What the solvers of a search by single steps share. Each takes a copy of the frontier.
template <class Frontier> struct StepSetup {
    MoveTable moves;
    HeuristicKind heuristic;
    Frontier frontier;

    bool follow_edit(const Grid& grid, Point point) { return moves.follow_edit(grid, point); }
};

} // namespace gridpath
