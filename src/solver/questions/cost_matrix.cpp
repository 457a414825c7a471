#include "solver/questions/cost_matrix.hpp"

#include "solver/search/bucket_frontier.hpp"
#include "solver/search/search.hpp"

namespace gridpath {
namespace {

/// A dissection takes about as long to build as one spreading search for every so many cells of the map's side.
constexpr double side_per_spread = 5;
/// Up to here, jumping between all pairs is quicker than spreading.
constexpr std::size_t most_places_for_jumping = 64;

std::vector<double> by_pairs(Router& router, std::span<const Point> places) {
    std::vector<double> matrix(places.size() * places.size());
    router.problem().threads->for_each(places.size(), [&](std::size_t from, int worker) {
        for (std::size_t to = 0; to < places.size(); ++to) {
            const Result result =
                router.solve({.start = places[from], .goals = {places[to]}, .path = PathDetail::none}, worker);
            matrix[from * places.size() + to] = result.has_route() ? result.cost : HUGE_VAL;
        }
    });
    return matrix;
}

std::vector<double> by_spreading(const Problem& problem, std::span<const Point> places) {
    const Grid& grid = problem.grid;
    const MoveTable moves(problem, MoveTable::Pruning::detours);
    BigVector<std::uint8_t> is_place(grid.array_size());
    std::size_t distinct = 0;
    for (const Point place : places) {
        distinct += 1 - std::exchange(is_place[grid.cell(place)], 1);
    }
    std::vector<std::optional<Records>> records(problem.threads->size());
    std::vector<double> matrix(places.size() * places.size());
    problem.threads->for_each(places.size(), [&](std::size_t from, int worker) {
        if (!records[worker]) {
            records[worker].emplace(grid.array_size(), problem.prices.ceiling);
        }
        BucketFrontier frontier(step_bucket_width(problem.prices));
        Search search(*records[worker], frontier, GridSteps(grid, problem.prices, moves));
        search.open(grid.cell(places[from]), 0, nowhere);
        search.run(
            [left = distinct, flags = is_place.data()](Cell cell) mutable { return (left -= flags[cell]) == 0; });
        for (std::size_t to = 0; to < places.size(); ++to) {
            const Cell cell = grid.cell(places[to]);
            matrix[from * places.size() + to] =
                search.records().reached(cell) ? problem.prices.shown(search.records().cost(cell)) : HUGE_VAL;
        }
    });
    return matrix;
}

std::vector<double> by_fields(Router& router, std::span<const Point> places) {
    std::vector<double> matrix(places.size() * places.size());
    router.problem().threads->for_each(places.size(), [&](std::size_t from, int /*worker*/) {
        const std::shared_ptr<CostField> field = router.field(places.subspan(from, 1), SearchDirection::forward, {});
        for (std::size_t to = 0; to < places.size(); ++to) {
            matrix[from * places.size() + to] = field->reaches(places[to]) ? field->cost(places[to]) : HUGE_VAL;
        }
    });
    return matrix;
}

} // namespace

std::vector<double> cost_matrix(Router& router, std::span<const Point> places) {
    const Problem& problem = router.problem();
    router.prepare();
    const bool may_spread = router.is_exact() && !router.running().is_any_angle && problem.prices.turn == 0 &&
                            !problem.topology.has_doors();
    std::vector<Query> sample;
    for (std::size_t index = 0; index < std::min<std::size_t>(places.size(), 64); ++index) {
        sample.push_back({places[index * 7 % places.size()], {places[(index * 31 + 1) % places.size()]}});
    }
    const bool jumps = router.running().id == AlgorithmId::jps;
    const double side = std::sqrt(static_cast<double>(problem.grid.area()));
    if (!may_spread || jumps || static_cast<double>(places.size()) * side_per_spread > side) {
        router.expect(places.size() * places.size(), sample, IndexKinds::hub_alone);
    }
    if (std::vector<double> matrix = router.solver(0).cost_matrix(places); !matrix.empty()) {
        return matrix;
    }
    if (!may_spread || (jumps && places.size() <= most_places_for_jumping)) {
        return by_pairs(router, places);
    }
    return problem.topology.has_links() ? by_fields(router, places) : by_spreading(problem, places);
}

} // namespace gridpath
