#pragma once

#include "grid/regions.hpp"

namespace gridpath {

/// `count` queries between cells drawn evenly from the largest region, so that each has a route.
std::vector<Query> random_queries(const Topology& topology, std::size_t count, std::uint64_t seed);

} // namespace gridpath
