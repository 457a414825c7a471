#include "check/route_verdict.hpp"

#include <algorithm>
#include <cmath>

namespace gridpath {

std::int64_t squared_gap(Point end, std::span<const Point> goals) {
    std::int64_t least = INT64_MAX;
    for (const Point goal : goals) {
        least = std::min(least, squared_length(goal - end));
    }
    return least;
}

RouteVerdict judge(const Audit& audit, const Route& cheapest, std::optional<Allowance> allowance) {
    if (audit.fault || !cheapest.exists()) {
        return {.passes = !audit.fault};
    }
    const double noise = 1e-12 * audit.route.cost; // the two were added up in different orders
    const double difference = audit.route.cost - cheapest.cost;
    RouteVerdict verdict{.excess = std::abs(difference) <= noise ? 0 : difference};
    if (allowance) {
        const double most = allowance->is_percent ? cheapest.cost * allowance->amount / 100 : allowance->amount;
        verdict.is_too_dear = difference > most + noise;
    }
    verdict.passes = !verdict.is_too_dear;
    return verdict;
}

} // namespace gridpath
