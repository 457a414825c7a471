#pragma once

#include "solver/router.hpp"

namespace gridpath {

/// The cost from each of some places to each, row after row and infinite for no route. It goes through the router's
/// index, by one search from each place, or by a query for each pair, whichever is quickest.
std::vector<double> cost_matrix(Router& router, std::span<const Point> places);

} // namespace gridpath
