#pragma once

#include "solver/search/linked_steps.hpp"
#include "solver/solver.hpp"

namespace gridpath {

/// Its doors are walls, and its prices leave room for a route that comes back on itself.
Problem with_doors_shut(Problem problem);

/// A level taken apart: the map with every door shut, and the steps and links that need a key.
struct Gates {
    /// The legs of a route will be found by A* or, without `guided`, by Dijkstra's algorithm.
    Gates(const Problem& problem, bool guided);

    /// With its doors.
    Topology topology;
    Problem shut;
    MoveTable moves;
    LinkTable links;
    std::shared_ptr<Index> legs;
    std::vector<Link> gates;
};

} // namespace gridpath
