#pragma once

#include "solver/algorithms/dissection/query_end.hpp"

namespace gridpath {

/// Finds the cells of a cheapest route whose cost is known. Wherever the rows of two of its cells add up to the cost
/// between them, it crosses the separator; if they do nowhere, it stays in one half.
///
/// The legs take turns, so that the rows of many are on their way from memory at once.
template <class Entry> class Unpacker {
public:
    Unpacker(const Layout& layout, const DissectionTables<Entry>& tables, const QueryEnd<Entry>& start,
             const QueryEnd<Entry>& goal)
        : layout_(layout), tables_(tables), plan_(tables.plan()), boxes_(plan_.boxes),
          steps_(tables.steps(SearchDirection::forward)), start_(start), goal_(goal) {}

    void begin() {
        stops_.assign(1, {start_.point()});
        cells_.clear();
        tries_.clear();
    }

    /// Adds a leg that costs `cost` within the box `id`.
    void go_to(Point to, Entry cost, Boxes::Id id) {
        const auto last = static_cast<std::uint32_t>(stops_.size() - 1);
        if (stops_[last].point != to) {
            stops_[last].next = last + 1;
            stops_.push_back({to});
            add_leg(last, cost, id);
        }
    }

    Polyline finish() {
        for (std::size_t index = 0; index < tries_.size(); ++index) { // NOLINT(modernize-loop-convert): it grows
            const Try next = tries_[index];
            if (stops_[next.from].next != next.to || stops_[next.from].is_done) {
                continue; // the other half had the way
            }
            if (boxes_.is_tile(next.box)) {
                cross_tile(next);
            } else {
                split(next);
            }
        }
        TurningPoints route(start_.point(), cells_.size() + stops_.size());
        for (const Stop* stop = stops_.data(); stop->is_done; stop = &stops_[stop->next]) {
            for (std::uint32_t index = stop->first_cell; index < stop->end_cell; ++index) {
                route.go_to(cells_[index]);
            }
            route.go_to(stops_[stop->next].point);
        }
        return std::move(route).finish();
    }

private:
    /// A cell that is known to be on the route, and the leg from it to the next such.
    struct Stop {
        Point point;
        std::uint32_t next = 0;
        /// Then the leg's own cells are this range of `cells_`.
        bool is_done = false;
        std::uint32_t first_cell = 0;
        std::uint32_t end_cell = 0;
    };

    /// A box in which a leg may lie, with the rows of its two ends there.
    struct Try {
        std::uint32_t from;
        std::uint32_t to;
        Entry cost;
        Boxes::Id box;
        const Entry* from_row = nullptr;
        const Entry* to_row = nullptr;
    };

    void add_leg(std::uint32_t from, Entry cost, Boxes::Id id) {
        Stop& stop = stops_[from];
        const Point offset = stops_[stop.next].point - stop.point;
        if (squared_length(offset) <= 2) {
            const Direction step = direction_of(offset);
            const Cell cell = layout_.cell(stop.point);
            stop.is_done =
                (steps_.steps_from(cell) & only(step)) != 0 && steps_.cost_of(cell, step) == static_cast<Cost>(cost);
        }
        if (!stop.is_done) {
            add_try({from, stop.next, cost, id});
        }
    }

    void add_try(Try next) {
        const Box& box = boxes_[next.box];
        const Point from = stops_[next.from].point;
        const Point to = stops_[next.to].point;
        if (!boxes_.is_tile(next.box)) {
            next.from_row = row_of(from, next.box, start_, SearchDirection::forward);
            next.to_row = row_of(to, next.box, goal_, SearchDirection::backward);
            prefetch(next.from_row, box.separator.size);
            prefetch(next.to_row, box.separator.size);
        } else if (!box.has_inside(to)) {
            prefetch(tables_.tree(next.box, boxes_.index_on_ring(box, to)), tree_size(box));
        }
        tries_.push_back(next);
    }

    template <class Item> static void prefetch(const Item* items, std::size_t count) {
        __builtin_prefetch(items);
        __builtin_prefetch(items + count / 2);
        __builtin_prefetch(items + count - (count > 0 ? 1 : 0));
    }

    [[nodiscard]] const Entry* row_of(Point point, Boxes::Id id, const QueryEnd<Entry>& end,
                                      SearchDirection direction) const {
        const Box& box = boxes_[id];
        if (!box.has_inside(point) || box.beyond_cut(point) == 0) {
            return tables_.row(id, direction, boxes_.index_on_front(box, point));
        }
        const bool is_labelled = id < Boxes::first_at(plan_.label_depth);
        return (is_labelled ? tables_.label(point, direction).data() : end.label()) + plan_.places[id].in_label;
    }

    void split(const Try& leg) {
        const Box& box = boxes_[leg.box];
        const Point from = stops_[leg.from].point;
        const Point to = stops_[leg.to].point;
        const std::span<const Point> separator = boxes_.points(box.separator);
        const std::span<const Entry> from_row(leg.from_row, plan_.places[leg.box].row_size);
        if (const std::size_t middle = kernels_.find_middle(from_row, leg.to_row, leg.cost);
            middle < separator.size()) {
            const auto added = static_cast<std::uint32_t>(stops_.size());
            stops_.push_back({separator[middle], leg.to});
            stops_[leg.from].next = added;
            add_leg(leg.from, from_row[middle], leg.box);
            add_leg(added, leg.to_row[middle], leg.box);
            return;
        }
        if (std::max(box.beyond_cut(from), box.beyond_cut(to)) <= 0) {
            add_try({leg.from, leg.to, leg.cost, 2 * leg.box});
        }
        if (std::min(box.beyond_cut(from), box.beyond_cut(to)) >= 0) {
            add_try({leg.from, leg.to, leg.cost, 2 * leg.box + 1});
        }
    }

    void cross_tile(const Try& leg) {
        const Box& tile = boxes_[leg.box];
        Stop& stop = stops_[leg.from];
        const Point to = stops_[leg.to].point;
        stop.first_cell = static_cast<std::uint32_t>(cells_.size());
        const bool is_at_an_end = tile.has_inside(stop.point) || tile.has_inside(to);
        const Cost cost = is_at_an_end ? follow_flood(tile, stop.point, to) : follow_tree(leg.box, stop.point, to);
        stop.is_done = cost == static_cast<Cost>(leg.cost);
        stop.end_cell = stop.is_done ? static_cast<std::uint32_t>(cells_.size()) : stop.first_cell;
    }

    /// These two add the cells of the cheapest way within a tile, and return its cost.
    Cost follow_tree(Boxes::Id id, Point from, Point to) {
        const Box tile = boxes_[id];
        const Direction* tree = tables_.tree(id, boxes_.index_on_ring(tile, to));
        if (tree[index_in_tree(tile, from)] == nowhere) {
            return max_cost;
        }
        Cost cost = 0;
        for (Point here = from; here != to;) {
            const Direction step = tree[index_in_tree(tile, here)];
            cost += steps_.cost_of(layout_.cell(here), step);
            here = here + offset_of(step);
            cells_.push_back(here);
        }
        return cost;
    }

    /// Inside a tile lie only the query's own ends, whose floods know the way.
    Cost follow_flood(const Box& tile, Point from, Point to) {
        const bool is_from_start = tile.has_inside(from);
        const TileFlood<Entry>& flood = is_from_start ? start_.flood() : goal_.flood();
        const Point far_end = is_from_start ? to : from;
        if (flood.cost(far_end) < min_plus::infinity<Entry>) {
            const auto first = static_cast<std::ptrdiff_t>(cells_.size());
            flood.trace_back(far_end, cells_);
            if (is_from_start) {
                std::reverse(cells_.begin() + first, cells_.end());
            }
        }
        return static_cast<Cost>(flood.cost(far_end));
    }

    Layout layout_;
    const DissectionTables<Entry>& tables_;
    const DissectionPlan& plan_;
    const Boxes& boxes_;
    GridSteps steps_;
    const QueryEnd<Entry>& start_;
    const QueryEnd<Entry>& goal_;
    min_plus::Kernels<Entry> kernels_ = min_plus::kernels<Entry>();
    std::vector<Stop> stops_;
    std::vector<Try> tries_;
    std::vector<Point> cells_;
};

} // namespace gridpath
