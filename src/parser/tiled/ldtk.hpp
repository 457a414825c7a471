#pragma once

#include "grid/map_data.hpp"
#include "parser/input/source.hpp"
#include "parser/settings.hpp"

namespace gridpath {

bool is_ldtk(std::string_view bytes);

/// Reads an LDtk project as a Tiled level would be: its layers are layers, the names of IntGrid values and of entities
/// are classes, and fields are properties.
MapData read_ldtk(const Source& source, const ReadOptions& options);

} // namespace gridpath
