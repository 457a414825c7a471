#include "solver/questions/cost_field.hpp"

#include "solver/search/bucket_frontier.hpp"
#include "solver/search/search.hpp"

namespace gridpath {

CostField::CostField(const Problem& problem, const MoveTable& moves, std::span<const Point> starts,
                     SearchDirection heading, std::optional<double> limit)
    : layout_(problem.grid), prices_(problem.prices), limit_(limit.value_or(std::numeric_limits<double>::infinity())),
      records_(problem.grid.array_size(), problem.prices.ceiling) {
    BucketFrontier frontier(step_bucket_width(prices_));
    Search search(records_, frontier, GridSteps(problem.grid, prices_, moves, heading));
    for (const Point start : starts) {
        search.reach(cell(start), 0);
    }
    Cost highest = 0;
    search.run([&](Cell next) {
        const Cost cost = search.records().cost(next);
        const bool too_far = limit && prices_.shown(cost) > *limit;
        highest = too_far ? highest : cost;
        return too_far;
    });
    cells_reached_ = search.counts().expanded;
    highest_cost_ = prices_.shown(highest);
}

} // namespace gridpath
