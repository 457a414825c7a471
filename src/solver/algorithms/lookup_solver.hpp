#pragma once

#include "solver/solver.hpp"

namespace gridpath {

/// A solver for which each goal is a lookup, not a search. Goals go nearest first, until none could be cheaper.
class LookupSolver : public Solver {
public:
    explicit LookupSolver(const Problem& problem) : prices_(problem.prices), distance_(problem.tight_heuristic()) {}

    Result solve(const Query& query) final;

private:
    virtual Result between(Point start, Point goal, bool wants_route) = 0;

    const Prices& prices_;
    Heuristic distance_;
};

} // namespace gridpath
