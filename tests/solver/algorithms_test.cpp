#include "grid/generators.hpp"
#include "grid/random_queries.hpp"
#include "support/worlds.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace gridpath::test {
namespace {

/// The algorithms that accept the map under `options`, which otherwise must refuse it.
std::vector<Pathfinder> all_that_accept(const Map& map, Options options) {
    std::vector<Pathfinder> finders;
    for (const Algorithm& algorithm : all_algorithms()) {
        options.algorithm = algorithm.id;
        if (Pathfinder::unsupported(map, options)) {
            CHECK_THROWS_AS(Pathfinder(map, options), Error);
        } else if (!algorithm.is_any_angle) {
            finders.emplace_back(map, options);
        }
    }
    return finders;
}

/// Puts a few random queries, with via points and several goals, to every algorithm that accepts the problem.
void judge_all(Random& random, const World& world, std::optional<HeuristicKind> heuristic = {}, double weight = 1) {
    std::vector<Pathfinder> finders = all_that_accept(
        map_of(world), {.rules = rules_of(world), .heuristic = heuristic, .heuristic_weight = weight, .threads = 1});
    for (int trial = 0; trial < 4; ++trial) {
        const auto draw = [&] { return point_of(random_open_spot(random, world)); };
        std::vector<Point> goals(trial == 3 ? 20 : 1 + trial / 2);
        std::vector<Point> via(trial % 2 == 0 ? 0 : random.between(1, 3));
        std::ranges::generate(goals, draw);
        std::ranges::generate(via, draw);
        const Query query{draw(), goals, via};
        const std::optional<double> least =
            least_cost(reference::costs_from(world, spot_of(query.start), spots_of(via)), goals);
        for (Pathfinder& finder : finders) {
            const double factor = !finder.caveat() ? 1 : finder.caveat() == Caveat::heuristic_weight ? weight : 1e9;
            INFO(std::string(finder.algorithm().name), " from ", query.start.x, ",", query.start.y, " to ", goals[0].x,
                 ",", goals[0].y, "\n", describe(world));
            REQUIRE(flaw(world, query, finder.solve(query), least, factor) == "");
        }
    }
}

void judge_all_pairs(const World& world, std::size_t start_stride) {
    std::vector<Pathfinder> finders;
    for (const AlgorithmId id : {AlgorithmId::astar, AlgorithmId::jps, AlgorithmId::landmarks, AlgorithmId::hub}) {
        if (!Pathfinder::unsupported(map_of(world), options_of(world, id))) {
            finders.emplace_back(map_of(world), options_of(world, id));
        }
    }
    const std::vector<Spot> spots = world.open_spots();
    for (std::size_t index = 0; index < spots.size(); index += start_stride) {
        const auto costs = reference::costs_from(world, spots[index]);
        for (const Spot& spot : spots) {
            const Point goal = point_of(spot);
            const Query query{point_of(spots[index]), {goal}};
            for (Pathfinder& finder : finders) {
                if (const std::string wrong = flaw(world, query, finder.solve(query), least_cost(costs, query.goals));
                    !wrong.empty()) {
                    FAIL(std::string(finder.algorithm().name), ": ", wrong, " from ", query.start.x, ",", query.start.y,
                         " to ", goal.x, ",", goal.y, "\n", describe(world));
                }
            }
        }
    }
    CHECK(finders.size() >= 2);
}

} // namespace

TEST_CASE("every algorithm agrees with the reference under every rule") {
    Random random(1);
    for (int trial = 0; trial < trials(24); ++trial) {
        const std::string_view floor = std::array{".", "...259", "h.3", "7"}[trial % 4];
        for (const World& world :
             under_every_rule(random_world(random, random.between(1, 14), random.between(1, 14), floor))) {
            judge_all(random, world);
        }
    }
}

TEST_CASE("no heuristic or weight claims more than it keeps") {
    Random random(2);
    for (int trial = 0; trial < trials(30); ++trial) {

        for (const World& world : under_every_rule(random_world(random, 12, 10, trial % 2 == 0 ? "." : "h..4"))) {
            judge_all(random, world, static_cast<HeuristicKind>(trial % 5), trial % 3 == 0 ? 1.5 : 1);
        }
    }
}

