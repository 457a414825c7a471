#pragma once

#include "solver/search/grid_steps.hpp"

namespace gridpath {

/// The expander for 4 moves on weights toward one goal. It adds the change in the manhattan estimate to each step's
/// cost, so that a search without an estimate takes A*'s course, in half the instructions. Costs are then g + h.
template <bool HasByteWeights> class GuidedSteps {
public:
    using Vertex = Cell;

    GuidedSteps(const Problem& problem, const MoveTable& moves, Point goal)
        : layout_(problem.grid), moves_(&moves), weights_(problem.grid.weights().view()),
          price_(problem.prices.straight), least_step_(price_ * problem.prices.lightest), goal_(goal) {}

    template <class Search> [[gnu::always_inline]] void operator()(Cell cell, Search& search) const {
        const Point ahead = goal_ - layout_.point(cell);
        const unsigned legal = moves_->steps_from(cell, nowhere);
        const Cost nearer = search.records().cost(cell) - least_step_;
        const Cost detour = 2 * least_step_;
        const auto offer = [&](Direction step, int shift, int distance) __attribute__((always_inline)) {
            const Cell next = shifted(cell, shift);
            const Cost cost = nearer + (detour & static_cast<Cost>(distance - 1) >> 63) +
                              price_ * (HasByteWeights ? Cost{weights_.address(Cell{})[next]} : Cost{weights_[next]});
            search.reach_if((legal & only(step)) != 0, next, cost, step);
        };
        offer(east, 1, ahead.x);
        offer(south, layout_.stride(), ahead.y);
        offer(west, -1, -ahead.x);
        offer(north, -layout_.stride(), -ahead.y);
    }

private:
    Layout layout_;
    const MoveTable* moves_;
    Weights::View weights_;
    Cost price_;
    Cost least_step_;
    Point goal_;
};

} // namespace gridpath
