#include "solver/algorithms/lookup_solver.hpp"

namespace gridpath {

Result LookupSolver::solve(const Query& query) {
    if (query.goals.size() == 1) {
        return between(query.start, query.goals.front(), query.wants_path());
    }
    const auto least_cost = [&](Point goal) { return distance_(goal - query.start); };
    std::vector<Point> goals(query.goals.begin(), query.goals.end());
    std::ranges::stable_sort(goals, {}, least_cost);
    Result best;
    for (const Point goal : goals) {
        if (best.has_route() && prices_.shown(least_cost(goal)) >= best.cost) {
            break;
        }
        Result other = between(query.start, goal, query.wants_path());
        if (other.has_route() && (!best.has_route() || other.cost < best.cost)) {
            std::swap(best, other);
        }
        best.counts += other.counts;
    }
    return best;
}

} // namespace gridpath
