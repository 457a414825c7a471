#include "grid/generators.hpp"
#include "grid/random_queries.hpp"
#include "solver/algorithms/auto/choice.hpp"
#include "support/worlds.hpp"

#include <doctest/doctest.h>

namespace gridpath::test {

TEST_CASE("auto's choice, as a table") {
    const Facts rooms{
        .open_cells = 2e5, .subgoals = 4e3, .can_label = true, .fields_affordable = 16, .jumps = Probe{500, 600, 300}};
    const Facts hills{.open_cells = 2e5, .is_weighted = true, .fields_affordable = 16, .steps = Probe{4e4, 5e4, 300}};
    const Facts noise{.open_cells = 2e5,
                      .subgoals = 9e4,
                      .fields_affordable = 16,
                      .jumps = Probe{2e4, 3e4, 300},
                      .steps = Probe{2e4, 3e4, 300}};
    const auto with = [](Facts facts, auto Facts::*member, auto value) {
        facts.*member = value;
        return facts;
    };
    const Facts rooms_with_graph = with(rooms, &Facts::graph, Facts::SubgoalGraph{2e4, 1'000'000});
    const Facts dissectable = with(hills, &Facts::can_dissect, true);
    const Facts planned = with(dissectable, &Facts::dissection, Facts::Dissection{2e8, 2e10, 5e4});
    struct Row {
        Facts facts;
        double queries;
        AlgorithmId algorithm;
        std::size_t fields;
    };
    const std::vector<Row> rows{{rooms, 100, AlgorithmId::jps, 0},
                                {rooms, 1e4, AlgorithmId::hub, 0},
                                {rooms_with_graph, 1e3, AlgorithmId::jps, 0},
                                {rooms_with_graph, 1e4, AlgorithmId::hub, 0},
                                {with(rooms, &Facts::graph, Facts::SubgoalGraph{2e4, 1000}), 1e6, AlgorithmId::jps, 0},
                                {with(rooms, &Facts::can_label, false), 1e6, AlgorithmId::jps, 0},
                                {hills, 16, AlgorithmId::astar, 0},
                                {hills, 100, AlgorithmId::landmarks, 8},
                                {hills, 1e4, AlgorithmId::landmarks, 16},
                                {with(hills, &Facts::fields_affordable, 7U), 1e4, AlgorithmId::landmarks, 4},
                                {with(hills, &Facts::fields_affordable, 0U), 1e4, AlgorithmId::astar, 0},
                                {with(hills, &Facts::fields_built, 8U), 100, AlgorithmId::landmarks, 8},
                                {dissectable, 100, AlgorithmId::landmarks, 8},
                                {dissectable, 1e3, AlgorithmId::hub, 0},
                                {planned, 500, AlgorithmId::landmarks, 16},
                                {planned, 1e4, AlgorithmId::hub, 0},
                                {noise, 50, AlgorithmId::astar, 0},
                                {noise, 1e4, AlgorithmId::landmarks, 16}};
    for (const Row& row : rows) {
        INFO("row ", &row - rows.data());
        const Choice choice = choose(with(row.facts, &Facts::queries, row.queries));
        CHECK(choice.algorithm == row.algorithm);
        CHECK(choice.landmark_fields == row.fields);
    }
    CHECK(!needs_step_probe(rooms));
    CHECK(needs_step_probe(hills));
    CHECK(needs_step_probe(noise));
}

TEST_CASE("auto moves up to an index only when that pays and fits, and its routes stay right") {
    const auto choice = [](const Recipe& recipe, std::size_t count, std::size_t budget) {
        const Map map({generate(recipe)});
        const std::vector<Query> queries = random_queries({map.data().grid, {}}, 64, 1);
        Pathfinder finder(map, {.memory_budget = budget});
        const std::vector<Route> before = Pathfinder(map, {.algorithm = AlgorithmId::dijkstra}).solve_all(queries);
        finder.solve(queries[0]);
        finder.expect(count, queries);
        for (std::size_t index = 0; index < queries.size(); ++index) {
            const Audit audit = finder.audit(queries[index], finder.solve(queries[index]).path);
            REQUIRE(!audit.fault);
            REQUIRE(audit.route.cost == before[index].cost);
        }
        CHECK(finder.index_bytes() <= budget);
        return std::string(finder.algorithm().name);
    };
    const Recipe maze{MapKind::maze, 200, 200};
    const Recipe hills{MapKind::weighted, 100, 100};
    CHECK(choice(maze, 1, 1 << 30) == "jps");
    CHECK(choice(maze, 100'000, 1 << 30) == "hub");
    CHECK(choice(maze, 100'000, 1 << 16) == "jps");
    CHECK(choice(hills, 1, 1 << 30) == "astar");
    CHECK(choice(hills, 100'000, 1 << 30) == "hub");
    CHECK(choice(hills, 100'000, 1 << 20) == "landmarks");
    CHECK(choice({MapKind::random, 100, 100}, 1, 1 << 30) == "astar");
    CHECK(choice(hills, 1000, 1 << 16) == "astar");
    CHECK_THROWS_AS(
        Pathfinder(Map({generate(maze)}), {.algorithm = AlgorithmId::hub, .memory_budget = 1 << 16}).prepare(), Error);
}

} // namespace gridpath::test
