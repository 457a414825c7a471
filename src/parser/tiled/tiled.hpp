#pragma once

#include "grid/map_data.hpp"
#include "parser/input/source.hpp"
#include "parser/settings.hpp"
#include "parser/tiled/level.hpp"

namespace gridpath {

/// Does this look like a Tiled map, in XML or JSON?
bool is_tiled(std::string_view bytes);

MapData read_tiled(const Source& source, const ReadOptions& options);

/// What Tiled's and LDtk's levels come to. `format` is for showing.
MapData map_of_level(const tiled::Level& level, std::string_view format, const ReadOptions& options);

} // namespace gridpath
