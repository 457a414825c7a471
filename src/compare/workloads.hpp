#pragma once

#include "cli/inputs/listing.hpp"
#include "compare/performance.hpp"

namespace gridpath {

/// What `compare` asks, in place of each map's own query.
struct RandomQueries {
    std::size_t count;
    std::uint64_t seed;
};

/// Calls `visit` for the map, or for each map that the queries of `input` name.
void for_each_workload(const Input& input, const Arguments& arguments, std::optional<RandomQueries> random,
                       Notes& notes, const std::function<void(const Workload&, bool is_only_one)>& visit);

} // namespace gridpath
