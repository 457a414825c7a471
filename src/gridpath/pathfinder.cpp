#include "gridpath/pathfinder.hpp"

#include "base/stopwatch.hpp"
#include "grid/edited_map.hpp"
#include "solver/levels/obstacles.hpp"
#include "solver/levels/traps.hpp"
#include "solver/questions/audit.hpp"
#include "solver/questions/cost_field.hpp"
#include "solver/questions/cost_matrix.hpp"
#include "solver/questions/diagnosis.hpp"
#include "solver/questions/line_audit.hpp"
#include "solver/router.hpp"

namespace gridpath {
namespace {

void require_within(double value, double least, double most, std::string_view name) {
    if (!(value >= least && value <= most)) {
        throw InputError("the {} is {}, but must be from {} to {}", name, value, least, most);
    }
}

Options validated(Options options) {
    const StepCosts costs = options.rules.costs.value_or(StepCosts{});
    require_within(costs.straight, least_price, most_price, "straight price");
    require_within(costs.diagonal, least_price, most_price, "diagonal price");
    require_within(options.rules.turn_cost, 0, most_price, "turn cost");
    require_within(options.rules.max_climb.value_or(0), 0, HUGE_VAL, "greatest climb");
    require_within(options.rules.max_drop.value_or(0), 0, HUGE_VAL, "greatest drop");
    require_within(options.heuristic_weight, 1, 1e6, "heuristic's weight");
    require_within(options.unit.size, 1, max_cells, "unit's size");
    require_within(options.unit.radius, 0, max_cells, "unit's radius");
    require_within(options.threads, 0, 1024, "number of threads");
    if (options.unit.size > 1 && options.unit.radius > 0) {
        throw InputError("a unit is either square or round, and cannot have both a size and a radius");
    }
    options.threads = options.threads == 0 ? available_cores() : options.threads;
    return options;
}

void require_goal(const Query& query) {
    if (query.goals.empty() && query.visits.empty()) {
        throw InputError("a query needs a goal");
    }
}

void require_open_start(const Problem& problem, Point start, std::string_view role = "start") {
    if (!problem.grid.contains(start) || !problem.topology.admits(start, 0)) {
        throw InputError("the {} ({}, {}) is not open", role, start.x, start.y);
    }
}

} // namespace

struct Pathfinder::State {
    State(const Map& given, const Options& asked)
        : options(validated(asked)), map(given.data(), options.unit),
          threads(std::make_shared<ThreadPool>(options.threads)), router(make_router(map.walkable())) {}

    [[nodiscard]] std::unique_ptr<Router> make_router(const Grid& walkable) const {
        Problem problem(walkable, options, threads);
        require_compatible(problem, options.unit);
        return std::make_unique<Router>(std::move(problem), algorithm_of(options.algorithm));
    }

    /// Goes over to a map with other memory or another scale. If that throws, nothing has changed.
    void replace_map(EditedMap replacement) {
        router = make_router(replacement.walkable());
        map = std::move(replacement);
    }

    /// Makes sure that an edit in place changes no one else's map.
    void own_map(Point edited) {
        if (!map.grid().contains(edited)) {
            throw InputError("({}, {}) is outside the map", edited.x, edited.y);
        }
        if (map.is_shared()) {
            replace_map(map.detached());
        }
    }

    void set_open(Point point, bool is_open) {
        for (const Point changed : map.set_open(point, is_open)) {
            router->follow_edit(changed);
        }
    }

    [[nodiscard]] Route answer(const Query& query, int worker) const {
        require_goal(query);
        if (!query.timed) {
            return find_route(query, worker);
        }
        const Stopwatch watch;
        Route route = find_route(query, worker);
        route.nanos = watch.nanos();
        return route;
    }

