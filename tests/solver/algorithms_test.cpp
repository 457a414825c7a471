#include "grid/generators.hpp"
#include "solver/router.hpp"
#include "support/worlds.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace gridpath::test {
namespace {

bool same_cost(double one, double other) { return std::abs(one - other) <= 1e-9 * (1 + one); }

/// What is wrong with a result, given the least cost; empty if nothing.
std::string flaw(const World& world, const Query& query, const Result& result, std::optional<double> least,
                 double factor) {
    if (!least || !result.has_route()) {
        return least.has_value() == result.has_route() ? "" : "wrong status";
    }
    const std::vector<Spot> cells = cells_of(result.route);
    std::size_t passed = 0;
    for (const Spot& cell : cells) {
        while (passed < query.via.size() && query.via[passed] == point_of(cell)) {
            ++passed;
        }
    }
    if (point_of(cells.front()) != query.start || std::ranges::count(query.goals, point_of(cells.back())) == 0 ||
        passed < query.via.size()) {
        return "wrong ends";
    }
    const std::optional<double> walked = reference::path_cost(world, cells);
    if (!walked || !same_cost(*walked, result.cost) ||
        !std::ranges::all_of(cells, [&](Spot cell) { return world.is_open(cell.first, cell.second); })) {
        return "the route is illegal, or does not cost what is claimed";
    }
    return result.cost <= *least * factor + 1e-8 ? "" : fmt::format("cost {} against {}", result.cost, *least);
}

std::optional<double> least_cost(const std::map<Spot, double>& costs, std::span<const Point> goals) {
    std::optional<double> least;
    for (const Point goal : goals) {
        if (const auto found = costs.find(spot_of(goal)); found != costs.end()) {
            least = std::min(least.value_or(found->second), found->second);
        }
    }
    return least;
}

/// Puts a few random queries, with via points and several goals, to every algorithm that accepts the problem.
void judge_all(Random& random, const World& world, const Guidance& guidance) {
    const Grid grid = grid_of(world);
    const Problem problem(grid, rules_of(world), guidance);
    std::vector<std::unique_ptr<Router>> routers;
    for (const Algorithm& algorithm : all_algorithms()) {
        if (!algorithm.obstacle(problem).empty()) {
            CHECK_THROWS_AS(Router(problem, algorithm), Error);
        } else if (algorithm.name != "theta") {
            routers.push_back(std::make_unique<Router>(problem, algorithm));
        }
    }
    for (int trial = 0; trial < 4; ++trial) {
        const auto draw = [&] { return point_of(random_open_spot(random, world)); };
        std::vector<Point> goals(trial == 3 ? 20 : 1 + trial / 2);
        std::vector<Point> via(trial % 2 == 0 ? 0 : random.between(1, 3));
        std::ranges::generate(goals, draw);
        std::ranges::generate(via, draw);
        const Query query{draw(), goals, via};
        std::vector<Spot> via_spots(via.size());
        std::ranges::transform(via, via_spots.begin(), spot_of);
        const std::optional<double> least =
            least_cost(reference::costs_from(world, spot_of(query.start), via_spots), goals);
        for (const auto& router : routers) {
            const bool bounded = router->running() == "astar" && problem.chosen_heuristic().never_overestimates();
            const double factor = router->why_not_optimal().empty() ? 1 : bounded ? guidance.weight : 1e9;
            INFO(std::string(router->running()), " from ", query.start.x, ",", query.start.y, " to ", goals[0].x, ",",
                 goals[0].y, "\n", describe(world));
            REQUIRE(flaw(world, query, router->solve(query), least, factor) == "");
        }
    }
}

void judge_all_pairs(const World& world, std::size_t start_stride) {
    const Grid grid = grid_of(world);
    const Problem problem(grid, rules_of(world));
    std::vector<std::unique_ptr<Router>> routers;
    for (const std::string_view name : {"astar", "jps", "landmarks", "hub"}) {
        if (algorithm_named(name).obstacle(problem).empty()) {
            routers.push_back(std::make_unique<Router>(problem, algorithm_named(name)));
        }
    }
    const std::vector<Spot> spots = world.open_spots();
    for (std::size_t index = 0; index < spots.size(); index += start_stride) {
        const auto costs = reference::costs_from(world, spots[index]);
        for (const Spot& spot : spots) {
            const Point goal = point_of(spot);
            const Query query{point_of(spots[index]), {&goal, 1}};
            for (const auto& router : routers) {
                if (const std::string wrong =
                        flaw(world, query, router->solve(query), least_cost(costs, query.goals), 1);
                    !wrong.empty()) {
                    FAIL(std::string(router->running()), ": ", wrong, " from ", query.start.x, ",", query.start.y,
                         " to ", goal.x, ",", goal.y, "\n", describe(world));
                }
            }
        }
    }
    CHECK(routers.size() >= 2);
}

constexpr int trials(int count) { return GRIDPATH_SANITIZED ? count / 4 + 1 : count; }

} // namespace

TEST_CASE("every algorithm agrees with the reference under every rule") {
    Random random(1);
    for (int trial = 0; trial < trials(24); ++trial) {
        const std::string_view floor = std::array{".", "...259", "h.3", "7"}[trial % 4];
        for (const World& world :
             under_every_rule(random_world(random, random.between(1, 14), random.between(1, 14), floor))) {
            judge_all(random, world, {});
        }
    }
}

