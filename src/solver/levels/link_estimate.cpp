#include "solver/levels/link_estimate.hpp"

#include "solver/search/search.hpp"

namespace gridpath {
namespace {

/// Covers `points` with a few boxes that do not overlap, by halving the longest again and again.
std::vector<CellBox> boxes_around(std::vector<Point> points) {
    constexpr std::size_t most_boxes = 16;
    const auto box_of = [](std::span<const Point> part) {
        const auto [left, right] = std::ranges::minmax(part, {}, &Point::x);
        const auto [top, bottom] = std::ranges::minmax(part, {}, &Point::y);
        return CellBox{{left.x, top.y}, {right.x, bottom.y}};
    };
    std::vector<std::span<Point>> parts{points};
    std::vector<CellBox> boxes{box_of(points)};
    while (boxes.size() < most_boxes) {
        const auto longest =
            std::ranges::max_element(boxes, {}, [](const CellBox& box) { return squared_length(box.high - box.low); });
        const Point size = longest->high - longest->low;
        if (size == Point{}) {
            break;
        }
        const auto axis = size.x >= size.y ? &Point::x : &Point::y;
        const int middle = longest->low.*axis + size.*axis / 2;
        std::span<Point>& part = parts[longest - boxes.begin()];
        const std::span<Point> beyond(
            std::partition(part.begin(), part.end(), [&](Point point) { return point.*axis <= middle; }), part.end());
        part = part.first(part.size() - beyond.size());
        *longest = box_of(part);
        parts.push_back(beyond);
        boxes.push_back(box_of(beyond));
    }
    return boxes;
}

} // namespace

LinkEstimate::LinkEstimate(const Problem& problem, HeuristicKind kind)
    : heuristic_(kind, problem.rules, problem.prices) {
    const Grid& grid = problem.grid;
    const Wrap wrap = problem.rules.wrap;
    constexpr int never = 1 << 30;
    period_ = {wraps_in_x(wrap) ? grid.width() : never, wraps_in_y(wrap) ? grid.height() : never};
    if (wrap == Wrap::none) {
        Grid walls_alone = grid;
        walls_alone.set_passages(Passages(grid));
        areas_.emplace(Topology(walls_alone, {.corners = CornerRule::squeeze}));
    }
    arrivals_.resize(areas_ ? areas_->all().size() : 1);

    std::map<std::size_t, std::vector<Link>> by_area;
    for (const Link& link : problem.topology.links()) {
        if (link.step == nowhere) { // the distance allows for the steps across an edge
            by_area[area_of(link.from)].push_back(link);
        }
    }
    for (const auto& [area, links] : by_area) {
        std::vector<Point> origins(links.size());
        std::ranges::transform(links, origins.begin(), &Link::from);
        for (const CellBox& box : boxes_around(std::move(origins))) {
            for (const Link& link : links) {
                if (link.from.x >= box.low.x && link.from.x <= box.high.x && link.from.y >= box.low.y &&
                    link.from.y <= box.high.y) {
                    arrivals_[area_of(link.to)].push_back(
                        {static_cast<std::uint32_t>(entrances_.size()), link.to, problem.prices.of(link, grid)});
                }
            }
            entrances_.push_back(box);
            entrance_areas_.push_back(area);
        }
    }
}

Cost LinkEstimate::distance(Point point, const CellBox& box) const {
    const auto gap = [&](int Point::*axis) {
        const int direct = std::max({box.low.*axis - point.*axis, point.*axis - box.high.*axis, 0});
        return std::min(direct, period_.*axis - (box.high.*axis - box.low.*axis) - direct);
    };
    return heuristic_({gap(&Point::x), gap(&Point::y)});
}

Cost LinkEstimate::least(Point point, std::span<const Target> targets) const {
    Cost cost = max_cost;
    for (const Target& target : targets) {
        cost = std::min(cost, distance(point, target.box) + target.rest);
    }
    return cost;
}

LinkEstimate::Targets LinkEstimate::targets_for(std::span<const Point> goals) const {
    Targets targets(arrivals_.size());
    const auto add_target = [&](std::size_t area, const Target& target, auto& search) {
        targets[area].push_back(target);
        for (const Arrival& arrival : arrivals_[area]) {
            search.reach(arrival.entrance, std::min(arrival.cost + least(arrival.to, {&target, 1}), max_cost));
        }
    };
    Records records(entrances_.size(), max_cost);
    HeapFrontier frontier(1, 0);
    Search search(records, frontier, [&](Node entrance, auto& running) {
        add_target(entrance_areas_[entrance], {entrances_[entrance], running.records().cost(entrance)}, running);
    });
    std::map<std::size_t, std::vector<Point>> by_area;
    for (const Point goal : goals) {
        by_area[area_of(goal)].push_back(goal);
    }
    for (const auto& [area, points] : by_area) {
        for (const CellBox& box : boxes_around(points)) {
            add_target(area, {box, 0}, search);
        }
    }
    search.exhaust();
    return targets;
}

} // namespace gridpath
