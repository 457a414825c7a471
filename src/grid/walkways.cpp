#include "grid/walkways.hpp"

#include <set>

namespace gridpath {

std::vector<Point> cells_by_doors(const Topology& topology) {
    std::set<Point> cells;
    for (const auto& [door, keys] : topology.passages().doors()) {
        cells.insert(door);
        for (const Direction step : all_directions) {
            if (topology.grid().contains(door + offset_of(step))) {
                cells.insert(door + offset_of(step));
            }
        }
    }
    return {cells.begin(), cells.end()};
}

Walkways::Walkways(Topology topology)
    : topology_(std::move(topology)), ways_(grid().array_size()), by_origin_(topology_.links()), by_end_(by_origin_) {
    for (const Direction step : all_directions) {
        shifts_[step] = grid().shift(step);
    }
    grid().for_each_point([&](Point point) { ways_[grid().cell(point)].exits = topology_.exits(point); });
    for (const Point point : cells_by_doors(topology_)) {
        ways_[grid().cell(point)].is_by_door = true;
    }
    for (const Link& link : by_origin_) {
        ways_[grid().cell(link.from)].is_linked = true;
        ways_[grid().cell(link.to)].is_linked = true;
    }
    std::ranges::stable_sort(by_end_, {}, &Link::to);
}

std::vector<Ends> Walkways::one_way_moves() const {
    std::set<std::pair<Point, Point>> linked;
    for (const Link& link : by_origin_) {
        linked.emplace(link.from, link.to);
    }
    std::vector<Ends> moves;
    for (const Link& link : by_origin_) {
        if (!linked.contains({link.to, link.from})) {
            moves.push_back({link.from, link.to});
        }
    }
    grid().for_each_point([&](Point point) {
        const Cell cell = grid().cell(point);
        for (const Direction step : all_directions) {
            const bool leads_out = (ways_[cell].exits & only(step)) != 0;
            if (leads_out && (ways_[shifted(cell, shifts_[step])].exits & only(opposite(step))) == 0) {
                moves.push_back({point, point + offset_of(step)});
            }
        }
    });
    return moves;
}

} // namespace gridpath