TEST_CASE("no heuristic or weight claims more than it keeps") {
    Random random(2);
    for (int trial = 0; trial < trials(30); ++trial) {
        const Guidance guidance{static_cast<HeuristicKind>(trial % 5), trial % 3 == 0 ? 1.5 : 1};
        for (const World& world : under_every_rule(random_world(random, 12, 10, trial % 2 == 0 ? "." : "h..4"))) {
            judge_all(random, world, guidance);
        }
    }
}

TEST_CASE("turn costs are exact, through via points too") {
    Random random(3);
    for (int trial = 0; trial < trials(12); ++trial) {
        World base = random_world(random, 8, 7, trial % 2 == 0 ? "." : "h..4");
        base.turn = std::array{0.5, 5.0, 40.0}[trial % 3];
        for (const World& world : under_every_rule(base)) {
            judge_all(random, world, {.weight = trial % 4 == 3 ? 2.0 : 1.0});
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
        Router dijkstra({grid, rules}, algorithm_named("dijkstra"));
        for (const std::string_view name : {"jps", "hub", "landmarks", "bidirectional"}) {
            Router one({grid, rules}, algorithm_named(name));
            Router three({grid, rules, {}, {.jobs = 3}}, algorithm_named(name));
            for (const Ends ends : random_ends(grid, rules, trials(100), 1)) {
                const Query query{ends.start, {&ends.goal, 1}};
                const Result result = one.solve(query);
                REQUIRE(result.cost == dijkstra.solve(query).cost);
                REQUIRE(result.route.length() == doctest::Approx(result.cost));
                REQUIRE(result.route == three.solve(query, ends.start.x % 3).route);
                REQUIRE(result.route == Polyline(result.route.waypoints()));
            }
        }
    }
}

TEST_CASE("in an empty room every exact algorithm goes straight, or turns once") {
    for (const World& world : under_every_rule({std::vector<std::string>(9, std::string(12, '.'))})) {
        const Grid grid = grid_of(world);
        const Problem problem(grid, rules_of(world));
        for (const Algorithm& algorithm : all_algorithms()) {
            // Where a diagonal is the cheaper step, a zigzag is no tie.
            if (world.diagonal < world.straight || !algorithm.obstacle(problem).empty() ||
                !algorithm.why_not_optimal(problem).empty()) {
                continue;
            }
            Router router(problem, algorithm);
            grid.for_each_point([&](Point goal) {
                INFO(std::string(algorithm.name), " to ", goal.x, ",", goal.y, "\n", describe(world));
                const Polyline route = router.solve({{3, 4}, {&goal, 1}}).route;
                REQUIRE(route.turns() <= (goal.x == 3 || goal.y == 4 ? 0 : 1));
            });
        }
    }
}

TEST_CASE("many goals take no more expansions than one search of the map") {
    const Grid grid = generate({MapKind::random, 100, 100, 1});
    std::vector<Point> goals;
    for (int x = 0; x < 100; ++x) {
        goals.push_back({x, 99});
    }
    const Query query{Regions(grid, {}).all().at(Regions(grid, {}).largest()).first_cell, goals};
    for (const Algorithm& algorithm : all_algorithms()) {
        const Result result = Router({grid, {}}, algorithm).solve(query);
        INFO(std::string(algorithm.name));
        CHECK(result.has_route());
        CHECK(result.counts.expanded <= grid.open_count());
    }
}

TEST_CASE("theta's legs are free, and its route is no longer than the grid's") {
    Random random(6);
    for (int trial = 0; trial < trials(300); ++trial) {
        const World world = under_every_rule(random_world(random, 16, 12))[5 + trial % 3];
        const Grid grid = grid_of(world);
        const Spot start = random_open_spot(random, world);
        const Point goal = point_of(random_open_spot(random, world));
        const Result result =
            Router({grid, rules_of(world)}, algorithm_named("theta")).solve({point_of(start), {&goal, 1}});
        const std::optional<double> on_grid = least_cost(reference::costs_from(world, start), {&goal, 1});
        INFO(describe(world));
        REQUIRE(result.has_route() == on_grid.has_value());
        const std::vector<Point>& corners = result.route.waypoints();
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
        const Grid grid = grid_of(world);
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
        const Result result =
            Router({grid, rules_of(world)}, algorithm_named("auto")).solve_or_approach({point_of(start), goals});
        REQUIRE(result.status == (best.first == 0 ? Status::found : Status::partial));
        REQUIRE(std::pair(gap(result.route.waypoints().back()), result.cost) == best);
    }
}

TEST_CASE("auto moves up to an index only when that pays, and stays within the budget") {
    const auto choice = [](const Recipe& recipe, std::size_t queries, std::size_t budget) {
        const Grid grid = generate(recipe);
        Router router({grid, {}, {}, {.memory_budget = budget}}, algorithm_named("auto"));
        router.expect(queries, random_ends(grid, {}, 64, 1));
        return std::string(router.running());
    };
    const Recipe maze{MapKind::maze, 200, 200};
    const Recipe hills{MapKind::weighted, 100, 100};
    CHECK(choice(maze, 1, 1 << 30) == "jps");
    CHECK(choice(maze, 100'000, 1 << 30) == "hub");
    CHECK(choice(maze, 100'000, 1 << 16) == "jps");
    CHECK(choice(hills, 1, 1 << 30) == "astar");
    CHECK(choice(hills, 1000, 1 << 30) == "landmarks");
    CHECK(choice(hills, 1000, 1 << 16) == "astar");
    const Grid grid = generate(maze);
    CHECK_THROWS_AS(Router({grid, {}, {}, {.memory_budget = 1 << 16}}, algorithm_named("hub")), Error);
}

} // namespace gridpath::test
