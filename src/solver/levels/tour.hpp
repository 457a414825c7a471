#pragma once

#include "solver/levels/gates.hpp"
#include "solver/questions/cost_field.hpp"

namespace gridpath {

/// Answers a query that has visits, or is on a map with doors. Its points are open, and it starts on no door.
Result solve_tour(const Gates& gates, const Query& query);

/// The least cost of each cell by way of any query's via points and visits, with the best keys for that cell.
/// Their goals do not count.
CostField field_on_level(const Gates& gates, std::span<const Query> queries, std::optional<double> limit);

} // namespace gridpath
