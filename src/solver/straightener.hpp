#pragma once

#include "solver/solver.hpp"

namespace gridpath {

/// Breaks ties between equally cheap routes as a person would: where nothing is in the way, it goes straight.
class Straightener {
public:
    /// `problem` has no turn cost, and must outlive this.
    explicit Straightener(const Problem& problem) : problem_(problem), least_cost_(problem.tight_heuristic()) {}

    /// Replaces a cheapest `route` by one of a single turn or none, if that costs the same and is simpler.
    void straighten(Polyline& route, double cost) const;

private:
    /// These two go straight along the grid.
    [[nodiscard]] bool is_legal(Point from, Point to) const;

    [[nodiscard]] double cost_of(Point from, Point to) const;

    const Problem& problem_;
    Heuristic least_cost_;
};

} // namespace gridpath
