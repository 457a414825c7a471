#include "grid/prices.hpp"

#include "grid/decimal.hpp"
#include "grid/error.hpp"

#include <cmath>

namespace gridpath {
namespace {

/// Step prices as whole numbers over a common denominator.
struct Fraction {
    Cost straight;
    Cost diagonal;
    Cost denominator;
};

/// The closest fraction for the square root of 2 whose numerator is at most `room`: off by 2e-12 at best
/// (665857/470832) and by 7e-8 at worst (3363/2378).
Fraction root_two(double room) {
    Cost numerator = 665'857;
    Cost denominator = 470'832;
    while (static_cast<double>(numerator) > room && numerator > 3363) {
        denominator = numerator - denominator;
        numerator -= 2 * denominator;
    }
    return {denominator, numerator, denominator};
}

Fraction decimal_fraction(const StepCosts& costs, double turn_cost) {
    Cost scale = 1;
    for (const double value : {costs.straight, costs.diagonal, turn_cost}) {
        scale = whole_scale(value, scale, 1'000'000'000);
    }
    const auto scaled = [&](double value) { return std::llround(value * static_cast<double>(scale)); };
    return {scaled(costs.straight), scaled(costs.diagonal), scale};
}

} // namespace

Prices::Prices(const Grid& grid, const Rules& rules) {
    const Weights& weights = grid.weights();
    const auto steps = static_cast<double>(grid.open_count() + 1);
    const auto weight_scale = static_cast<double>(weights.scale);
    // A weight that all cells share need not be added up, unless there are turns, which it does not apply to.
    const bool factors_out = !grid.is_weighted() && rules.turn_cost == 0;
    const Cost shared_weight = grid.is_weighted() || factors_out ? 1 : weights.lightest;
    const double all_weight = grid.is_weighted() ? static_cast<double>(weights.total + weights.heaviest)
                                                 : steps * static_cast<double>(shared_weight);
    const double all_turns = steps * rules.turn_cost * weight_scale;

    const Fraction fraction = rules.costs ? decimal_fraction(*rules.costs, rules.turn_cost)
                                          : root_two(static_cast<double>(max_cost) / (all_weight + all_turns));
    const auto denominator = static_cast<double>(fraction.denominator);
    const double most =
        all_weight * static_cast<double>(std::max(fraction.straight, fraction.diagonal)) + all_turns * denominator;
    if (most > static_cast<double>(max_cost)) {
        throw Error("these weights and costs are too large or too fine to add up exactly on a map of this size; "
                    "use smaller numbers, or fewer decimals in --costs");
    }

    straight = fraction.straight * shared_weight;
    diagonal = fraction.diagonal * shared_weight;
    lightest = grid.is_weighted() ? weights.lightest : 1;
    factor_ = factors_out ? weights.lightest : 1;
    divisor_ = denominator * weight_scale;
    turn = std::llround(rules.turn_cost * divisor_);
    ceiling = std::llround(most * 1.001 + steps);
}

} // namespace gridpath
