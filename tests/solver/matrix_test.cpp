#include "grid/clearance.hpp"
#include "grid/generators.hpp"
#include "support/worlds.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace gridpath::test {

TEST_CASE("a matrix agrees with the reference, whichever way it is made") {
    Random random(1);
    for (int trial = 0; trial < trials(6); ++trial) {
        World base = random_world(random, random.between(2, 40), random.between(2, 24), trial % 2 == 0 ? "." : "..3h");
        base.turn = trial == 4 ? 3 : 0;
        for (const World& world : under_every_rule(base)) {
            std::vector<Point> places(7);
            std::ranges::generate(places, [&] { return point_of(random_open_spot(random, world)); });
            std::vector<double> expected;
            for (const Point from : places) {
                const auto costs = reference::costs_from(world, spot_of(from));
                for (const Point to : places) {
                    expected.push_back(least_cost(costs, {&to, 1}).value_or(HUGE_VAL));
                }
            }
            for (const AlgorithmId id : {AlgorithmId::automatic, AlgorithmId::dijkstra, AlgorithmId::hub}) {
                if (!Pathfinder::unsupported(map_of(world), options_of(world, id))) {
                    INFO(std::string(algorithm_of(id).name), "\n", describe(world));
                    const std::vector<double> matrix = Pathfinder(map_of(world), options_of(world, id)).matrix(places);
                    REQUIRE(std::ranges::equal(matrix, expected, [](double one, double other) {
                        return one == other || same_cost(one, other);
                    }));
                }
            }
        }
    }
}

TEST_CASE("a matrix of many places is the same through the index as by searches") {
    Random random(2);
    for (const MapKind kind : {MapKind::caves, MapKind::rooms, MapKind::weighted, MapKind::random}) {
        const Map map({generate({kind, 100, 70, 3})});
        Pathfinder searching(map, {.algorithm = AlgorithmId::dijkstra});
        std::vector<Point> places(trials(120));
        std::ranges::generate(places, [&] {
            return searching.closest_open({random.below(100), random.below(70)}).value();
        });
        CHECK(Pathfinder(map, {.algorithm = AlgorithmId::hub}).matrix(places) == searching.matrix(places));
    }
}

TEST_CASE("a matrix takes links and doors") {
    const std::array<Point, 2> ends{{{0, 0}, {4, 0}}};
    CHECK(Pathfinder(parse("..#..\n", {{"link", "1,0:3,0"}})).matrix(ends) == std::vector{0.0, 30.0, HUGE_VAL, 0.0});
    CHECK(Pathfinder(parse(".kD..\n", {{"cell", "k=key:a"}, {"cell", "D=door:a"}})).matrix(ends) ==
          std::vector{0.0, 40.0, HUGE_VAL, 0.0});
}

TEST_CASE("clearance and the closest open cell agree with looking at every cell") {
    Random random(3);
    for (int trial = 0; trial < trials(40); ++trial) {
        const World world = random_world(random, random.between(1, 20), random.between(1, 20), "..3");
        const Grid grid = grid_of(world);
        const Footprint unit{.radius = trial % 3 * 0.7};
        const Weights weights = weights_with(grid, unit, {2.5, 4});
        const Pathfinder finder(map_of(world));
        grid.for_each_point([&](Point point) {
            double gap = HUGE_VAL;
            std::int64_t closest = INT64_MAX;
            Layout(grid.width() + 2, grid.height() + 2).for_each_point([&](Point padded) {
                const Point offset = padded - Point{1, 1} - point;
                if (grid.is_open(point + offset)) {
                    closest = std::min(closest, squared_length(offset));
                } else {
                    gap = std::min(gap, std::hypot(std::max(std::abs(offset.x) - 0.5, 0.0),
                                                   std::max(std::abs(offset.y) - 0.5, 0.0)));
                }
            });
            REQUIRE(squared_length(finder.closest_open(point).value() - point) == closest);
            if (grid.is_open(point)) {
                const double expected =
                    grid.weight(point) * (1 + 3 * std::clamp(1 - (gap - unit.radius) / 2.5, 0.0, 1.0));
                REQUIRE(weights.unscaled(weights.of(grid.cell(point))) == doctest::Approx(expected).epsilon(1e-6));
            }
        });
    }
}

} // namespace gridpath::test