TEST_CASE("turn costs are exact, through via points too") {
    Random random(3);
    for (int trial = 0; trial < trials(12); ++trial) {
        World base = random_world(random, 8, 7, trial % 2 == 0 ? "." : "h..4");
        base.turn = std::array{0.5, 5.0, 40.0}[trial % 3];
        for (const World& world : under_every_rule(base)) {
            judge_all(random, world, {}, trial % 4 == 3 ? 2 : 1);
        }
    }
}

TEST_CASE("the fast algorithms are right for all pairs of cells") {
    Random random(4);
    for (int trial = 0; trial < trials(96); ++trial) {
        const std::size_t rule = trial % 12; // those that jps accepts
        judge_all_pairs(under_every_rule(random_world(random, random.between(2, 13), random.between(2, 13)))[rule], 1);
    }
}

TEST_CASE("the fast algorithms are right across the edges of words") {
    Random random(5);
    for (const int side : {55, 61, 62, 63, 64, 65, 126, 127, 128, 129}) {
        for (const std::size_t rule : {7, 0, 5, 6}) {
            World wide = random_world(random, side, 4);
            wide.rows[1].assign(side, '.');
            judge_all_pairs(under_every_rule(wide)[rule], GRIDPATH_SANITIZED ? 97 : 23);
            judge_all_pairs(under_every_rule(random_world(random, 4, side))[rule], GRIDPATH_SANITIZED ? 97 : 23);
        }
    }
}

TEST_CASE("on larger maps of each kind the fast algorithms match Dijkstra, on any number of threads") {
    for (int index = 0; index < 12; ++index) {
        const Grid grid = generate({static_cast<MapKind>(index / 3), 120, 80, 9});
        const Rules rules{.corners = static_cast<CornerRule>(index % 3), .costs = std::nullopt};
        const Map map({grid});
        std::vector<Query> queries = random_queries({grid, rules}, trials(100), 1);
        for (Query& query : queries) {
            query.path = PathDetail::turns;
        }
        const std::vector<Route> cheapest =
            Pathfinder(map, {.rules = rules, .algorithm = AlgorithmId::dijkstra}).solve_all(queries);
        for (const AlgorithmId id :
             {AlgorithmId::jps, AlgorithmId::hub, AlgorithmId::landmarks, AlgorithmId::bidirectional}) {
            const std::vector<Route> one =
                Pathfinder(map, {.rules = rules, .algorithm = id, .threads = 1}).solve_all(queries);
            const std::vector<Route> three =
                Pathfinder(map, {.rules = rules, .algorithm = id, .threads = 3}).solve_all(queries);
            for (std::size_t at = 0; at < queries.size(); ++at) {
                REQUIRE(one[at].cost == cheapest[at].cost);
                REQUIRE(Polyline(one[at]).length() == doctest::Approx(one[at].cost));
                REQUIRE(one[at].path == three[at].path);
                REQUIRE(one[at].path == Polyline(one[at]).waypoints());
            }
        }
    }
}

TEST_CASE("in an empty room every exact algorithm goes straight, or turns once") {
    for (const World& world : under_every_rule({std::vector<std::string>(9, std::string(12, '.'))})) {
        for (Pathfinder& finder : all_that_accept(map_of(world), options_of(world, {}))) {
            if (world.diagonal < world.straight || finder.caveat()) {
                continue; // where a diagonal is the cheaper step, a zigzag is no tie
            }
            Layout(12, 9).for_each_point([&](Point goal) {
                INFO(std::string(finder.algorithm().name), " to ", goal.x, ",", goal.y, "\n", describe(world));
                REQUIRE(Polyline(finder.solve({3, 4}, goal)).turns() <= (goal.x == 3 || goal.y == 4 ? 0 : 1));
            });
        }
    }
}

TEST_CASE("an Interruption ends one long search, and the next is right") {
    const Map map({generate({MapKind::weighted, 400, 400, 1})});
    Pathfinder finder(map, {.algorithm = AlgorithmId::dijkstra});
    const Query query{finder.closest_open({0, 0}).value(), {finder.closest_open({399, 399}).value()}};
    {
        const Interruption interruption([] { throw std::range_error("stop"); });
        CHECK_THROWS_AS(finder.solve(query), std::range_error);
    }
    CHECK(finder.solve(query).cost == Pathfinder(map).solve(query).cost);
}

