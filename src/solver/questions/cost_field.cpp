#include "solver/questions/cost_field.hpp"

#include "solver/search/bucket_frontier.hpp"
#include "solver/search/search.hpp"

namespace gridpath {

std::vector<CostField::Seed> CostField::free_seeds(std::span<const Point> starts) {
    std::vector<Seed> seeds;
    for (const Point start : starts) {
        seeds.push_back({start, 0});
    }
    return seeds;
}

template <class Steps> [[gnu::noinline]] void CostField::spread(const Steps& steps, std::span<const Seed> seeds) {
    BucketFrontier frontier(step_bucket_width(prices_));
    Search search(records_, frontier, steps);
    for (const Seed& seed : seeds) {
        search.reach(cell(seed.point), seed.cost);
    }
    Cost highest = 0;
    const bool has_limit = std::isfinite(limit_);
    search.run([&](Cell next) {
        const Cost cost = search.records().cost(next);
        const bool too_far = has_limit && prices_.shown(cost) > limit_;
        highest = too_far ? highest : cost;
        return too_far;
    });
    cells_reached_ = search.counts().expanded;
    highest_cost_ = highest;
}

CostField::CostField(const Problem& problem, const MoveTable& moves, std::span<const Seed> seeds,
                     SearchDirection heading, std::optional<double> limit)
    : layout_(problem.grid), prices_(problem.prices), limit_(limit.value_or(std::numeric_limits<double>::infinity())),
      records_(problem.grid.array_size(), problem.prices.ceiling) {
    const GridSteps steps(problem.grid, prices_, moves, heading);
    if (problem.topology.has_links()) {
        const LinkTable links(problem, heading);
        spread(LinkedSteps(steps, links, origins_), seeds);
    } else {
        spread(steps, seeds);
    }
}

std::optional<Point> CostField::previous(Point point) const {
    if (toward_start(point) != nowhere) {
        return point + offset_of(toward_start(point));
    }
    const auto origin = origins_.find(cell(point));
    return origin == origins_.end() ? std::nullopt : std::optional(layout_.point(origin->second));
}

} // namespace gridpath
