#include "solver/questions/audit.hpp"

#include "grid/sight.hpp"

namespace gridpath {
namespace {

std::optional<Fault> fault_on_leg(const Problem& problem, Point from, Point to, std::size_t steps_before,
                                  bool any_angle) {
    const Grid& grid = problem.grid;
    const auto fault = [&](FaultKind kind, Point last_good, Point next) {
        const Point walked = last_good - from;
        return Fault{kind, steps_before + std::max(std::abs(walked.x), std::abs(walked.y)) + 1, last_good, next};
    };
    if (!grid.contains(to)) {
        return fault(FaultKind::outside, from, to);
    }
    if (!any_angle && !is_grid_line(to - from)) {
        return fault(FaultKind::odd_angle, from, to);
    }
    if (const std::optional<Obstruction> stop = first_obstruction(problem.topology, from, to)) {
        return fault(problem.topology.objection(stop->from, stop->step), stop->from,
                     stop->from + offset_of(stop->step));
    }
    return std::nullopt;
}

double cost_along_grid(const Problem& problem, const Polyline& route) {
    const Grid& grid = problem.grid;
    // A route may enter cells again and again, so its cost has no ceiling. The sum is exact up to 2^53.
    double cost = static_cast<double>(route.turns()) * static_cast<double>(problem.prices.turn);
    Point last = route.waypoints().front();
    route.for_each_cell([&](Point point) {
        if (point != last) {
            const Cost weight = grid.is_weighted() ? grid.weights().of(grid.cell(point)) : Weight{1};
            cost += static_cast<double>(problem.prices.of(direction_of(point - last)) * weight);
        }
        last = point;
    });
    return problem.prices.shown(cost);
}

std::optional<Fault> fault_at_end(const Query& query, const Polyline& route) {
    std::size_t passed = 0;
    route.for_each_cell([&](Point point) {
        while (passed < query.via.size() && query.via[passed] == point) {
            ++passed;
        }
    });
    const Point end = route.waypoints().back();
    if (passed < query.via.size()) {
        return Fault{FaultKind::missed_via, route.steps(), end, query.via[passed]};
    }
    if (std::ranges::find(query.goals, end) == query.goals.end()) {
        return Fault{FaultKind::wrong_goal, route.steps(), end, query.goals.front()};
    }
    return std::nullopt;
}

} // namespace

Audit audit(const Problem& problem, const Query& query, std::span<const Point> waypoints, bool any_angle) {
    const Point first = waypoints.front();
    if (!problem.grid.contains(first) || !problem.grid.is_open(first)) {
        return {Fault{problem.grid.contains(first) ? FaultKind::wall : FaultKind::outside, 0, first, first}};
    }
    if (first != query.start) {
        return {Fault{FaultKind::wrong_start, 0, first, query.start}};
    }
    Polyline walked;
    walked.extend_to(first);
    Audit result;
    std::size_t steps = 0;
    for (const Point to : waypoints) {
        const Point from = walked.waypoints().back();
        result.fault = fault_on_leg(problem, from, to, steps, any_angle);
        walked.extend_to(result.fault ? result.fault->from : to);
        if (result.fault) {
            break;
        }
        steps += std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    }
    if (!result.fault) {
        result.fault = fault_at_end(query, walked);
        result.route.status = result.fault ? Status::no_path : Status::found;
        result.route.cost = any_angle ? walked.length() * problem.prices.shown(problem.prices.straight)
                                      : cost_along_grid(problem, walked);
    }
    std::move(walked).move_into(result.route);
    return result;
}

} // namespace gridpath
