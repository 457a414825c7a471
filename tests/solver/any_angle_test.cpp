#include "grid/generators.hpp"
#include "grid/random_queries.hpp"
#include "support/plane_reference.hpp"
#include "support/worlds.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace gridpath::test {
namespace {

/// Of exact costs, under each corner rule in turn.
World plane_world(Random& random, int trial) {
    return under_every_rule(random_world(random, random.between(1, 11), random.between(1, 9)))[5 + trial % 3];
}

bool is_legal(const World& world, std::span<const Point> halves) {
    for (std::size_t leg = 1; leg < halves.size(); ++leg) {
        if (!reference::line_is_free(world, spot_of(halves[leg - 1]), spot_of(halves[leg])) ||
            (world.open_sides > 0 && reference::is_pinch(world, spot_of(halves[leg])))) {
            return false;
        }
    }
    return true;
}

double shortest(const reference::Plane& plane, const Query& query) {
    double so_far = 0;
    Point here = query.start;
    for (const Point via : query.via) {
        so_far += plane.distance(spot_of(std::exchange(here, via) * 2), spot_of(via * 2));
    }
    double least = HUGE_VAL;
    for (const Point goal : query.goals) {
        least = std::min(least, so_far + plane.distance(spot_of(here * 2), spot_of(goal * 2)));
    }
    return least;
}

} // namespace

TEST_CASE("anyangle matches a visibility graph over all corners, by search and by labels") {
    Random random(1);
    int labelled = 0;
    for (int trial = 0; trial < trials(150); ++trial) {
        const World world = plane_world(random, trial);
        const reference::Plane plane(world);
        const auto draw = [&] { return point_of(random_open_spot(random, world)); };
        std::vector<Query> queries;
        for (int index = 0; index < 12; ++index) {
            Query& query = queries.emplace_back(
                Query{draw(), std::vector<Point>(index % 4 == 3 ? 3 : 1), std::vector<Point>(index % 6 == 5 ? 2 : 0)});
            std::ranges::generate(query.goals, draw);
            std::ranges::generate(query.via, draw);
        }
        Pathfinder searching(map_of(world), options_of(world, AlgorithmId::anyangle));
        Pathfinder labelling(map_of(world), options_of(world, AlgorithmId::anyangle));
        labelling.expect(1'000'000, queries);
        labelled += labelling.index_bytes() > 0 ? 1 : 0;
        for (const Query& query : queries) {
            const double length = shortest(plane, query);
            for (Pathfinder* finder : {&searching, &labelling}) {
                INFO(query.start.x, ",", query.start.y, " to ", query.goals[0].x, ",", query.goals[0].y, "\n",
                     describe(world));
                const Route route = finder->solve(query);
                REQUIRE(route.exists() == std::isfinite(length));
                if (route.exists()) {
                    REQUIRE(std::abs(route.cost - length) < 1e-9);
                    REQUIRE(is_legal(world, halves_of(route.line)));
                    REQUIRE(same_cost(finder->audit_line(query, route.line).route.cost, route.cost));
                }
            }
        }
    }
    CHECK(labelled > trials(150) / 3);
}

TEST_CASE("a line's audit agrees with the reference") {
    Random random(2);
    int legal = 0;
    for (int trial = 0; trial < trials(300); ++trial) {
        const World world = plane_world(random, trial);
        Pathfinder finder(map_of(world), options_of(world, AlgorithmId::automatic));
        for (int line = 0; line < 40; ++line) {
            const auto draw = [&] { return point_of(random_open_spot(random, world)) * 2; };
            const auto off_centre = [&] { return draw() + Point{random.between(-1, 1), random.between(-1, 1)}; };
            const std::array halves{draw(), off_centre(), off_centre(), draw()};
            if (reference::is_pinch(world, spot_of(halves[1])) || reference::is_pinch(world, spot_of(halves[2]))) {
                continue; // it may touch one and turn back
            }
            const Query query{{halves[0].x / 2, halves[0].y / 2}, {{halves[3].x / 2, halves[3].y / 2}}};
            INFO(describe(world));
            REQUIRE(!finder.audit_line(query, positions_of(halves)).fault == is_legal(world, halves));
            legal += is_legal(world, halves) ? 1 : 0;
        }
    }
    CHECK(legal > trials(300));
}

TEST_CASE("a line may not slip between two walls by bending where they meet") {
    const Map map = parse(".#\n#.\n");
    const std::vector<Position> line{{0, 0}, {0, 0.5}, {0.5, 0.5}, {1, 0.5}, {1, 1}};
    CHECK(Pathfinder(map).audit_line({{0, 0}, {{1, 1}}}, line).fault.value().kind == FaultKind::corner);
    CHECK(!Pathfinder(map, {.rules = {.corners = CornerRule::squeeze}}).audit_line({{0, 0}, {{1, 1}}}, line).fault);
}

TEST_CASE("on larger maps anyangle's labels give the lengths that its search does, and theta's are no shorter") {
    for (int index = 0; index < 6; ++index) {
        const Grid grid = generate({std::array{MapKind::random, MapKind::caves, MapKind::rooms}[index % 3], 90, 70, 4});
        const Rules rules{.corners = index < 3 ? CornerRule::strict : CornerRule::squeeze};
        const std::vector<Query> queries = random_queries({grid, rules}, trials(120), 1);
        Pathfinder searching(Map({grid}), {.rules = rules, .algorithm = AlgorithmId::anyangle});
        Pathfinder labelling(Map({grid}), {.rules = rules, .algorithm = AlgorithmId::anyangle});
        Pathfinder theta(Map({grid}), {.rules = rules, .algorithm = AlgorithmId::theta});
        labelling.expect(1'000'000, queries);
        REQUIRE(labelling.index_bytes() > 0);
        for (const Query& query : queries) {
            const Route route = labelling.solve(query);
            REQUIRE(same_cost(route.cost, searching.solve(query).cost));
            REQUIRE(route.cost <= theta.solve(query).cost + 1e-9);
            REQUIRE(!labelling.audit_line(query, route.line).fault);
        }
    }
}

} // namespace gridpath::test
