#pragma once

#include "grid/map_data.hpp"
#include "parser/input/source.hpp"
#include "parser/settings.hpp"

namespace gridpath {

/// Does this look like a Tiled map, in XML or JSON?
bool is_tiled(std::string_view bytes);

MapData read_tiled(const Source& source, const ReadOptions& options);

} // namespace gridpath
