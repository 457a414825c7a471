#include "grid/prices.hpp"

#include "base/decimal.hpp"
#include "base/error.hpp"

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

/// The first convergent of the continued fraction for `costs` that is within half a part in a million.
std::optional<Fraction> approximate_fraction(const StepCosts& costs) {
    const double ratio = costs.diagonal / costs.straight;
    std::array<double, 2> numerators{0, 1};
    std::array<double, 2> denominators{1, 0};
    for (double rest = ratio; !(std::abs(numerators[1] / denominators[1] - ratio) <= 5e-7 * ratio);
         rest = 1 / (rest - std::floor(rest))) {
        numerators = {numerators[1], std::floor(rest) * numerators[1] + numerators[0]};
        denominators = {denominators[1], std::floor(rest) * denominators[1] + denominators[0]};
    }
    if (costs.straight != std::floor(costs.straight)) {
        return std::nullopt;
    }
    return Fraction{std::llround(denominators[1] * costs.straight), std::llround(numerators[1] * costs.straight),
                    std::llround(denominators[1])};
}

/// Exact, unless that takes numbers above `room` and long prices can be made shorter.
Fraction decimal_fraction(const StepCosts& costs, double room) {
    Cost scale = 1;
    for (const double value : {costs.straight, costs.diagonal}) {
        scale = precise_scale(value, whole_scale(value, scale, 1'000'000'000));
    }
    if (std::max(costs.straight, costs.diagonal) * static_cast<double>(scale) > static_cast<double>(max_cost)) {
        refuse_cost_overflow();
    }
    const auto scaled = [&](double value) { return std::llround(value * static_cast<double>(scale)); };
    const Fraction exact{scaled(costs.straight), scaled(costs.diagonal), scale};
    const bool is_too_fine = scale >= 1'000'000 && static_cast<double>(exact.diagonal) > room;
    return is_too_fine ? approximate_fraction(costs).value_or(exact) : exact;
}

} // namespace

void refuse_cost_overflow() {
    throw InputError("these weights and costs are too large or too fine to add up precisely; use smaller numbers, or "
                     "fewer decimals");
}

Cost Prices::of(const Link& link, const Grid& grid) const {
    return link.cost ? std::llround(*link.cost * divisor_) : of(link.step == nowhere ? east : link.step, grid, link.to);
}

Prices::Prices(const Grid& grid, const Rules& rules) {
    const Weights& weights = grid.weights();
    const auto steps = static_cast<double>(grid.open_count() + 1);
    const auto weight_scale = static_cast<double>(weights.scale());
    // Turns and priced links cost the same whatever the weights.
    double fixed_cost = rules.turn_cost;
    Cost fixed_scale = precise_scale(rules.turn_cost, weights.scale());
    for (const Link& link : grid.passages().links()) {
        fixed_cost = std::max(fixed_cost, link.cost.value_or(0));
        fixed_scale = precise_scale(link.cost.value_or(0), fixed_scale);
    }
    // Without those, a weight that all cells share need not be added up.
    const bool factors_out = !grid.is_weighted() && fixed_cost == 0;
    const Cost shared_weight = grid.is_weighted() || factors_out ? Weight{1} : weights.lightest();
    const auto heaviest = static_cast<double>(grid.is_weighted() ? weights.heaviest() : shared_weight);
    const double all_weight = grid.is_weighted() ? weights.total() + heaviest : steps * heaviest;

    // Prices take on the decimals of the fixed costs that neither they nor the weights have.
    const Cost turn_scale = fixed_scale / weights.scale();
    const double all_turns = steps * fixed_cost * weight_scale;
    const double room = static_cast<double>(max_cost) / (all_weight + all_turns) / static_cast<double>(turn_scale);
    const Fraction fraction = rules.costs ? decimal_fraction(*rules.costs, room) : root_two(room);
    const Cost refinement = turn_scale / std::gcd(turn_scale, fraction.denominator);

    divisor_ = static_cast<double>(fraction.denominator) * static_cast<double>(refinement) * weight_scale;
    const double price =
        static_cast<double>(std::max(fraction.straight, fraction.diagonal)) * static_cast<double>(refinement);
    const double dearest_step = price * heaviest + fixed_cost * divisor_;
    const double most = (price * all_weight + steps * fixed_cost * divisor_) * 1.001 + steps;
    lightest = grid.is_weighted() ? weights.lightest() : Weight{1};
    const double way_across = price * static_cast<double>(lightest) * (grid.width() + grid.height());
    all_routes_fit = most <= static_cast<double>(max_cost);
    if (!all_routes_fit && (!grid.is_weighted() || 2 * dearest_step + way_across > static_cast<double>(max_cost))) {
        refuse_cost_overflow();
    }

    straight = fraction.straight * refinement * shared_weight;
    diagonal = fraction.diagonal * refinement * shared_weight;
    turn = std::llround(rules.turn_cost * divisor_);
    factor_ = factors_out ? static_cast<double>(weights.lightest()) : 1;
    // The ceiling holds however the map is edited.
    const double most_after_edits = (dearest_step * 1.001 + 1) * static_cast<double>(grid.area() + 2);
    ceiling = std::llround(std::min(most_after_edits, static_cast<double>(max_cost)));
    step_limit = ceiling - std::llround(dearest_step * 1.000001);
}

} // namespace gridpath