TEST_CASE("A* with 4 moves on weights takes the same course whether it is watched or not") {
    struct Watcher final : SearchObserver {
        void note(const SearchEvent& /*event*/) override {}
    } watcher;
    const Grid grid = generate({MapKind::weighted, 60, 50, 2});
    for (const double price : {10, 1000}) {
        const Rules rules{.moves = Moves::four, .costs = StepCosts{price, price}};
        Pathfinder finder(Map({grid}), {.rules = rules, .algorithm = AlgorithmId::astar});
        for (Query query : random_queries({grid, rules}, 50, 1)) {
            const Route unwatched = finder.solve(query);
            query.observer = &watcher;
            const Route watched = finder.solve(query);
            REQUIRE(std::tie(watched.path, watched.cost, watched.expanded) ==
                    std::tie(unwatched.path, unwatched.cost, unwatched.expanded));
        }
    }
}

TEST_CASE("many goals take no more expansions than one search of the map") {
    const Grid grid = generate({MapKind::random, 100, 100, 1});
    const Regions regions({grid, {}});
    Query query{regions.all().at(regions.largest()).first_cell, {}};
    for (int x = 0; x < 100; ++x) {
        query.goals.push_back({x, 99});
    }
    for (const Algorithm& algorithm : all_algorithms()) {
        const Route route = Pathfinder(Map({grid}), {.algorithm = algorithm.id}).solve(query);
        INFO(std::string(algorithm.name));
        CHECK(route.exists());
        CHECK(route.expanded <= grid.open_count());
    }
}

TEST_CASE("theta's legs are free, and its route is no longer than the grid's") {
    Random random(6);
    for (int trial = 0; trial < trials(300); ++trial) {
        const World world = under_every_rule(random_world(random, 16, 12))[5 + trial % 3];
        const Spot start = random_open_spot(random, world);
        const Point goal = point_of(random_open_spot(random, world));
        const Route result =
            Pathfinder(map_of(world), options_of(world, AlgorithmId::theta)).solve(point_of(start), goal);
        const std::optional<double> on_grid = least_cost(reference::costs_from(world, start), {&goal, 1});
        INFO(describe(world));
        REQUIRE(result.exists() == on_grid.has_value());
        const std::vector<Point>& corners = result.path;
        double length = 0;
        for (std::size_t leg = 1; leg < corners.size(); ++leg) {
            REQUIRE(reference::segment_is_free(world, spot_of(corners[leg - 1]), spot_of(corners[leg])));
            length += std::hypot(corners[leg].x - corners[leg - 1].x, corners[leg].y - corners[leg - 1].y);
        }
        REQUIRE(same_cost(result.cost, length));
        REQUIRE(result.cost <= on_grid.value_or(0) + 1e-4);
    }
}

TEST_CASE("--nearest ends on the cheapest of the closest cells") {
    Random random(7);
    for (int trial = 0; trial < trials(200); ++trial) {
        const World world = under_every_rule(random_world(random, 9, 9, "..3"))[trial % 4];
        const Spot start = random_open_spot(random, world);
        std::vector<Point> goals(1 + trial % 3);
        std::ranges::generate(goals, [&] { return Point{random.below(9), random.below(9)}; });
        const auto gap = [&](Point point) {
            std::int64_t least = 1000;
            for (const Point goal : goals) {
                least = std::min(least, squared_length(point - goal));
            }
            return least;
        };
        std::pair<std::int64_t, double> best{1000, 0};
        for (const auto& [spot, cost] : reference::costs_from(world, start)) {
            best = std::min(best, {gap(point_of(spot)), cost});
        }
        const Route result = Pathfinder(map_of(world), options_of(world, AlgorithmId::automatic))
                                 .solve({.start = point_of(start), .goals = goals, .nearest = true});
        REQUIRE(result.status == (best.first == 0 ? Status::found : Status::partial));
        REQUIRE(std::pair(gap(result.path.back()), result.cost) == best);
    }
}

} // namespace gridpath::test
