#include "solver/straightener.hpp"

#include "solver/questions/audit.hpp"

namespace gridpath {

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
        const std::array waypoints{start, elbow, goal};
        Polyline direct(waypoints);
        if (std::pair(direct.turns(), direct.length() * (1 + 1e-12)) >= std::pair(route.turns(), route.length())) {
            continue;
        }
        const Audit walk = audit(problem_, {start, {goal}}, waypoints, false);
        if (!walk.fault && walk.route.cost <= cost + tie) {
            route = std::move(direct);
        }
    }
}

} // namespace gridpath
