#include "solver/levels/gates.hpp"

#include "grid/walkways.hpp"
#include "solver/algorithms/classic.hpp"

namespace gridpath {
namespace {

/// A wall has no height but a door has, so a diagonal past a shut door may be too steep where one past a wall is not.
void bar_steep_diagonals(const Topology& topology, Point door, Passages& passages) {
    for (const Direction side : straight_directions) {
        const Point from = topology.neighbour(door, side);
        for (const Direction step : std::span(all_directions).last(4)) {
            if (topology.grid().contains(from) && topology.objection(from, step, 0)) {
                passages.bar(from, {.leaving = only(step)});
            }
        }
    }
}

} // namespace

Problem with_doors_shut(Problem problem) {
    if (problem.topology.has_doors()) {
        BigVector<std::uint8_t> open = problem.grid.open_flags();
        Passages passages = problem.grid.passages();
        for (const auto& [door, keys] : passages.doors()) {
            open[problem.grid.cell(door)] = 0;
            if (passages.has_heights()) {
                bar_steep_diagonals(problem.topology, door, passages);
            }
        }
        passages.remove_doors();
        problem.grid = problem.grid.narrowed_to(std::move(open));
        problem.grid.set_passages(std::move(passages));
        problem.topology = Topology(problem.grid, problem.rules);
    }
    problem.prices.step_limit += max_cost - problem.prices.ceiling;
    problem.prices.ceiling = max_cost;
    return problem;
}

Gates::Gates(const Problem& problem, bool guided)
    : topology(problem.topology), shut(with_doors_shut(problem)), moves(shut, MoveTable::Pruning::detours), links(shut),
      legs(guided ? prepare_plain_astar(shut) : prepare_dijkstra(shut)) {
    for (const auto& [door, keys] : topology.passages().doors()) {
        moves.make_dead_end(shut.grid.cell(door));
    }
    for (const Point from : cells_by_doors(topology)) {
        for_each_bit(static_cast<unsigned>(topology.exits(from) & ~topology.exits(from, 0)), [&](int bit) {
            const auto step = static_cast<Direction>(bit);
            gates.push_back({from, from + offset_of(step), std::nullopt, step});
        });
    }
    std::ranges::copy_if(topology.links(), std::back_inserter(gates),
                         [&](const Link& link) { return !topology.allows(link, 0); });
}

} // namespace gridpath