    [[nodiscard]] Route find_route(const Query& query, int worker) const {
        Result result = router->solve(query, worker);
        Route route{.status = result.status,
                    .optimal = router->is_exact() && !result.is_approximate,
                    .cost = result.cost,
                    .expanded = result.counts.expanded,
                    .generated = result.counts.generated};
        if (query.path == PathDetail::cells && !router->running().is_any_angle) {
            result.route.expand_into(route);
        } else {
            std::move(result.route).move_into(route);
        }

        return route;
    }

    Options options;
    EditedMap map;
    std::shared_ptr<ThreadPool> threads;
    std::unique_ptr<Router> router;
    /// Kept so that a query between two points takes no memory.
    Query between{.start = {}, .goals = {{}}};
};

Pathfinder::Pathfinder(const Map& map) : Pathfinder(map, map.options()) {}
Pathfinder::Pathfinder(const Map& map, const Options& options) : state_(std::make_unique<State>(map, options)) {}
Pathfinder::Pathfinder(Pathfinder&& other) noexcept = default;
Pathfinder& Pathfinder::operator=(Pathfinder&& other) noexcept = default;
Pathfinder::~Pathfinder() = default;

std::optional<Feature> Pathfinder::unsupported(const Map& map, const Options& options) {
    const Problem problem(map.data().walkable_for(options.unit), validated(options));
    const Algorithm& algorithm = algorithm_of(options.algorithm);
    if (!map.data().visits.empty() && std::ranges::count(algorithm.unsupported, Feature::visits) > 0) {
        return Feature::visits;
    }
    return unsupported_feature(algorithm, problem);
}

Route Pathfinder::solve(Point start, Point goal) {
    state_->between.start = start;
    state_->between.goals[0] = goal;
    return solve(state_->between);
}

Route Pathfinder::solve(const Query& query) {
    prepare();
    return state_->answer(query, 0);
}

std::vector<Route> Pathfinder::solve_all(std::span<const Query> queries) {
    expect(queries.size(), queries);
    std::vector<Route> routes(queries.size());
    solve_batch({.count = queries.size(),
                 .ask = [&](std::size_t index, Query& query) { query = queries[index]; },
                 .take = [&](std::size_t first, std::span<Route> found) { std::ranges::move(found, &routes[first]); }});
    return routes;
}

void Pathfinder::solve_batch(const Batch& batch) {
    prepare();
    ThreadPool alone(1);
    ThreadPool& threads = batch.one_at_a_time ? alone : *state_->threads;
    // Many parts keep all threads busy to the end, and small ones keep few routes in memory.
    const std::size_t part_size = std::clamp<std::size_t>(batch.count / 32 / threads.size(), 1, 64);
    const auto size_from = [&](std::size_t first) { return std::min(part_size, batch.count - first); };
    const auto answer_part = [&](std::size_t part, int worker) {
        const std::size_t first = part * part_size;
        std::vector<Route> routes;
        routes.reserve(size_from(first));
        for (Query query{}; routes.size() < size_from(first);) {
            batch.ask(first + routes.size(), query);
            routes.push_back(state_->answer(query, worker));
        }
        batch.take(first, routes);
        return first;
    };
    threads.in_order((batch.count + part_size - 1) / part_size, answer_part, [&](std::size_t first) {
        if (batch.finish) {
            batch.finish(first, size_from(first));
        }
    });
}

void Pathfinder::prepare() { state_->router->prepare(); }

void Pathfinder::expect(std::size_t count, std::span<const Query> sample) {
    std::ranges::for_each(sample, require_goal);
    state_->router->expect(count, sample);
}

void Pathfinder::forget() { state_->router->forget(); }

std::vector<double> Pathfinder::matrix(std::span<const Point> places) {
    if (places.size() > most_matrix_places) {
        throw InputError("there are {} places, and a matrix may have at most {}", places.size(), most_matrix_places);
    }
    for (const Point place : places) {
        require_open_start(state_->router->problem(), place, "place");
    }
    return places.empty() ? std::vector<double>() : cost_matrix(*state_->router, places);
}

std::optional<Point> Pathfinder::closest_open(Point point) const {
    return state_->router->problem().topology.closest_admitted(point);
}

Field Pathfinder::field(std::span<const Point> starts, const FieldOptions& options) {
    const Problem& problem = state_->router->problem();
    if (problem.prices.turn > 0) {
        throw Error(Error::Cause::unsupported, {}, "a field cannot honour a turn cost");
    }
    if (options.inward && problem.topology.has_doors()) {
        throw Error(Error::Cause::unsupported, {}, "an inward field cannot honour doors");
    }
    for (const Point start : starts) {
        require_open_start(problem, start);
    }
    const SearchDirection direction = options.inward ? SearchDirection::backward : SearchDirection::forward;
    return Field(state_->router->field(starts, direction, options.max_cost));
}

std::optional<Diagnosis> Pathfinder::diagnose(const Query& query) {
    require_goal(query);
    const Problem& problem = state_->router->problem();
    if (problem.topology.is_plain()) {
        return gridpath::diagnose(state_->map.grid(), state_->options.unit, problem, query);
    }
    const Query bare{
        .start = query.start, .goals = query.goals, .via = query.via, .path = PathDetail::none, .visits = query.visits};
    return solve(bare).status == Status::no_path ? std::optional(diagnose_level(problem.topology, query))
                                                 : std::nullopt;
}

std::optional<Trap> Pathfinder::find_trap(Point start, std::span<const Point> goals) {
    const Problem& problem = state_->router->problem();
    require_open_start(problem, start);
    std::vector<Point> inside;
    std::ranges::copy_if(goals, std::back_inserter(inside), [&](Point goal) { return problem.grid.contains(goal); });
    return gridpath::find_trap(problem, start, inside);
}

Audit Pathfinder::audit(const Query& query, std::span<const Point> path) {
    require_goal(query);
    if (path.empty()) {
        throw InputError("the route has no points");
    }
    return gridpath::audit(state_->router->problem(), query, path);
}

Audit Pathfinder::audit_line(const Query& query, std::span<const Position> line) {
    require_goal(query);
    const Problem& problem = state_->router->problem();
    require_supported(algorithm_of(AlgorithmId::anyangle), problem);
    if (line.empty() || !query.visits.empty()) {
        throw InputError("{}", line.empty() ? "the route has no points" : "anyangle cannot honour visits");
    }
    for (const Position& position : line) {
        const bool is_end = &position == &line.front() || &position == &line.back();
        for (const double coordinate : {position.x, position.y}) {
            if (std::fmod(coordinate, is_end ? 1 : 0.5) != 0 || std::abs(coordinate) > max_cells) {
                throw InputError("({}, {}) is not the centre {}of a cell", position.x, position.y,
                                 is_end ? "" : "or a corner ");
            }
        }
    }
    return gridpath::audit_line(problem, query, halves_of(line));
}

void Pathfinder::set_wall(Point point, bool is_wall) {
    state_->own_map(point);
    state_->set_open(point, !is_wall);
}

void Pathfinder::set_weight(Point point, double weight) {
    if (!(weight < HUGE_VAL)) {
        set_wall(point, true);
        return;
    }
    state_->own_map(point);
    if (state_->map.try_set_weight(point, weight)) {
        state_->router->follow_edit(point);
    } else {
        state_->replace_map(state_->map.reweighed(point, weight));
    }
    state_->set_open(point, true);
}

Map Pathfinder::map() { return Map(state_->map.share()); }

const Algorithm& Pathfinder::algorithm() const { return state_->router->running(); }

std::optional<HeuristicKind> Pathfinder::heuristic() const {
    if (!algorithm_of(state_->options.algorithm).takes_heuristic) {
        return std::nullopt;
    }
    return state_->router->problem().heuristic_kind;
}

std::optional<Caveat> Pathfinder::caveat() const {
    return caveat_of(state_->options.algorithm, state_->router->problem());
}

std::size_t Pathfinder::index_bytes() const { return state_->router->index_bytes(); }

} // namespace gridpath
