#pragma once

#include "parser/map_reader.hpp"

namespace gridpath {

/// The cell that the user means. Throws if there is no such place. Coordinates may lie outside the map.
Point locate(const MapData& map, const Place& place);

/// Makes the changes to a file's map that its settings ask for: walls, opened cells, links and visits.
/// No other map that shares its cells is touched.
void amend(MapFile& file);

} // namespace gridpath
