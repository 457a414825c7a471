#include "solver/questions/audit.hpp"

#include "base/sorted.hpp"

#include <set>

namespace gridpath {
namespace {

/// Follows a route from its first cell, with the keys that it picks up.
class Walker {
public:
    Walker(const Problem& problem, const Query& query)
        : problem_(problem), topology_(problem.topology),
          links_(topology_.has_links() ? topology_.links() : std::vector<Link>()), state_{query.start, query.heading} {
        walked_.extend_to(query.start);
        pick_up(state_);
    }

    /// Goes straight to `to`, or by a link if only that is legal or it is cheaper. At a fault it stops there.
    std::optional<Fault> go_to(Point to) {
        State next = state_;
        const std::optional<Fault> fault = follow_steps(next, to);
        const std::optional<double> by_link = cost_by_link(to);
        if (by_link && (fault || *by_link < next.cost)) {
            state_ = {to, nowhere, state_.keys, state_.steps + 1, *by_link};
            pick_up(state_);
            walked_.jump_to(to);
            return std::nullopt;
        }
        state_ = next;
        walked_.extend_to(next.point);
        return fault;
    }

    Polyline& walked() { return walked_; }

    [[nodiscard]] double cost() const { return problem_.prices.shown(state_.cost); }

private:
    struct State {
        Point point;
        Direction heading;
        KeySet keys = 0;
        std::size_t steps = 0;
        /// A route may enter cells again and again, so its cost has no ceiling. The sum is exact up to 2^53.
        double cost = 0;
    };

    void pick_up(State& state) const {
        state.keys = topology_.has_doors() ? state.keys | topology_.passages().given_at(state.point) : all_keys;
    }

    [[nodiscard]] std::optional<double> cost_by_link(Point to) const {
        std::optional<double> least;
        for (const Link& link : items_with(links_, state_.point, &Link::from)) {
            if (link.to == to && topology_.allows(link, state_.keys)) {
                least = std::min(least.value_or(HUGE_VAL),
                                 state_.cost + static_cast<double>(problem_.prices.of(link, problem_.grid)));
            }
        }
        return least;
    }

    std::optional<Fault> follow_steps(State& state, Point to) const {
        if (!problem_.grid.contains(to) || !is_grid_line(to - state.point)) {
            return Fault{problem_.grid.contains(to) ? FaultKind::odd_angle : FaultKind::outside, state.steps + 1,
                         state.point, to};
        }
        for (const Direction step = direction_of(to - state.point); state.point != to;) {
            const Point next = state.point + offset_of(step);
            if (const std::optional<FaultKind> kind = topology_.objection(state.point, step, state.keys)) {
                return Fault{*kind, state.steps + 1, state.point, next};
            }
            const Cost turn = state.heading == nowhere || state.heading == step ? 0 : problem_.prices.turn;
            state = {next, step, state.keys, state.steps + 1,
                     state.cost + static_cast<double>(problem_.prices.of(step, problem_.grid, next) + turn)};
            pick_up(state);
        }
        return std::nullopt;
    }

    const Problem& problem_;
    const Topology& topology_;
    std::vector<Link> links_;
    State state_;
    Polyline walked_;
};

std::optional<Fault> fault_at_end(const Query& query, const Polyline& route) {
    std::size_t passed = 0;
    std::set<Point> unvisited(query.visits.begin(), query.visits.end());
    route.for_each_cell([&](Point point) {
        while (passed < query.via.size() && query.via[passed] == point) {
            ++passed;
        }
        unvisited.erase(point);
    });
    const Point end = route.waypoints().back();
    if (passed < query.via.size()) {
        return Fault{FaultKind::missed_via, route.steps(), end, query.via[passed]};
    }
    if (!unvisited.empty()) {
        return Fault{FaultKind::missed_visit, route.steps(), end, *unvisited.begin()};
    }
    if (!query.goals.empty() && std::ranges::find(query.goals, end) == query.goals.end()) {
        return Fault{FaultKind::wrong_goal, route.steps(), end, query.goals.front()};
    }
    return std::nullopt;
}

} // namespace

Audit audit(const Problem& problem, const Query& query, std::span<const Point> waypoints) {
    const Point first = waypoints.front();
    if (!problem.grid.contains(first)) {
        return {Fault{FaultKind::outside, 0, first, first}};
    }
    if (!problem.topology.admits(first, 0)) {
        return {Fault{problem.grid.is_open(first) ? FaultKind::door : FaultKind::wall, 0, first, first}};
    }
    if (first != query.start) {
        return {Fault{FaultKind::wrong_start, 0, first, query.start}};
    }
    Walker walker(problem, query);
    Audit result;
    for (std::size_t index = 1; index < waypoints.size() && !result.fault; ++index) {
        result.fault = walker.go_to(waypoints[index]);
    }
    if (!result.fault) {
        result.fault = fault_at_end(query, walker.walked());
        result.route.status = result.fault ? Status::no_path : Status::found;
        result.route.cost = walker.cost();
    }
    std::move(walker.walked()).move_into(result.route);
    return result;
}

} // namespace gridpath
