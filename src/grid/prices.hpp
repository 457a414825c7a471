#pragma once

#include "grid/grid.hpp"
#include "grid/topology.hpp"

namespace gridpath {

/// Searches add whole numbers, so that ties are exact and break alike on every platform.
using Cost = std::int64_t;

/// The bounds on a price or a turn cost, in the user's units.
inline constexpr double least_price = 1e-6;
inline constexpr double most_price = 1e6;

inline constexpr Cost max_cost = Cost{1} << 57;

/// The Rules' costs in whole numbers for one Grid. On a weighted grid a step costs its price times the Weight
/// entered. Elsewhere it costs its price, and shown() allows for the one weight that all cells share.
struct Prices {
    /// Throws if the numbers leave no room for a route across the map.
    Prices(const Grid& grid, const Rules& rules);

    Cost straight = 0;
    Cost diagonal = 0;
    Cost turn = 0;
    /// The least that any price is multiplied by.
    Cost lightest = 1;
    /// No search records a higher cost.
    Cost ceiling = 0;
    /// A search must not step on from a cost above this. It is `ceiling` less the dearest step.
    Cost step_limit = 0;
    /// Is every route that enters each cell at most once within `step_limit`? Only with weights may one not be.
    bool all_routes_fit = true;

    [[nodiscard]] Cost of(Direction step) const { return is_diagonal(step) ? diagonal : straight; }
    /// For a step into `to`.
    [[nodiscard]] Cost of(Direction step, const Grid& grid, Point to) const {
        return grid.is_weighted() ? of(step) * grid.weights().of(grid.cell(to)) : of(step);
    }
    [[nodiscard]] Cost of(const Link& link, const Grid& grid) const;
    /// In the user's units.
    template <class Number> [[nodiscard]] double shown(Number cost) const {
        return static_cast<double>(cost) * factor_ / divisor_;
    }

private:
    double factor_ = 1;
    double divisor_ = 1;
};

/// For a search that has passed the limit on costs.
[[noreturn]] void refuse_cost_overflow();

} // namespace gridpath
