#include "solver/router.hpp"

#include "base/error.hpp"
#include "solver/levels/tour.hpp"

namespace gridpath {

Router::Router(Problem problem, const Algorithm& algorithm)
    : problem_(std::move(problem)), algorithm_(algorithm), straightener_(problem_),
      is_exact_(!caveat_of(algorithm.id, problem_)), solvers_(problem_.threads->size()) {
    require_supported(algorithm, problem_);
}

void Router::prepare() {
    if (planner_ || index_) {
        return;
    }
    if (algorithm_.id == AlgorithmId::automatic) {
        planner_.emplace(problem_);
    } else {
        index_ = prepare_index(algorithm_.id, problem_);
    }
}

const Algorithm& Router::running() const {
    if (algorithm_.id != AlgorithmId::automatic) {
        return algorithm_;
    }
    return algorithm_of(planner_ ? planner_->choice() : Planner::first_choice(problem_));
}

void Router::drop_solvers() {
    for (std::unique_ptr<Solver>& solver : solvers_) {
        solver.reset();
    }
}

void Router::forget() {
    for (const std::unique_ptr<Solver>& solver : solvers_) {
        if (solver) {
            solver->forget();
        }
    }
}

Solver& Router::solver(int worker) {
    if (!solvers_[worker]) {
        solvers_[worker] = index().make_solver();
    }
    return *solvers_[worker];
}

void Router::expect(std::size_t count, std::span<const Query> sample, IndexKinds kinds) {
    prepare();
    if (!planner_ && algorithm_.id != AlgorithmId::anyangle) {
        return;
    }
    screens_by_region_ = problem_.topology.is_plain();
    const auto is_open = [&](Point point) { return problem_.grid.contains(point) && problem_.grid.is_open(point); };
    std::vector<Ends> usable;
    for (const Query& query : sample) {
        if (query.visits.empty() && is_open(query.start) && is_open(query.goals.front())) {
            usable.push_back({query.start, query.goals.front()});
        }
    }
    if (usable.empty()) {
        return;
    }
    drop_solvers(); // they point into what may be replaced
    count = count * usable.size() / sample.size();
    if (planner_) {
        planner_->expect(count, usable, kinds);
    } else {
        index_->expect(count, usable);
    }
}

void Router::follow_edit(Point point) {
    screens_by_region_ = false;
    has_regions_ = false;
    gates_.reset();
    if (planner_ ? planner_->follow_edit(point) : index_ && index_->follow_edit(point)) {
        for (const std::unique_ptr<Solver>& solver : solvers_) {
            if (solver) {
                solver->follow_edit(point);
            }
        }
    } else {
        drop_solvers();
        planner_.reset();
        index_.reset();
    }
}

Result Router::reach_goal(const Query& query, int worker) {
    const Grid& grid = problem_.grid;
    const auto is_inside = [&](Point point) { return grid.contains(point); };
    const auto is_open = [&](Point point) { return grid.is_open(point); };
    if (!is_inside(query.start) || !std::ranges::all_of(query.goals, is_inside) ||
        !std::ranges::all_of(query.via, is_inside) || !std::ranges::all_of(query.visits, is_inside)) {
        return {Status::out_of_bounds};
    }
    if (!problem_.topology.admits(query.start, 0)) {
        return {Status::start_blocked};
    }
    if (!std::ranges::all_of(query.via, is_open) || !std::ranges::all_of(query.visits, is_open)) {
        return {Status::via_blocked};
    }
    if (std::ranges::all_of(query.goals, is_open)) {
        return search(query, worker);
    }
    Query narrowed = query;
    std::erase_if(narrowed.goals, std::not_fn(is_open));
    return narrowed.goals.empty() ? Result{Status::goal_blocked} : search(narrowed, worker);
}

Result Router::search_tour(const Query& query) {
    if (std::ranges::count(algorithm_.unsupported, Feature::visits) > 0) {
        throw Error(Error::Cause::unsupported, {}, fmt::format("{} cannot honour visits", algorithm_.name));
    }
    if (problem_.prices.turn > 0) {
        throw InputError("a turn cost cannot be combined with visits");
    }
    return solve_tour(gates(), query);
}

Result Router::search(const Query& query, int worker) {
    if (!query.visits.empty() || problem_.topology.has_doors()) {
        return search_tour(query);
    }
    const auto is_joined = [&](Point goal) { return regions_->joined(query.start, goal); };
    if (screens_by_region_ && has_regions_ && std::ranges::none_of(query.goals, is_joined)) {
        return {};
    }
    // The heading at a via point carries over into the next leg, so with a turn cost the legs are one search.
    const bool has_legs = !query.via.empty() && problem_.prices.turn == 0;
    Result result = has_legs ? search_leg_by_leg(query, solver(worker)) : search_leg(query, solver(worker));
    if (screens_by_region_ && !result.has_route()) {
        // Which failure comes first depends on the threads, so none of them reports any effort.
        regions();
        return {};
    }
    return result;
}

Result Router::search_leg_by_leg(const Query& query, Solver& solver) const {
    Result whole{.status = Status::found};
    Query leg{.start = query.start, .goals = {}, .path = query.path, .observer = query.observer};
    for (std::size_t index = 0; index <= query.via.size(); ++index) {
        leg.goals = index < query.via.size() ? std::vector{query.via[index]} : query.goals;
        const Result next = search_leg(leg, solver);
        whole.counts += next.counts;
        if (!next.has_route()) {
            return {.counts = whole.counts};
        }
        whole.cost += next.cost;
        whole.route.append(next.route);
        leg.start = leg.goals.front();
    }
    return whole;
}

Result Router::search_leg(const Query& query, Solver& solver) const {
    Result result = solver.solve(query);
    if (is_exact_ && !algorithm_.is_any_angle && problem_.prices.turn == 0 && problem_.topology.is_plain()) {
        straightener_.straighten(result.route, result.cost);
    }
    return result;
}

Result Router::solve(const Query& query, int worker) {
    Result result = reach_goal(query, worker);
    if (!query.nearest || (result.status != Status::no_path && result.status != Status::goal_blocked)) {
        return result;
    }
    Query approach = query;
    approach.goals = closest_cells(query);
    if (approach.goals.empty()) {
        return result;
    }
    Result partial = reach_goal(approach, worker);
    partial.counts += result.counts;
    partial.status = partial.has_route() ? Status::partial : partial.status;
    return partial;
}

std::vector<Point> Router::closest_cells(const Query& query) {
    if (problem_.topology.is_plain()) {
        return regions().closest_cells(regions().id_of(query.start), query.goals);
    }
    const CostField field = field_on_level(gates(), {&query, 1}, std::nullopt);
    std::vector<Point> closest;
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    problem_.grid.for_each_point([&](Point point) {
        for (const Point goal : field.reaches(point) ? std::span(query.goals) : std::span<const Point>()) {
            const std::int64_t distance = squared_length(goal - point);
            if (distance < least) {
                least = distance;
                closest.clear();
            }
            if (distance == least) {
                closest.push_back(point);
            }
        }
    });
    return closest;
}

std::shared_ptr<CostField> Router::field(std::span<const Point> starts, SearchDirection direction,
                                         std::optional<double> limit) {
    if (!problem_.topology.has_doors()) {
        return std::make_shared<CostField>(problem_, MoveTable(problem_, MoveTable::Pruning::detours, direction),
                                           starts, direction, limit);
    }
    std::vector<Query> queries;
    for (const Point start : starts) {
        queries.push_back({start, {}});
    }
    return std::make_shared<CostField>(field_on_level(gates(), queries, limit));
}

const Gates& Router::gates() {
    const std::scoped_lock lock(building_);
    if (!gates_) {
        gates_.emplace(problem_, algorithm_.id != AlgorithmId::dijkstra);
    }
    return *gates_;
}

const Regions& Router::regions() {
    const std::scoped_lock lock(building_);
    if (!has_regions_) {
        regions_.emplace(problem_.topology);
        has_regions_ = true;
    }
    return *regions_;
}

} // namespace gridpath
