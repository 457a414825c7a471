#pragma once

#include "grid/map_data.hpp"

namespace gridpath {

/// Makes the two gaps in a maze's outer wall its start and goal, and closes all outside that wall.
/// Throws unless there are two.
void use_openings(MapData& map);

/// Would that work?
bool has_two_openings(const MapData& map);

} // namespace gridpath
