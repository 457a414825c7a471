#include "grid/generators.hpp"
#include "grid/random_queries.hpp"
#include "solver/algorithms/dissection/plan.hpp"
#include "support/worlds.hpp"

#include <doctest/doctest.h>

namespace gridpath::test {
namespace {

/// A text map with `rare` symbols among plain floor and walls.
std::string scattered(Random& random, int width, int height, std::string_view rare) {
    std::string text;
    for (int y = 0; y < height; ++y, text += '\n') {
        for (int x = 0; x < width; ++x) {
            text += random.below(4) > 0 ? '.' : rare[random.below(static_cast<int>(rare.size()))];
        }
    }
    return text;
}

/// Every route of `hub` is legal, and costs what it says and what Dijkstra's does.
void require_as_dijkstra(Random& random, const Map& map, Options options) {
    options.algorithm = AlgorithmId::hub;
    Pathfinder hub(map, options);
    options.algorithm = AlgorithmId::dijkstra;
    Pathfinder dijkstra(map, options);
    for (int trial = 0; trial < 30; ++trial) {
        const Point start{random.below(map.width()), random.below(map.height())};
        const Point near = start + Point{random.between(-9, 9), random.between(-9, 9)};
        const Query query{start,
                          {trial % 2 == 0 ? near : Point{random.below(map.width()), random.below(map.height())}}};
        const Route route = hub.solve(query);
        const Route cheapest = dijkstra.solve(query);
        REQUIRE(route.status == cheapest.status);
        REQUIRE(route.cost == cheapest.cost);
        if (route.exists()) {
            const Audit audit = hub.audit(query, route.path);
            REQUIRE(!audit.fault);
            REQUIRE(same_cost(audit.route.cost, route.cost));
        }
    }
    REQUIRE(hub.index_bytes() <= options.memory_budget);
}

} // namespace

TEST_CASE_TEMPLATE("the loops for any processor give what those for this one do", Entry, std::uint16_t, std::uint32_t,
                   std::uint64_t) {
    Random random(4);
    constexpr std::size_t size = 15 * min_plus::lanes<Entry>;
    std::vector<Entry> pool(8 * size);
    std::ranges::generate(
        pool, [&] { return random.below(5) == 0 ? min_plus::infinity<Entry> : static_cast<Entry>(random.below(50)); });
    const auto results_of = [&](const min_plus::Kernels<Entry>& kernels) {
        std::vector<Entry> out(3 * size, 40);
        std::array<min_plus::Move<Entry>, 8> moves{};
        for (int index = 0; index < 8; ++index) {
            moves.at(index) = {&pool[2 * size + index], index - 4};
        }
        out.push_back(kernels.relax({out.data(), size}, &pool[size], moves) ? 1 : 0);
        kernels.fold({&out[size], size}, std::array<min_plus::Term<Entry>, 2>{{{pool.data(), 3}, {&pool[size], 7}}}, 0);
        kernels.lower_by_rows({&out[2 * size], 5}, {pool.data(), size}, &pool[size]);
        for (Entry sum = 1; sum < 100; ++sum) {
            out.push_back(static_cast<Entry>(kernels.find_middle({pool.data(), size}, &pool[size], sum)));
        }
        return out;
    };
    CHECK(results_of(min_plus::baseline_kernels<Entry>()) == results_of(min_plus::kernels<Entry>()));
}

TEST_CASE("hub agrees with the reference on maps of many tiles, under every rule") {
    Random random(1);
    for (int trial = 0; trial < trials(6); ++trial) {
        const World base =
            random_world(random, random.between(17, 70), random.between(1, 50), trial % 2 == 0 ? "..259" : "h.3");
        for (const World& world : under_every_rule(base)) {
            Pathfinder hub(map_of(world), options_of(world, AlgorithmId::hub));
            const Spot start = random_open_spot(random, world);
            const auto costs = reference::costs_from(world, start);
            for (int goal = 0; goal < 40; ++goal) {
                const Query query{point_of(start), {point_of(random_open_spot(random, world))}};
                INFO(describe(world));
                REQUIRE(flaw(world, query, hub.solve(query), least_cost(costs, query.goals)) == "");
            }
        }
    }
}

TEST_CASE("hub keeps to one-way cells, heights and hexagons") {
    Random random(2);
    const std::vector<std::pair<std::string_view, LoadOptions>> kinds{
        {"##<>^v7", {{"cell", "<=west"}, {"cell", ">=east"}, {"cell", "^=north"}, {"cell", "v=south"}}},
        {"#<>", {{"cell", "<=west"}, {"cell", ">=east"}, {"moves", "4"}}},
        {"##39", {{"hex", "odd-r"}}},
        {"#", {{"hex", "even-q"}}}};
    for (int trial = 0; trial < trials(24); ++trial) {
        const auto& [symbols, settings] = kinds[trial % kinds.size()];
        const Map map = parse(scattered(random, random.between(17, 80), random.between(17, 80), symbols), settings);
        require_as_dijkstra(random, map, map.options());
    }
    std::string heights = scattered(random, 60, 60, "2345");
    std::ranges::replace(heights, '.', '3');
    const Map map = parse(heights, {{"legend", "heights"}, {"max-climb", "1"}});
    require_as_dijkstra(random, map, map.options());
}

TEST_CASE("hub's entries are as wide as the costs need, and it stores fewer labels in less memory") {
    Random random(3);
    const Grid grid = generate({MapKind::weighted, 150, 110, 5});
    const std::vector<std::pair<StepCosts, std::size_t>> widths{
        {{10, 14}, 2}, {{1000, 1413}, 4}, {{700'000.01, 999'999.99}, 8}};
    for (const auto& [costs, entry_bytes] : widths) {
        Options options{.rules = {.costs = costs}};
        for (int depth = DissectionPlan({grid, options}).label_depth + 1; depth > 0;) {
            const DissectionPlan plan({grid, options});
            REQUIRE(plan.entry_bytes == entry_bytes);
            REQUIRE(plan.label_depth < std::exchange(depth, plan.label_depth));
            REQUIRE(plan.bytes() <= most_index_bytes_per_cell * grid.area());
            require_as_dijkstra(random, Map({grid}), options);
            options.memory_budget = plan.bytes() - 1;
            if (plan.bytes() - plan.label_entries * entry_bytes + 4 * plan.ring_entries * entry_bytes > plan.bytes()) {
                break; // building takes more than the labels do
            }
        }
    }
}

} // namespace gridpath::test
