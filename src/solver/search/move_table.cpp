#include "solver/search/move_table.hpp"

#include <cstdlib>

namespace gridpath {
namespace {

/// Reasons about the 3 x 3 cells around an open centre. A set of directions names the open ones.
class Neighbourhood {
public:
    explicit Neighbourhood(const Problem& problem) : rule_(problem.topology.square_rule()), prices_(problem.prices) {}

    [[nodiscard]] bool can_step(DirectionSet open, Point from, Point to) const {
        const auto is_open = [&](Point point) { return point == Point{} || (open & only(direction_of(point))) != 0; };
        return rule_.allows(from, to - from, is_open);
    }

    /// The cells by way of which `step` after `arrival` is beaten, without the centre, if walls allow. The cell
    /// that `arrival` came from stands for a single step.
    [[nodiscard]] std::vector<Point> shortcuts(Direction arrival, Direction step) const {
        const Point from = offset_of(opposite(arrival));
        const Point to = offset_of(step);
        const Cost through_centre = prices_.of(arrival) + prices_.of(step);
        std::vector<Point> found;
        for (const Direction side : all_directions) {
            const Point middle = offset_of(side);
            if (middle == to || !touching(from, middle) || !touching(middle, to)) {
                continue;
            }
            const Direction last = direction_of(to - middle);
            const Cost cost = (middle == from ? 0 : prices_.of(direction_of(middle - from))) + prices_.of(last);
            if (cost < through_centre || (cost == through_centre && ends_routes(last) && !ends_routes(step))) {
                found.push_back(middle);
            }
        }
        return found;
    }

private:
    static bool touching(Point a, Point b) { return std::abs(a.x - b.x) <= 1 && std::abs(a.y - b.y) <= 1; }

    /// Of two routes that cost the same, the one kept takes these steps last.
    [[nodiscard]] bool ends_routes(Direction step) const {
        return rule_.has_diagonals() ? !is_diagonal(step) : offset_of(step).x == 0;
    }

    SquareRule rule_;
    const Prices& prices_;
};

BigVector<DirectionSet> open_neighbours(const Grid& grid) {
    BigVector<DirectionSet> sets(grid.array_size());
    const std::uint8_t* __restrict open = grid.open_flags().data();
    DirectionSet* __restrict out = sets.data();
    std::array<std::ptrdiff_t, all_directions.size()> shifts{};
    std::ranges::transform(all_directions, shifts.begin(), [&](Direction direction) { return grid.shift(direction); });
    const std::ptrdiff_t last = grid.cell({grid.width() - 1, grid.height() - 1});
    for (std::ptrdiff_t cell = grid.cell({0, 0}); cell <= last; ++cell) {
        DirectionSet set = 0;
        for (std::size_t direction = shifts.size(); direction-- > 0;) {
            set = static_cast<DirectionSet>(set + set + open[cell + shifts[direction]]);
        }
        out[cell] = set;
    }
    return sets;
}

BigVector<DirectionSet> legal_steps(const Topology& topology, SearchDirection direction) {
    const Grid& grid = topology.grid();
    BigVector<DirectionSet> sets(grid.array_size());
    grid.for_each_point([&](Point point) {
        const DirectionSet exits = topology.exits(point);
        if (direction == SearchDirection::forward) {
            sets[grid.cell(point)] = exits;
            return;
        }
        for (const Direction step : all_directions) {
            if ((exits & only(step)) != 0) {
                sets[grid.cell(point + offset_of(step))] |= only(opposite(step));
            }
        }
    });
    return sets;
}

} // namespace

bool MoveTable::follow_edit(const Grid& grid, Point point) {
    if (holds_exits_) {
        return false;
    }
    for (const Direction step : all_directions) {
        DirectionSet& open = open_neighbours_[grid.cell(point - offset_of(step))];
        open = static_cast<DirectionSet>(grid.is_open(point) ? open | only(step) : open & ~only(step));
    }
    return true;
}

MoveTable::MoveTable(const Problem& problem, Pruning pruning, SearchDirection direction)
    : pruned_(pruning == Pruning::detours && !problem.grid.is_weighted() && problem.topology.is_plain()),
      has_diagonals_(problem.rules.moves == Moves::eight || problem.rules.hex != Hex::none),
      holds_exits_(problem.topology.has_own_exits()),
      open_neighbours_(holds_exits_ ? legal_steps(problem.topology, direction) : open_neighbours(problem.grid)) {
    const Neighbourhood around(problem);
    auto& legal = steps_[nowhere];
    for (std::size_t open = 0; open < legal.size(); ++open) {
        for (const Direction step : all_directions) {
            if (holds_exits_ ? (open & only(step)) != 0
                             : around.can_step(static_cast<DirectionSet>(open), {}, offset_of(step))) {
                legal[open] |= only(step);
            }
        }
    }
    steps_.fill(legal);
    if (!pruned_) {
        return;
    }
    for (const Direction arrival : all_directions) {
        const Point from = offset_of(opposite(arrival));
        for (const Direction step : all_directions) {
            const std::vector<Point> shortcuts = around.shortcuts(arrival, step);
            for (std::size_t index = 0; index < legal.size(); ++index) {
                const auto open = static_cast<DirectionSet>(index);
                const auto is_free = [&](Point middle) {
                    return around.can_step(open, from, middle) && around.can_step(open, middle, offset_of(step));
                };
                if ((legal[open] & only(step)) != 0 &&
                    (step == opposite(arrival) || std::ranges::any_of(shortcuts, is_free))) {
                    steps_[arrival][open] ^= only(step);
                }
            }
        }
    }
}

} // namespace gridpath
