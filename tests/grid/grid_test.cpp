#include "base/decimal.hpp"
#include "grid/bit_rows.hpp"
#include "grid/footprint.hpp"
#include "grid/generators.hpp"
#include "grid/prices.hpp"
#include "grid/regions.hpp"
#include "grid/sight.hpp"
#include "support/worlds.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace gridpath::test {

TEST_CASE("cells and points convert both ways at every allowed shape") {
    Random random(1);
    for (const int width : {1, 2, 6, 62, 1023, 16384, 1 << 28}) {
        const Layout layout(width, max_cells / width);
        for (int trial = 0; trial < 200; ++trial) {
            const Point point{trial % 2 == 0 ? width - 1 : random.below(width),
                              trial < 9 ? layout.height() - 1 : random.below(layout.height())};
            REQUIRE(layout.point(layout.cell(point)) == point);
        }
    }
    CHECK_THROWS_AS(Layout(16385, 16384), Error);
    CHECK_THROWS_AS(Layout(0, 5), Error);
}

TEST_CASE("decimals have no exponent, no trailing zeros and no noise") {
    CHECK(decimal(80) == "80");
    CHECK(decimal(0.1 + 0.2) == "0.3");
    CHECK(decimal(-2.025) == "-2.025");
    CHECK(decimal(1.234567891e-7) == "0.00000012345679");
    CHECK(decimal(0.001 + 0.002) == "0.003");
    CHECK(decimal(0.999999999) == "1");
    CHECK(decimal(std::sqrt(2)) == "1.41421356");
    CHECK(decimal(123456789012.1) == "123456789012.1");
    CHECK(decimal(1.4e14) == "140000000000000");
}

TEST_CASE("costs that could overflow are refused, and root two gives way first") {
    const Layout layout(3000, 3000);
    BigVector<std::uint8_t> open(layout.array_size());
    layout.for_each_point([&](Point point) { open[layout.cell(point)] = 1; });
    WeightSurvey survey;
    survey.add(max_weight, layout.area());
    const Grid heavy(layout, std::move(open), Weights(survey));
    const Prices exact(heavy, {.costs = std::nullopt, .turn_cost = 1});
    CHECK(exact.ceiling <= max_cost);
    CHECK(exact.shown(exact.diagonal) == doctest::Approx(1e6 * std::sqrt(2)).epsilon(1e-7));
    CHECK_THROWS_AS(Prices(heavy, {.costs = StepCosts{1e6, 1e6}, .turn_cost = 1}), Error);
}

TEST_CASE("bit rows hold the grid in every orientation") {
    Random random(2);
    for (const int width : {1, 61, 62, 63, 126, 127, 130}) {
        const Grid grid = grid_of(random_world(random, width, random.between(1, 140)));
        const BitRows rows(grid);
        const BitRows columns = rows.transposed(grid.stride());
        const BitRows reversed = rows.reversed();
        grid.for_each_point([&](Point point) {
            const std::int64_t position = (point.y + 1) * rows.pitch() + point.x + 1;
            REQUIRE(rows.test(position) == grid.is_open(point));
            REQUIRE(columns.test((point.x + 1) * columns.pitch() + point.y + 1) == grid.is_open(point));
            REQUIRE(reversed.test(static_cast<std::int64_t>(rows.word_count()) * 64 - 1 - position) ==
                    grid.is_open(point));
        });
    }
}

TEST_CASE("regions are what the reference search can reach") {
    Random random(3);
    for (int trial = 0; trial < 120; ++trial) {
        World world = random_world(random, random.between(1, 70), random.between(1, 8));
        world.open_sides = trial % 3;
        const Regions regions({grid_of(world), rules_of(world)});
        const Spot start = random_open_spot(random, world);
        const auto reached = reference::costs_from(world, start);
        INFO(describe(world));
        REQUIRE(regions.all()[regions.id_of(point_of(start))].cells == reached.size());
        for (const Spot& spot : world.open_spots()) {
            REQUIRE(regions.joined(point_of(start), point_of(spot)) == reached.contains(spot));
        }
    }
}

TEST_CASE("a unit fits exactly where it overlaps no wall and no edge") {
    Random random(4);
    for (int trial = 0; trial < 80; ++trial) {
        const World world = random_world(random, random.between(1, 20), random.between(1, 20));
        const Footprint unit =
            trial % 2 == 0 ? Footprint{.size = random.between(1, 5)} : Footprint{.radius = random.between(1, 16) / 4.0};
        const Grid walkable = walkable_cells(grid_of(world), unit);
        walkable.for_each_point([&](Point point) {
            bool fits = true;
            Layout(13, 13).for_each_point([&](Point place) {
                const Point offset = place - Point{6, 6};
                const double gap =
                    std::hypot(std::max(std::abs(offset.x) - 0.5, 0.0), std::max(std::abs(offset.y) - 0.5, 0.0));
                const bool covered =
                    unit.radius > 0 ? gap < unit.radius
                                    : std::min(offset.x, offset.y) >= 0 && std::max(offset.x, offset.y) < unit.size;
                fits = fits && (!covered || world.is_open(point.x + offset.x, point.y + offset.y));
            });
            REQUIRE(walkable.is_open(point) == fits);
        });
    }
}

TEST_CASE("a line of sight agrees with exact geometry") {
    Random random(5);
    for (int trial = 0; trial < 60; ++trial) {
        World world = random_world(random, 9, 9);
        world.open_sides = trial % 3;
        const Grid grid = grid_of(world);
        const Spot from = random_open_spot(random, world);
        for (const Spot& to : world.open_spots()) {
            REQUIRE(first_obstruction({grid, rules_of(world)}, point_of(from), point_of(to)).has_value() !=
                    reference::segment_is_free(world, from, to));
        }
    }
}

TEST_CASE("a route keeps only its turns, a turn back among them") {
    const Polyline route(std::array<Point, 7>{{{0, 0}, {1, 0}, {1, 0}, {3, 0}, {5, 2}, {4, 1}, {3, 0}}});
    CHECK(route.waypoints() == std::vector<Point>{{0, 0}, {3, 0}, {5, 2}, {3, 0}});
    CHECK(route.steps() == 7);
    CHECK(route.turns() == 2);
}

TEST_CASE("mazes and rooms are connected, and density is the share of walls") {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const int side = 3 + 7 * static_cast<int>(seed);
        CHECK(Regions({generate({MapKind::maze, side, 20, seed}), {}}).all().size() == 1);
        CHECK(Regions({generate({MapKind::rooms, 31, side, seed}), {}}).all().size() == 1);
    }
    for (const MapKind kind : {MapKind::caves, MapKind::random, MapKind::weighted}) {
        CHECK(generate({.kind = kind, .width = 100, .height = 100, .density = 0.3}).open_count() ==
              doctest::Approx(7000).epsilon(0.03));
    }
}

} // namespace gridpath::test
