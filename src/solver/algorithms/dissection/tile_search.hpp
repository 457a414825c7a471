#pragma once

#include "solver/algorithms/dissection/min_plus.hpp"
#include "solver/algorithms/dissection/plan.hpp"
#include "solver/search/grid_steps.hpp"

namespace gridpath {

/// Finds the cheapest ways through a tile to all cells of its ring at once, by Bellman and Ford's algorithm on rows.
template <class Entry> class TileSearch {
public:
    TileSearch(const Grid& grid, const Boxes& boxes, const GridSteps& steps)
        : grid_(&grid), boxes_(&boxes), steps_(steps) {}

    /// Writes the costs between the ring's cells, and a tree for each.
    void run(const Box& tile, Entry* ring_matrix, Direction* trees) {
        if (tile.ring_size == 0) {
            return;
        }
        gather(tile);
        // Sweeps go to and fro, so that costs travel far in each whichever way they flow.
        while (sweep()) {
            std::ranges::reverse(inside_);
        }
        for (const Origin& origin : inside_) {
            write_steps(tile, origin, row_of(origin.place), trees);
        }
        std::array<Entry, longest_row> row{};
        for (std::size_t index = 0; index < ring_.size(); ++index) {
            std::copy_n(row_of(ring_[index].place), row_size_, row.data());
            kernels_.fold({row.data(), row_size_}, ring_[index].terms(), 0);
            write_steps(tile, ring_[index], row.data(), trees);
            std::copy_n(row.data(), ring_.size(), ring_matrix + index * ring_.size());
        }
    }

private:
    static constexpr std::size_t longest_row =
        min_plus::rounded_up(4 * Boxes::longest_tile_side + 4, min_plus::lanes<Entry>);

    /// An open cell, and its steps to others of the tile and its ring.
    struct Origin {
        std::size_t place = 0;
        std::size_t step_count = 0;
        std::array<min_plus::Term<Entry>, all_directions.size()> all_terms{};
        std::array<Direction, all_directions.size()> steps{};

        [[nodiscard]] std::span<const min_plus::Term<Entry>> terms() const { return {all_terms.data(), step_count}; }
    };

    /// From a cell to each cell of the ring. A way that reaches the ring ends there.
    Entry* row_of(std::size_t place) { return rows_.data() + place * row_size_; }

    void gather(const Box& tile) {
        row_size_ = min_plus::rounded_up(tile.ring_size, min_plus::lanes<Entry>);
        rows_.assign(tree_size(tile) * row_size_, min_plus::infinity<Entry>);
        inside_.clear();
        ring_.clear();
        for (int y = tile.low.y + 1; y < tile.high.y; ++y) {
            for (int x = tile.low.x + 1; x < tile.high.x; ++x) {
                if (grid_->is_open(Point{x, y})) {
                    describe(tile, {x, y}, inside_.emplace_back());
                }
            }
        }
        boxes_->for_each_on_ring(tile, [&](std::uint32_t index, Point point) {
            describe(tile, point, ring_.emplace_back());
            row_of(index_in_tree(tile, point))[index] = 0;
        });
    }

    void describe(const Box& tile, Point point, Origin& origin) {
        const Cell cell = grid_->cell(point);
        origin.place = index_in_tree(tile, point);
        for_each_bit(steps_.steps_from(cell), [&](int index) {
            const auto step = static_cast<Direction>(index);
            const Point next = point + offset_of(step);
            if (next.x >= tile.low.x && next.x <= tile.high.x && next.y >= tile.low.y && next.y <= tile.high.y) {
                origin.steps[origin.step_count] = step;
                origin.all_terms[origin.step_count++] = {row_of(index_in_tree(tile, next)),
                                                         min_plus::saturated<Entry>(steps_.cost_of(cell, step))};
            }
        });
    }

    /// True if it lowered any cost.
    bool sweep() {
        before_ = rows_;
        for (const Origin& origin : inside_) {
            kernels_.fold({row_of(origin.place), row_size_}, origin.terms(), 0);
        }
        return rows_ != before_;
    }

    void write_steps(const Box& tile, const Origin& origin, const Entry* row, Direction* trees) const {
        std::array<Entry, longest_row> steps{};
        steps.fill(nowhere);
        const std::size_t size = row_size_;
        for (std::size_t index = origin.step_count; index-- > 0;) { // straight steps win ties
            const auto [next, cost] = origin.all_terms[index];
            const Entry step = origin.steps[index];
            for (std::size_t target = 0; target < size; ++target) {
                steps[target] = static_cast<Entry>(next[target] + cost) == row[target] ? step : steps[target];
            }
        }
        const std::size_t stride = tree_size(tile);
        Direction* out = trees + origin.place;
        for (std::size_t target = 0, count = tile.ring_size; target < count; ++target, out += stride) {
            *out = row[target] < min_plus::infinity<Entry> ? static_cast<Direction>(steps[target]) : nowhere;
        }
    }

    const Grid* grid_;
    const Boxes* boxes_;
    GridSteps steps_;
    min_plus::Kernels<Entry> kernels_ = min_plus::kernels<Entry>();
    std::size_t row_size_ = 0;
    /// By index_in_tree().
    std::vector<Entry> rows_;
    std::vector<Entry> before_;
    std::vector<Origin> inside_;
    std::vector<Origin> ring_;
};

} // namespace gridpath
