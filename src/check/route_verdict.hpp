#pragma once

#include "gridpath/diagnosis.hpp"

#include <span>

namespace gridpath {

/// How much more than the cheapest a route may cost.
struct Allowance {
    double amount;
    bool is_percent;
};

/// What `verify` makes of a route.
struct RouteVerdict {
    /// Over the cheapest. Empty for an illegal route.
    std::optional<double> excess{};
    bool is_too_dear = false;
    bool passes = false;
};

/// To the closest of `goals` in a straight line, by which partial routes are compared.
std::int64_t squared_gap(Point end, std::span<const Point> goals);

RouteVerdict judge(const Audit& audit, const Route& cheapest, std::optional<Allowance> allowance);

} // namespace gridpath
