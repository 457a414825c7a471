#include "check/route_verdict.hpp"

#include <cmath>

namespace gridpath {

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
