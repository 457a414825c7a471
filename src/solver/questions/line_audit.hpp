#pragma once

#include "solver/solver.hpp"

namespace gridpath {

/// Follows a line in the plane, expecting it to answer `query` on a plain map. It may touch a wall but not enter one,
/// and passes between two that meet at a corner only if the rules squeeze. `halves` are twice its coordinates.
Audit audit_line(const Problem& problem, const Query& query, std::span<const Point> halves);

} // namespace gridpath
