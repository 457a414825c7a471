#pragma once

#include "solver/search/grid_steps.hpp"
#include "solver/search/search.hpp"
#include "solver/solver.hpp"

namespace gridpath {

/// The scratch memory for searches by single steps, and the way from such a search to a Result.
template <class Frontier, class Steps = GridSteps> class CellSearch {
public:
    CellSearch(const Problem& problem, const MoveTable& moves, Frontier frontier)
        : CellSearch(problem, GridSteps(problem.grid, problem.prices, moves), std::move(frontier)) {}
    CellSearch(const Problem& problem, const Steps& steps, Frontier frontier)
        : problem_(problem), steps_(steps), records_(problem.grid.array_size(), 2 * problem.prices.ceiling),
          frontier_(std::move(frontier)) {}

    template <class Estimate, class IsGoal>
    Result run(const Query& query, Point start, Estimate estimate, IsGoal is_goal) {
        return run(query, steps_, start, 0, estimate, is_goal);
    }

    /// With another expander of the same steps, whose costs begin at `first_cost` and are true at a goal.
    template <class Expander, class Estimate, class IsGoal>
    [[gnu::noinline]] Result run(const Query& query, const Expander& expander, Point start, Cost first_cost,
                                 Estimate estimate, IsGoal is_goal) {
        Search search(records_, frontier_, expander, estimate);
        search.report_to(query.observer, problem_.prices.shown(1));
        search.open(problem_.grid.cell(start), first_cost, nowhere);
        const std::optional<Cell> goal = search.run(is_goal);
        Result result{.counts = search.counts()};
        if (goal) {
            result.status = Status::found;
            result.cost = problem_.prices.shown(records_.view().cost(*goal));
            if (query.wants_path()) {
                result.route = steps_.route_back(*goal, records_.view());
                result.route.reverse();
            }
        }
        return result;
    }

private:
    const Problem& problem_;
    Steps steps_;
    Records records_;
    Frontier frontier_;
};

} // namespace gridpath
