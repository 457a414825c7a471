#include "grid/generators.hpp"
#include "support/shell.hpp"
#include "support/worlds.hpp"

#include <cmath>
#include <thread>

namespace gridpath::test {

TEST_CASE("a map comes from a file, a text or a span") {
    const Map maze = load(GRIDPATH_SOURCE "/maps/maze5.txt");
    CHECK(Pathfinder(maze).solve(maze.query()).cost == 80); // by its own line: 4 moves
    const Map text = parse("My map\nS~G", {{"cell", "~=3"}, {"threshold", "9"}});
    CHECK(text.weight({1, 0}) == 3);
    CHECK(text.notes().size() == 2);
    CHECK_THROWS_WITH(parse("S.G", {{"colour", "red"}}), "there is no option 'colour'");

    const std::array<std::uint8_t, 6> walls{0, 7, 0, 0, 0, 0};
    const Route around = Pathfinder(Map::from_walls(3, 2, walls)).solve({0, 0}, {2, 0});
    CHECK(around.path == std::vector<Point>{{0, 0}, {0, 1}, {1, 1}, {2, 1}, {2, 0}});
    CHECK(around.optimal);
    const std::vector<float> weights{1, 0.5, 2, NAN, INFINITY, 1};
    CHECK(Pathfinder(Map::from_weights(3, 2, weights)).solve({0, 0}, {2, 1}).cost == 35);
    CHECK_THROWS_WITH(Map::from_walls(2, 2, walls), "a map of 2 x 2 has 4 cells, but 6 were given");
    CHECK_THROWS_AS(Map::from_weights(1, 1, std::array{-1.0}), Error);
}

TEST_CASE("the library's errors say what is wrong, and name no option of the command line") {
    const Map map = parse("S2G");
    CHECK_THROWS_WITH(Pathfinder(map, {.algorithm = AlgorithmId::jps}), "jps cannot honour a map with weights");
    CHECK_THROWS_WITH(Pathfinder(map, {.rules = {.turn_cost = 1}, .algorithm = AlgorithmId::bfs}),
                      "bfs cannot honour a turn cost");
    CHECK_THROWS_AS(Pathfinder(map, {.rules = {.costs = StepCosts{0, NAN}}}), Error);
    CHECK_THROWS_WITH(Pathfinder(map).solve({.start = {}, .goals = {}}), "a query needs a goal");
    CHECK_THROWS_AS(Pathfinder(map).set_wall({3, 0}, true), Error);
    CHECK(Pathfinder(map).solve({0, 0}, {9, 9}).status == Status::out_of_bounds);
}

TEST_CASE("a field and a diagnosis outlive their Pathfinder and their map") {
    const Field field = Pathfinder(parse("S2.#G")).field(std::array{Point{0, 0}});
    CHECK(field.cost({2, 0}) == 30);
    CHECK(field.toward_start({2, 0}) == Point{1, 0});
    CHECK(std::isinf(field.cost({4, 0})));
    CHECK(std::isinf(field.cost({-7, 0})));
    Pathfinder finder(parse("S2.#G"));
    CHECK(finder.diagnose({{0, 0}, {{4, 0}}}).value().walls_to_remove == std::vector<Point>{{3, 0}});
    CHECK(!finder.diagnose({{0, 0}, {{2, 0}}}));
}

TEST_CASE("an edit changes no other map, and one that is refused changes nothing") {
    const Map map = parse("S.G");
    Pathfinder finder(map, {.algorithm = AlgorithmId::jps});
    finder.set_wall({1, 0}, true);
    const Map walled = finder.map();
    finder.set_wall({1, 0}, false);
    CHECK(!map.is_wall({1, 0}));
    CHECK(walled.is_wall({1, 0}));
    CHECK_THROWS_AS(finder.set_weight({1, 0}, 5), Error);
    CHECK_THROWS_AS(finder.set_weight({1, 0}, 0), Error);
    CHECK(finder.solve(map.query()).cost == 20);
}

TEST_CASE("after any edits, every algorithm answers for the map as it now is") {
    Random random(8);
    for (int trial = 0; trial < trials(24); ++trial) {
        for (const Algorithm& algorithm : all_algorithms()) {
            World world = under_every_rule(random_world(random, trial % 5 == 0 ? 70 : 12, 9))[trial % 8];
            if (Pathfinder::unsupported(map_of(world), options_of(world, algorithm.id)) || algorithm.is_any_angle) {
                continue;
            }
            const bool takes_weights =
                trial % 2 == 1 && std::ranges::count(algorithm.unsupported, Feature::weights) == 0;
            Pathfinder finder(map_of(world), options_of(world, algorithm.id));
            for (int edit = 0; edit < 25; ++edit) {
                const Point point{random.below(world.width()), random.below(world.height())};
                const char symbol = "#.#.h39"[random.below(takes_weights ? 7 : 2)];
                world.rows[point.y][point.x] = symbol;
                if (symbol == '#' || !takes_weights) {
                    finder.set_wall(point, symbol == '#');
                } else {
                    finder.set_weight(point,
                                      std::map<char, double>{{'.', 1}, {'h', 0.5}, {'3', 3}, {'9', 9}}.at(symbol));
                }
                const Query query{point_of(random_open_spot(random, world)),
                                  {point_of(random_open_spot(random, world))}};
                if (edit % 8 == 7) {
                    finder.expect(100'000, {&query, 1});
                }
                const auto least = least_cost(reference::costs_from(world, spot_of(query.start)), query.goals);
                INFO(std::string(algorithm.name), " after edit ", edit, "\n", describe(world));
                REQUIRE(flaw(world, query, finder.solve(query), least, finder.caveat() ? 1e9 : 1) == "");
            }
        }
    }
}

TEST_CASE("jps forgets just what an edit spoils, for a unit of any size") {
    Random random(9);
    for (int trial = 0; trial < 12; ++trial) {
        const Options options{
            .rules = {trial % 4 == 3 ? Moves::four : Moves::eight, static_cast<CornerRule>(trial % 3)},
            .unit = std::array{Footprint{}, Footprint{.size = 2}, Footprint{.radius = 1.2}}[trial / 4],
            .algorithm = AlgorithmId::jps};
        Options fresh = options;
        fresh.algorithm = AlgorithmId::dijkstra;
        std::vector<std::uint8_t> walls(std::size_t{100} * 80);
        Pathfinder finder(Map::from_walls(100, 80, walls), options);
        for (int edit = 0; edit < trials(500); ++edit) {
            const auto draw = [&] { return Point{random.below(100), random.below(80)}; };
            const Point point = draw();
            walls[point.y * 100 + point.x] = static_cast<std::uint8_t>(edit % 8 != 0);
            finder.set_wall(point, edit % 8 != 0);
            const Query query{draw(), {draw()}};
            REQUIRE(finder.solve(query).cost == Pathfinder(Map::from_walls(100, 80, walls), fresh).solve(query).cost);
        }
    }
}

TEST_CASE("threads may share a map, each with its own Pathfinder") {
    const Map map({generate({MapKind::weighted, 60, 60})});
    std::array<double, 3> costs{};
    {
        std::vector<std::jthread> threads;
        threads.reserve(costs.size());
        for (double& cost : costs) {
            threads.emplace_back([&map, result = &cost] {
                Pathfinder finder(map);
                finder.set_wall({30, 30}, true);
                *result = finder.solve({0, 0}, {59, 59}).cost;
            });
        }
    }
    CHECK(costs[0] > 0);
    CHECK(std::ranges::count(costs, costs[0]) == 3);
}

} // namespace gridpath::test
