#include "solver/search/linked_steps.hpp"

namespace gridpath {

LinkTable::LinkTable(const Problem& problem, SearchDirection direction) {
    const Grid& grid = problem.grid;
    for (const Link& link : problem.topology.links()) {
        Entry& entry =
            entries_.emplace_back(Entry{grid.cell(link.from), grid.cell(link.to), problem.prices.of(link, grid)});
        if (direction == SearchDirection::backward) {
            std::swap(entry.from, entry.to);
        }
        is_linked_.resize(grid.array_size());
        is_linked_[entry.from] = true;
    }
    std::ranges::stable_sort(entries_, {}, &Entry::from);
}

Polyline LinkedSteps::route_back(Cell cell, const Records::View& records) const {
    Polyline route;
    route.extend_to(point_of(cell));
    while (records.link(cell) != nowhere || origins_->contains(cell)) {
        if (records.link(cell) == nowhere) {
            cell = origins_->at(cell);
            route.jump_to(point_of(cell));
        } else {
            cell = steps_.neighbour(cell, opposite(records.link(cell)));
            route.extend_to(point_of(cell));
        }
    }
    return route;
}

} // namespace gridpath
