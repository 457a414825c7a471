#pragma once

#include "solver/solver.hpp"

namespace gridpath {

inline constexpr std::size_t most_landmark_fields = 16;

inline std::size_t landmark_field_bytes(const Grid& grid) { return grid.array_size() * sizeof(Cost); }

/// How many of `wanted` cost fields fit in the problem's memory budget.
std::size_t affordable_landmark_fields(const Problem& problem, std::size_t wanted);

/// A* whose estimate comes from the exact costs to and from a few far-flung cells.
std::shared_ptr<Index> prepare_landmarks(const Problem& problem, std::size_t wanted_fields);

} // namespace gridpath
