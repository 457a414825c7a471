#pragma once

#include "grid/bit_rows.hpp"
#include "grid/polyline.hpp"
#include "solver/search/move_table.hpp"
#include "solver/search/records.hpp"

namespace gridpath {

/// The expander for single steps between cells.
class GridSteps {
public:
    using Vertex = Cell;

    GridSteps(const Grid& grid, const Prices& prices, const MoveTable& moves,
              SearchDirection heading = SearchDirection::forward)
        : layout_(grid), moves_(&moves), weights_(grid.weights().view()), step_limit_(prices.step_limit),
          backward_(heading == SearchDirection::backward), pruned_(moves.is_pruned()),
          has_diagonals_(moves.has_diagonals()), looks_ahead_(grid.is_weighted() && grid.area() > cells_in_cache) {
        for (const Direction direction : all_directions) {
            shifts_[direction] = grid.shift(direction);
            prices_[direction] = prices.of(direction);
        }
    }

    [[nodiscard]] Point point_of(Cell cell) const { return layout_.point(cell); }
    [[nodiscard]] Cell neighbour(Cell cell, int step) const { return shifted(cell, shifts_[step]); }
    [[nodiscard]] DirectionSet steps_from(Cell cell) const { return moves_->steps_from(cell, nowhere); }

    [[nodiscard]] Cost cost_of(Cell cell, int step) const {
        return weights_.empty() ? prices_[step] : prices_[step] * weights_[backward_ ? cell : neighbour(cell, step)];
    }

    /// Throws if one more step could take `cost` past the ceiling.
    void require_room_after(Cost cost) const {
        if (cost > step_limit_) [[unlikely]] {
            refuse_cost_overflow();
        }
    }

    template <class Search> [[gnu::always_inline]] void operator()(Cell cell, Search& search) const {
        const Cost cost = search.records().cost(cell);
        unsigned steps = moves_->steps_from(cell, search.records().link(cell));
        if constexpr (requires { search.frontier().upcoming(); }) {
            if (looks_ahead_) {
                prefetch(Cell{search.frontier().upcoming()}, search.records());
            }
        }
        if (!pruned_) {
            require_room_after(cost);
            steps &= has_diagonals_ ? wanted_of_first<8>(cell, cost, search) : wanted_of_first<4>(cell, cost, search);
        }
        for (; steps != 0; steps &= steps - 1) {
            const int step = std::countr_zero(steps);
            search.reach(neighbour(cell, step), cost + cost_of(cell, step), static_cast<Direction>(step));
        }
    }

    /// Follows the links from `cell` back to where the search began.
    [[nodiscard]] Polyline route_back(Cell cell, const Records::View& records) const {
        Polyline route;
        for (route.extend_to(point_of(cell)); records.link(cell) != nowhere; route.extend_to(point_of(cell))) {
            for (const Direction link = records.link(cell); records.link(cell) == link;) {
                cell = shifted(cell, -shifts_[link]);
            }
        }
        return route;
    }

private:
    static constexpr std::size_t cells_in_cache = 1 << 19;

    /// Asking about all steps at once costs less than the branches that asking in turn would mispredict.
    template <int Count, class Search>
    [[nodiscard, gnu::always_inline]] unsigned wanted_of_first(Cell cell, Cost cost, const Search& search) const {
        unsigned wanted = 0;
#pragma GCC unroll 8
        for (int step = 0; step < Count; ++step) {
            wanted |= static_cast<unsigned>(search.wants(neighbour(cell, step), cost + cost_of(cell, step))) << step;
        }
        return wanted;
    }

    /// On weighted ground each cell popped lies far from the last, and would wait for six cache lines.
    [[gnu::always_inline]] void prefetch(Cell cell, const Records::View& records) const {
        cell = std::max(cell, layout_.cell({0, 0}));
        for (const Cell row : {neighbour(cell, north), cell, neighbour(cell, south)}) {
            records.prefetch(row);
            __builtin_prefetch(weights_.address(row));
        }
    }

    Layout layout_;
    const MoveTable* moves_;
    Weights::View weights_;
    Cost step_limit_;
    bool backward_;
    bool pruned_;
    bool has_diagonals_;
    bool looks_ahead_;
    std::array<int, all_directions.size()> shifts_{};
    std::array<Cost, all_directions.size()> prices_{};
};

/// The bucket width that suits searches by single steps.
inline Cost step_bucket_width(const Prices& prices) {
    return std::min(prices.straight, prices.diagonal) * prices.lightest / 64;
}

} // namespace gridpath
