#include "solver/algorithms/any_angle/theta.hpp"

#include "grid/sight.hpp"
#include "solver/search/grid_steps.hpp"
#include "solver/search/search.hpp"

namespace gridpath {
namespace {

/// Lengths are counted in these parts of a cell.
constexpr double parts_per_cell = 1 << 20;

Cost length_of(Point offset) {
    return static_cast<Cost>(parts_per_cell * std::sqrt(static_cast<double>(squared_length(offset))));
}

/// The expander that joins a neighbour straight to the expanded cell's parent when nothing is in the way.
struct Shortcuts {
    const Problem& problem;
    GridSteps steps;
    BigVector<Cell>& parents;

    using Vertex = Cell;

    [[nodiscard]] Point point_of(Cell cell) const { return steps.point_of(cell); }

    template <class Search> void operator()(Cell cell, Search& search) const {
        const Cell parent = parents[cell];
        const Point origin = point_of(parent);
        const Point behind = point_of(cell) - origin;
        for_each_bit(steps.steps_from(cell), [&](int index) {
            const auto step = static_cast<Direction>(index);
            const Cell next = steps.neighbour(cell, step);
            const Point ahead = behind + offset_of(step);
            const Cost shortcut = search.records().cost(parent) + length_of(ahead);
            if (!search.wants(next, shortcut)) {
                return;
            }
            const bool straight_on = is_grid_line(behind) && direction_of(behind) == step;
            if (straight_on || !first_obstruction(problem.topology, origin + ahead, origin)) {
                search.open(next, shortcut, step);
                parents[next] = parent;
            } else if (search.reach(next, search.records().cost(cell) + length_of(offset_of(step)), step)) {
                parents[next] = cell;
            }
        });
    }
};

class ThetaSolver final : public Solver {
public:
    ThetaSolver(const Problem& problem, const MoveTable& moves)
        : problem_(problem), moves_(moves), records_(problem.grid.array_size(), length_of({2, 0}) * max_cells),
          parents_(problem.grid.array_size()) {}

    Result solve(const Query& query) override { return to_any(query, query.start, Goals(problem_.grid, query.goals)); }

private:
    Result to_any(const Query& query, Point start, const Goals& goals) {
        const Grid& grid = problem_.grid;
        const double cell_cost = problem_.prices.shown(problem_.prices.straight);
        Search search(records_, frontier_, Shortcuts{problem_, {grid, problem_.prices, moves_}, parents_},
                      [&](Cell cell) { return goals.estimate(grid.point(cell), length_of); });
        search.report_to(query.observer, cell_cost / parts_per_cell);
        const Cell first = grid.cell(start);
        parents_[first] = first;
        search.open(first, 0, nowhere);
        const std::optional<Cell> goal = search.run([&](Cell cell) { return goals.contains(cell); });
        if (!goal) {
            return {.counts = search.counts()};
        }
        Polyline route;
        for (Cell cell = *goal; cell != first; cell = parents_[cell]) {
            route.extend_to(grid.point(cell));
        }
        route.extend_to(start);
        route.reverse();
        return {Status::found, route.length() * cell_cost, query.wants_path() ? route : Polyline(), search.counts()};
    }

    const Problem& problem_;
    const MoveTable& moves_;
    Records records_;
    BigVector<Cell> parents_;
    HeapFrontier frontier_{1, 1};
};

} // namespace

std::shared_ptr<Index> prepare_theta(const Problem& problem) {
    return make_index<ThetaSolver>(problem, std::make_shared<MoveTable>(problem, MoveTable::Pruning::none));
}

} // namespace gridpath
