#pragma once

#include "solver/search/grid_steps.hpp"

#include "base/sorted.hpp"

#include <unordered_map>

namespace gridpath {

/// The links that lead a search out of each cell, with their costs.
class LinkTable {
public:
    struct Entry {
        Cell from;
        Cell to;
        Cost cost;
    };

    explicit LinkTable(const Problem& problem, SearchDirection direction = SearchDirection::forward);

    [[nodiscard]] std::span<const Entry> from(Cell cell) const {
        if (is_linked_.empty() || !is_linked_[cell]) {
            return {};
        }
        return items_with(entries_, cell, &Entry::from);
    }

private:
    std::vector<Entry> entries_;
    std::vector<bool> is_linked_;
};

/// For each cell that a search reached by a link: where that began. Such a cell's record has no Direction.
using LinkOrigins = std::unordered_map<Cell, Cell>;

/// The expander for single steps and links.
class LinkedSteps {
public:
    using Vertex = Cell;

    /// `links` and `origins` must outlive this.
    LinkedSteps(const GridSteps& steps, const LinkTable& links, LinkOrigins& origins)
        : steps_(steps), links_(&links), origins_(&origins) {}

    [[nodiscard]] Point point_of(Cell cell) const { return steps_.point_of(cell); }

    template <class Search> [[gnu::always_inline]] void operator()(Cell cell, Search& search) const {
        steps_(cell, search);
        for (const LinkTable::Entry& link : links_->from(cell)) {
            if (search.reach(link.to, search.records().cost(cell) + link.cost)) {
                (*origins_)[link.to] = cell;
            }
        }
    }

    /// From `cell` back to where the search began.
    [[nodiscard]] Polyline route_back(Cell cell, const Records::View& records) const;

private:
    GridSteps steps_;
    const LinkTable* links_;
    LinkOrigins* origins_;
};

} // namespace gridpath
