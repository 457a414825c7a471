#include "base/thread_pool.hpp"
#include "solver/questions/audit.hpp"
#include "solver/questions/cost_field.hpp"
#include "solver/questions/diagnosis.hpp"
#include "solver/search/bucket_frontier.hpp"
#include "support/worlds.hpp"

#include <doctest/doctest.h>

#include <set>

namespace gridpath::test {

TEST_CASE("the bucket frontier gives the least first, whatever its width and the rises") {
    Random random(1);
    for (const Cost width : {1, 16, 5000}) {
        BucketFrontier frontier(width);
        for (const int most_rise : {3, 300, 1'000'000, 1'000'000'000}) {
            frontier.clear();
            std::vector<Cost> keys;
            std::multiset<Cost> waiting;
            for (Cost last = 0; keys.size() < 5000; waiting.erase(waiting.begin())) {
                for (int count = random.between(waiting.empty() ? 1 : 0, 3); count > 0; --count) {
                    keys.push_back(last + random.below(most_rise));
                    frontier.push(static_cast<Node>(keys.size() - 1), keys.back(), 0);
                    waiting.insert(keys.back());
                }
                last = keys[frontier.pop()];
                REQUIRE(last == *waiting.begin());
            }
        }
    }
}

TEST_CASE("records forget each search, also when their origin wraps") {
    Records records(2, max_cost);
    for (int search = 0; search < 12; ++search) {
        const Records::View view = records.fresh();
        REQUIRE((!view.reached(0) && !view.closed(0) && view.improves(0, max_cost)));
        view.open(0, 0, nowhere);
        REQUIRE((view.close(0) && !view.close(0) && view.cost(0) == 0));
    }
}

TEST_CASE("a field has the reference's costs, and its arrows lead home at that cost") {
    Random random(2);
    for (int trial = 0; trial < 8; ++trial) {
        for (const World& world : under_every_rule(random_world(random, 11, 9, trial % 2 == 0 ? "." : "h.259"))) {
            const Grid grid = grid_of(world);
            const Problem problem(grid, {rules_of(world)});
            const std::array starts{point_of(random_open_spot(random, world)),
                                    point_of(random_open_spot(random, world))};
            const double limit = trial < 4 ? 1e9 : 4 * world.straight;
            const CostField field(problem, MoveTable(problem, MoveTable::Pruning::detours), starts,
                                  SearchDirection::forward, limit);
            auto costs = reference::costs_from(world, spot_of(starts[0]));
            for (const auto& [spot, cost] : reference::costs_from(world, spot_of(starts[1]))) {
                costs[spot] = costs.contains(spot) ? std::min(costs[spot], cost) : cost;
            }
            for (const Spot& spot : world.open_spots()) {
                REQUIRE(field.reaches(point_of(spot)) == (costs.contains(spot) && costs[spot] <= limit));
                if (!field.reaches(point_of(spot))) {
                    continue;
                }
                std::vector<Spot> way{spot};
                for (Point at = point_of(spot); field.toward_start(at) != nowhere;
                     way.insert(way.begin(), spot_of(at))) {
                    at = at + offset_of(field.toward_start(at));
                }
                REQUIRE(field.cost(point_of(spot)) == doctest::Approx(costs[spot]));
                REQUIRE(reference::path_cost(world, way).value() == doctest::Approx(costs[spot]));
            }
        }
    }
}

TEST_CASE("the walls that a diagnosis marks join the ends, and no fewer would") {
    Random random(3);
    for (int trial = 0, judged = 0; judged < 60; ++trial) {
        World world = random_world(random, 7, 6);
        world.open_sides = trial % 3;
        world.rows[3].assign(7, '#');
        world.rows[0][0] = world.rows[5][6] = '.';
        const auto joined_without = [&](const std::vector<Point>& walls) {
            World breached = world;
            std::ranges::for_each(walls, [&](Point wall) { breached.rows[wall.y][wall.x] = '.'; });
            return reference::costs_from(breached, {0, 0}).contains({6, 5});
        };
        const Grid grid = grid_of(world);
        const Point goal{6, 5};
        const std::vector<Point> walls_to_remove =
            diagnose(grid, {}, {grid, {rules_of(world)}}, {{0, 0}, {goal}}).value().walls_to_remove;
        INFO(describe(world));
        REQUIRE(joined_without(walls_to_remove));
        for (int x = 0; x < 7 && walls_to_remove.size() > 1; ++x) {
            REQUIRE(!joined_without({{x, 3}}));
            grid.for_each_point([&](Point other) {
                REQUIRE((walls_to_remove.size() == 2 || !joined_without({{x, 3}, other})));
            });
        }
        judged += walls_to_remove.size() > 1 ? 1 : 0;
    }
}

TEST_CASE("an audit agrees with the reference on random walks") {
    Random random(4);
    for (int trial = 0; trial < 20; ++trial) {
        World base = random_world(random, 8, 8, "..h4");
        base.turn = trial % 2 * 3;
        for (const World& world : under_every_rule(base)) {
            const Grid grid = grid_of(world);
            std::vector<Point> walk{point_of(random_open_spot(random, world))};
            std::vector<Spot> spots{spot_of(walk[0])};
            while (walk.size() < 6 && reference::path_cost(world, spots)) {
                walk.push_back(walk.back() + offset_of(all_directions[random.below(8)]));
                spots.push_back(spot_of(walk.back()));
            }
            const Audit result = audit({grid, {rules_of(world)}}, {walk.front(), {walk.back()}}, walk);
            if (const std::optional<double> cost = reference::path_cost(world, spots)) {
                REQUIRE((!result.fault && result.route.cost == doctest::Approx(*cost)));
            } else {
                REQUIRE(result.fault.value().step == walk.size() - 1);
            }
        }
    }
}

TEST_CASE("parallel work is consumed in order, and a failure on either side stops it") {
    ThreadPool threads(4);
    std::vector<std::size_t> seen;
    const auto identity = [](std::size_t index, int /*worker*/) { return index; };
    threads.in_order(3000, identity, [&](std::size_t value) { seen.push_back(value); });
    CHECK((seen.size() == 3000 && std::ranges::is_sorted(seen)));
    const auto fail_at_7 = [](std::size_t index, int /*worker*/ = 0) {
        return index == 7 ? throw InputError("seven") : index;
    };
    CHECK_THROWS_WITH(threads.in_order(3000, fail_at_7, [](std::size_t /*value*/) {}), "seven");
    CHECK_THROWS_WITH(threads.in_order(3000, identity, fail_at_7), "seven");
}

} // namespace gridpath::test
