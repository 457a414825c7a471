#include "solver/algorithms/any_angle/corner_search.hpp"

#include "solver/algorithms/any_angle/lengths.hpp"
#include "solver/search/search.hpp"

namespace gridpath {

struct CornerSearch::Expander {
    CornerSearch& owner;

    /// The cell across the corner from its wall.
    [[nodiscard]] Point point_of(Node corner) const {
        const Point halves = owner.portals_.corners()[corner] - owner.portals_.bends()[corner].wall;
        return {halves.x / 2, halves.y / 2};
    }

    template <class Search> void operator()(Node corner, Search& search) const {
        const std::vector<Point>& points = owner.portals_.corners();
        const Node parent = owner.parents_[corner];
        const Point arrival = points[corner] - (parent == Portals::no_corner ? owner.start_ : points[parent]);
        const Bend bend = owner.portals_.bends()[corner];
        const Cost cost = search.records().cost(corner);
        for (const Edge& edge : owner.edges_of(corner, bend.heads_down(arrival))) {
            const bool is_taut = bend.turns_toward_wall(arrival, edge.offset);
            if ((static_cast<int>(is_taut) & static_cast<int>(search.wants(edge.to, cost + edge.cost))) != 0) {
                search.open(edge.to, cost + edge.cost, nowhere);
                owner.parents_[edge.to] = corner;
            }
        }
    }
};

CornerSearch::CornerSearch(const Problem& problem, const Portals& portals)
    : problem_(problem), portals_(portals), sweep_(portals),
      records_(portals.corners().size(), longest_line(problem.grid)), frontier_(parts_per_half / 2),
      parents_(portals.corners().size()), exits_(parents_.size()), ranges_(2 * parents_.size()), edges_(1) {
    constexpr std::size_t many_edges_a_corner = 128;
    edges_.reserve(
        std::min(most_remembered, many_edges_a_corner * parents_.size())); // it costs nothing until it is used
}

std::span<const CornerSearch::Edge> CornerSearch::edges_of(Node corner, bool is_down) {
    const Range& range = ranges_[2 * std::size_t{corner} + (is_down ? 1 : 0)];
    if (range.end == 0) {
        sweep(corner, is_down);
    }
    return {edges_.data() + range.first, edges_.data() + range.end};
}

void CornerSearch::forget_sweeps() {
    std::ranges::fill(ranges_, Range{});
    edges_.resize(1);
}

void CornerSearch::sweep(Node corner, bool is_down) {

    if (edges_.size() > most_remembered) {
        forget_sweeps();
    }
    found_.clear();
    sweep_.from_corner(corner, is_down, found_);
    const bool is_rightward = portals_.bends()[corner].heads_down({1, 0}) == is_down;
    if (const Node next = portals_.next_along_row(corner, is_rightward); next != Portals::no_corner) {
        found_.push_back(next);
    }
    const auto first = static_cast<std::uint32_t>(edges_.size());
    for (const Node next : found_) {
        const Point offset = portals_.corners()[next] - portals_.corners()[corner];
        edges_.push_back({leg_length(offset), offset, next});
    }
    ranges_[2 * std::size_t{corner} + (is_down ? 1 : 0)] = {first, static_cast<std::uint32_t>(edges_.size())};
}

const Entrance* CornerSearch::run(const Query& query, std::span<const Entrance> starts, std::span<const Entrance> goals,
                                  Cost to_beat, SearchCounts& counts) {
    for (; !exit_corners_.empty(); exit_corners_.pop_back()) {
        exits_[exit_corners_.back()] = nullptr;
    }
    for (const Entrance& entrance : goals) {
        exit_corners_.push_back(entrance.corner);
        const Entrance*& exit = exits_[entrance.corner];
        exit = exit == nullptr || entrance.cost < exit->cost ? &entrance : exit;
    }
    const Goals boxes(problem_.grid, query.goals);
    const auto estimate = [&boxes, points = portals_.corners().data()](Node corner) {
        return boxes.estimate<2>(points[corner], least_length);
    };
    Search search(records_, frontier_, Expander{*this}, estimate);
    search.report_to(query.observer, problem_.prices.shown(problem_.prices.straight) / (2 * parts_per_half));
    start_ = query.start * 2;
    for (const Entrance& entrance : starts) {
        search.open(entrance.corner, entrance.cost, nowhere);
        parents_[entrance.corner] = Portals::no_corner;
    }
    const Entrance* best = nullptr;
    search.run([&](Node corner) {
        const Cost cost = search.records().cost(corner);
        if (const Entrance* exit = exits_[corner]; exit != nullptr && cost + exit->cost < to_beat) {
            best = exit;
            to_beat = cost + exit->cost;
        }
        return to_beat < max_cost && cost + estimate(corner) + 1 >= to_beat;
    });

    counts = search.counts();
    return best;
}

void CornerSearch::trace_back(Node corner, std::vector<Point>& route) const {
    for (; corner != Portals::no_corner; corner = parents_[corner]) {
        route.push_back(portals_.corners()[corner]);
    }
}

} // namespace gridpath
