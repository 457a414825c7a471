#pragma once

#include "solver/algorithms/dissection/min_plus.hpp"
#include "solver/algorithms/dissection/plan.hpp"
#include "solver/search/grid_steps.hpp"

namespace gridpath {

/// What a DissectionPlan describes. Going forward, a cell's row holds the costs from it; going backward, those to it.
template <class Entry> class DissectionTables {
public:
    /// Builds on all threads.
    DissectionTables(const Problem& problem, DissectionPlan plan);

    [[nodiscard]] std::size_t bytes() const { return plan_.bytes(); }
    [[nodiscard]] const DissectionPlan& plan() const { return plan_; }

    /// At the plan's prices.
    [[nodiscard]] GridSteps steps(SearchDirection direction) const {
        return {grid_, plan_.prices, moves_[static_cast<int>(direction)], direction};
    }

    /// The rows of a box follow each other.
    [[nodiscard]] const Entry* row(Boxes::Id id, SearchDirection direction, std::uint32_t on_front) const {
        return rows_.data() + place_of_row(id, direction, on_front);
    }

    /// These two are for a cell of a labelled separator.
    [[nodiscard]] std::span<const Entry> label(Point point, SearchDirection direction) const {
        const DissectionPlan::Stored place = plan_.labels[plan_.boxes.number_of(point)].label;
        return {labels_.data() + place.first_for(direction), place.size};
    }
    [[nodiscard]] std::span<const Entry> summary(Point point, SearchDirection direction) const {
        const DissectionPlan::Stored place = plan_.labels[plan_.boxes.number_of(point)].summary;
        return {summaries_.data() + place.first_for(direction), place.size};
    }

    /// By index_in_tree(), each cell's first step on a cheapest way through the tile to one cell of its ring.
    [[nodiscard]] const Direction* tree(Boxes::Id tile, std::uint32_t on_ring) const {
        return trees_.data() + plan_.places[tile].first + on_ring * tree_size(plan_.boxes[tile]);
    }

private:
    [[nodiscard]] std::size_t place_of_row(Boxes::Id id, SearchDirection direction, std::uint32_t on_front) const {
        const std::size_t index = static_cast<std::size_t>(direction) * plan_.boxes[id].front_size() + on_front;
        return plan_.places[id].first + index * plan_.places[id].row_size;
    }

    void fill_rows(ThreadPool& threads);
    void fill_labels(Boxes::Id id, SearchDirection direction);

    Grid grid_;
    DissectionPlan plan_;
    /// By SearchDirection.
    std::array<MoveTable, 2> moves_;
    BigVector<Direction> trees_;
    BigVector<Entry> rows_;
    BigVector<Entry> labels_;
    BigVector<Entry> summaries_;
};

} // namespace gridpath
