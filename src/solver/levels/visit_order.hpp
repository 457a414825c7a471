#pragma once

#include "solver/levels/place_graph.hpp"

namespace gridpath {

/// A good order for more visits than can be searched: the nearest first, then stretches turned round or moved while
/// that saves anything. Without doors, it can be walked if any order can.
std::vector<PlaceGraph::Place> good_order(const PlaceGraph& graph, std::span<const PlaceGraph::Place> visits);

} // namespace gridpath
