#pragma once

#include "solver/algorithms/dissection/tables.hpp"
#include "solver/algorithms/dissection/tile_flood.hpp"

namespace gridpath {

/// Works out the label of the start or the goal of a query, as far as the query needs it.
template <class Entry> class QueryEnd {
public:
    QueryEnd(const Problem& problem, const DissectionTables<Entry>& tables, SearchDirection direction)
        : tables_(tables), plan_(tables.plan()), direction_(direction), flood_(problem.grid, tables.steps(direction)),
          label_(plan_.longest_label) {}

    /// Begins on `point`, with its rows in the boxes that have no labels.
    void climb(Point point) {
        const Boxes& boxes = plan_.boxes;
        point_ = point;
        tile_ = top_ = boxes.tile_of(point);
        flood_.run(boxes[tile_], point);
        ring_costs_.resize(boxes[tile_].ring_size);
        boxes.for_each_on_ring(boxes[tile_],
                               [&](std::uint32_t index, Point exit) { ring_costs_[index] = flood_.cost(exit); });
        std::fill_n(label_.begin(), plan_.places[tile_].in_label, min_plus::infinity<Entry>);
        for (; top_ >= Boxes::first_at(plan_.label_depth + 1); top_ /= 2) {
            leave_half();
        }
    }

    /// Works out the summary of its label's first `size` entries, which lie in labelled boxes.
    void summarize(std::size_t size) {
        exits_on_ring_.clear();
        labels_.clear();
        summaries_.clear();
        plan_.boxes.for_each_on_ring(plan_.boxes[top_], [&](std::uint32_t index, Point exit) {
            if (const Entry cost = ring_costs_[index]; cost < min_plus::infinity<Entry>) {
                exits_on_ring_.emplace_back(exit, cost);
                labels_.add(cost, tables_.label(exit, direction_));
                summaries_.add(cost, tables_.summary(exit, direction_));
            }
        });
        summary_.assign(plan_.summary_size(size), min_plus::infinity<Entry>);
        summaries_.fold_into(summary_);
    }

    /// After summarize(), works out these entries of its label.
    void fold(std::size_t first, std::size_t end) { labels_.fold_into({label_.data(), end}, first); }

    /// The cell of top()'s ring by which an entry of fold() came about, and the cost as far as that cell.
    [[nodiscard]] std::pair<Point, Entry> exit_toward(std::size_t entry) const {
        return exits_on_ring_[labels_.source_of(label_[entry], entry)];
    }

    [[nodiscard]] Point point() const { return point_; }
    [[nodiscard]] Boxes::Id tile() const { return tile_; }
    /// The largest box around it that has no labels.
    [[nodiscard]] Boxes::Id top() const { return top_; }
    [[nodiscard]] const TileFlood<Entry>& flood() const { return flood_; }
    [[nodiscard]] const Entry* label() const { return label_.data(); }
    [[nodiscard]] const std::vector<Entry>& summary() const { return summary_; }

private:
    /// Goes from the ring of `top_` to that of the box which it is half of.
    void leave_half() {
        const Boxes::Id id = top_ / 2;
        const Box& box = plan_.boxes[id];
        const std::span<Entry> own(label_.data() + plan_.places[id].in_label, plan_.places[id].row_size);
        outer_costs_.assign(box.ring_size, min_plus::infinity<Entry>);
        plan_.boxes.for_each_on_ring(plan_.boxes[top_], [&](std::uint32_t index, Point point) {
            const std::uint32_t on_front = plan_.boxes.index_on_front(box, point);
            if (on_front < box.separator.size) {
                folder_.add(ring_costs_[index], tables_.row(id, direction_, on_front));
            } else {
                outer_costs_[on_front - box.separator.size] = ring_costs_[index];
            }
        });
        folder_.fold_into(own);
        kernels_.lower_by_rows(outer_costs_, own, tables_.row(id, reversed(direction_), box.separator.size));
        std::swap(ring_costs_, outer_costs_);
    }

    const DissectionTables<Entry>& tables_;
    const DissectionPlan& plan_;
    SearchDirection direction_;
    TileFlood<Entry> flood_;
    min_plus::Kernels<Entry> kernels_ = min_plus::kernels<Entry>();
    min_plus::Folder<Entry> folder_;

    Point point_;
    Boxes::Id tile_ = 0;
    Boxes::Id top_ = 0;
    std::vector<Entry> label_;
    /// Within `top_`, to or from each cell of its ring.
    std::vector<Entry> ring_costs_;
    std::vector<Entry> outer_costs_;
    /// The cells of that ring which it can reach, and their labels.
    std::vector<std::pair<Point, Entry>> exits_on_ring_;
    min_plus::RaggedTerms<Entry> labels_;
    min_plus::RaggedTerms<Entry> summaries_;
    std::vector<Entry> summary_;
};

} // namespace gridpath
