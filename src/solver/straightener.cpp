#include "solver/straightener.hpp"

namespace gridpath {

bool Straightener::is_legal(Point from, Point to) const {
    for (const Point step = sign(to - from); from != to; from = from + step) {
        if (!problem_.topology.allows(from, step)) {
            return false;
        }
    }
    return true;
}

double Straightener::cost_of(Point from, Point to) const {
    const Grid& grid = problem_.grid;
    if (from == to) {
        return 0;
    }
    const Direction step = direction_of(to - from);
    std::int64_t weight = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    if (grid.is_weighted()) {
        const Weights::View weights = grid.weights().view();
        const int shift = grid.shift(step);
        weight = 0;
        for (Cell cell = grid.cell(to), first = grid.cell(from); cell != first && weight < max_cost;
             cell = shifted(cell, -shift)) {
            weight += weights[cell];
        }
    }
    return problem_.prices.shown(static_cast<double>(weight) * static_cast<double>(problem_.prices.of(step)));
}

void Straightener::straighten(Polyline& route, double cost) const {
    if (route.turns() == 0) {
        return;
    }
    const Point start = route.waypoints().front();
    const Point goal = route.waypoints().back();
    const Point offset = goal - start;
    const double tie = cost * 1e-14;
    if (!problem_.grid.is_weighted() && problem_.prices.shown(least_cost_.along_grid(offset)) < cost - tie) {
        return; // a wall is in the way
    }
    const Point diagonal = sign(offset) * std::min(std::abs(offset.x), std::abs(offset.y));
    for (const Point elbow : {start + diagonal, goal - diagonal, Point{goal.x, start.y}, Point{start.x, goal.y}}) {
        if (cost_of(start, elbow) + cost_of(elbow, goal) > cost + tie) {
            continue;
        }
        const std::size_t turns = elbow == start || elbow == goal ? 0 : 1;
        const double length = std::sqrt(static_cast<double>(squared_length(elbow - start))) +
                              std::sqrt(static_cast<double>(squared_length(goal - elbow)));
        const bool is_simpler =
            turns < route.turns() || (turns == route.turns() && length * (1 + 1e-12) < route.length());
        if (is_simpler && is_legal(start, elbow) && is_legal(elbow, goal)) {
            route = Polyline(std::array{start, elbow, goal});
        }
    }
}

} // namespace gridpath
