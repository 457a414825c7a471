#pragma once

#include "solver/algorithms/dissection/plan.hpp"
#include "solver/search/grid_steps.hpp"

namespace gridpath {

/// The least costs between one end of a query and the cells of its tile, as far as the ring. On so few cells, rounds of
/// Bellman and Ford's algorithm over whole vectors take a tenth of the time of a search.
template <class Entry> class TileFlood {
public:
    TileFlood(const Layout& layout, const GridSteps& steps) : layout_(layout), steps_(steps) {}

    void run(const Box& tile, Point end) {
        tile_ = &tile;
        const std::size_t size = min_plus::rounded_up(tree_size(tile), min_plus::lanes<Entry>);
        costs_.assign(size + 2 * margin, min_plus::infinity<Entry>);
        costs_[place_of(end)] = 0;
        if (!tile.has_inside(end)) {
            return;
        }
        price_steps();
        next_costs_ = costs_;
        std::array<min_plus::Move<Entry>, all_directions.size()> moves{};
        for (const Direction step : all_directions) {
            moves[step] = {&step_costs_[step][margin], shift_of(step)};
        }
        while (kernels_.relax({&next_costs_[margin], size}, &costs_[margin], moves)) {
            std::swap(costs_, next_costs_);
        }
    }

    /// For a cell of the tile or its ring.
    [[nodiscard]] Entry cost(Point point) const { return costs_[place_of(point)]; }

    /// Adds the cells from one that was reached back to the end, both included.
    void trace_back(Point point, std::vector<Point>& cells) const {
        for (cells.push_back(point); cost(point) != 0; cells.push_back(point)) {
            const auto leads_here = [&](Direction step) {
                const std::size_t origin = place_of(point) - shift_of(step);
                return costs_[origin] + step_costs_[step][origin] == cost(point);
            };
            point = point - offset_of(*std::ranges::find_if(all_directions, leads_here));
        }
    }

private:
    static constexpr std::size_t longest_side = Boxes::longest_tile_side + 2;
    /// Before and after the cells, for steps that come from nowhere.
    static constexpr std::size_t margin = min_plus::rounded_up(longest_side + 1, min_plus::lanes<Entry>);
    static constexpr std::size_t most_places = longest_side * longest_side + min_plus::lanes<Entry> + 2 * margin;

    [[nodiscard]] std::size_t place_of(Point point) const { return margin + index_in_tree(*tile_, point); }
    [[nodiscard]] int shift_of(Direction step) const {
        return offset_of(step).y * (tile_->high.x - tile_->low.x + 1) + offset_of(step).x;
    }

    void price_steps() {
        for (std::array<Entry, most_places>& costs : step_costs_) {
            costs.fill(min_plus::infinity<Entry>);
        }
        const GridSteps steps = steps_;
        for (Point row = tile_->low + Point{1, 1}; row.y < tile_->high.y; ++row.y) {
            Cell cell = layout_.cell(row);
            const std::size_t end = place_of({tile_->high.x, row.y});
            for (std::size_t place = place_of(row); place < end; ++place, cell = shifted(cell, 1)) {
                const unsigned legal = steps.steps_from(cell);
#pragma GCC unroll 8
                for (int step = 0; step < 8; ++step) {
                    const Cost barred = static_cast<Cost>((legal >> step & 1) ^ 1) << 62;
                    const Cost cost = steps.cost_of(cell, step) | barred;
                    step_costs_[step][place] = min_plus::saturated<Entry>(cost);
                }
            }
        }
    }

    Layout layout_;
    GridSteps steps_;
    min_plus::Kernels<Entry> kernels_ = min_plus::kernels<Entry>();
    const Box* tile_ = nullptr;
    /// These three are by place_of().
    std::vector<Entry> costs_;
    std::vector<Entry> next_costs_;
    std::array<std::array<Entry, most_places>, all_directions.size()> step_costs_{};
};

} // namespace gridpath
