#include "solver/router.hpp"

#include "base/error.hpp"

namespace gridpath {

Router::Router(const Problem& problem, const Algorithm& algorithm)
    : problem_(problem), algorithm_(algorithm), straightener_(problem_),
      is_exact_(algorithm.why_not_optimal(problem).empty()), solvers_(problem.resources.jobs) {
    if (const std::string_view obstacle = algorithm.obstacle(problem_); !obstacle.empty()) {
        throw Error("{} cannot honour {}; use -a astar or -a auto", algorithm.name, obstacle);
    }
    if (algorithm.prepare != nullptr) {
        index_ = algorithm.prepare(problem_);
    } else {
        planner_.emplace(problem_);
    }
}

void Router::expect(std::size_t count, std::span<const Ends> sample) {
    if (!planner_) {
        return;
    }
    screens_by_region_ = true;
    const auto is_open = [&](Point point) { return problem_.grid.contains(point) && problem_.grid.is_open(point); };
    std::vector<Ends> usable;
    std::ranges::copy_if(sample, std::back_inserter(usable),
                         [&](Ends ends) { return is_open(ends.start) && is_open(ends.goal); });
    if (!usable.empty()) {
        std::ranges::for_each(solvers_, [](auto& solver) { solver.reset(); }); // they point into what may be replaced
        planner_->expect(count * usable.size() / sample.size(), usable);
    }
}

Result Router::solve(const Query& query, int worker) {
    const Grid& grid = problem_.grid;
    const auto is_inside = [&](Point point) { return grid.contains(point); };
    const auto is_open = [&](Point point) { return grid.is_open(point); };
    if (!is_inside(query.start) || !std::ranges::all_of(query.goals, is_inside) ||
        !std::ranges::all_of(query.via, is_inside)) {
        return {Status::out_of_bounds};
    }
    if (!is_open(query.start)) {
        return {Status::start_blocked};
    }
    if (!std::ranges::all_of(query.via, is_open)) {
        return {Status::via_blocked};
    }
    if (std::ranges::all_of(query.goals, is_open)) {
        return search(query, worker);
    }
    std::vector<Point> open_goals;
    std::ranges::copy_if(query.goals, std::back_inserter(open_goals), is_open);
    Query narrowed = query;
    narrowed.goals = open_goals;
    return open_goals.empty() ? Result{Status::goal_blocked} : search(narrowed, worker);
}

Result Router::search(const Query& query, int worker) {
    const auto is_joined = [&](Point goal) { return regions_->joined(query.start, goal); };
    if (screens_by_region_ && has_regions_ && std::ranges::none_of(query.goals, is_joined)) {
        return {};
    }
    if (!solvers_[worker]) {
        solvers_[worker] = index().make_solver();
    }
    // The heading at a via point carries over into the next leg, so with a turn cost the legs are one search.
    const bool has_legs = !query.via.empty() && problem_.prices.turn == 0;
    Result result = has_legs ? search_leg_by_leg(query, *solvers_[worker]) : search_leg(query, *solvers_[worker]);
    if (screens_by_region_ && !result.has_route()) {
        // Which failure comes first depends on the threads, so none of them reports any effort.
        regions();
        return {};
    }
    return result;
}

Result Router::search_leg_by_leg(const Query& query, Solver& solver) const {
    Result whole{.status = Status::found};
    Query leg{.start = query.start, .goals = {}, .wants_route = query.wants_route, .log = query.log};
    for (std::size_t index = 0; index <= query.via.size(); ++index) {
        leg.goals = index < query.via.size() ? query.via.subspan(index, 1) : query.goals;
        const Result next = search_leg(leg, solver);
        whole.counts += next.counts;
        if (!next.has_route()) {
            return {.counts = whole.counts};
        }
        whole.cost += next.cost;
        whole.route.extend_along(next.route.waypoints());
        leg.start = leg.goals.front();
    }
    return whole;
}

Result Router::search_leg(const Query& query, Solver& solver) const {
    Result result = solver.solve(query);
    if (is_exact_ && problem_.prices.turn == 0) {
        straightener_.straighten(result.route, result.cost);
    }
    return result;
}

Result Router::solve_or_approach(const Query& query, int worker) {
    Result result = solve(query, worker);
    if (result.status != Status::no_path && result.status != Status::goal_blocked) {
        return result;
    }
    const std::vector<Point> closest = regions().closest_cells(regions().id_of(query.start), query.goals);
    Query approach = query;
    approach.goals = closest;
    Result partial = solve(approach, worker);
    partial.counts += result.counts;
    partial.status = partial.has_route() ? Status::partial : partial.status;
    return partial;
}

const Regions& Router::regions() {
    std::call_once(finding_regions_, [&] {
        regions_ = std::make_unique<Regions>(problem_.grid, problem_.rules);
        has_regions_ = true;
    });
    return *regions_;
}

} // namespace gridpath
