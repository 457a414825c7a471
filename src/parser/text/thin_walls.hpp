#pragma once

#include "grid/map_data.hpp"
#include "parser/input/source.hpp"
#include "parser/settings.hpp"

namespace gridpath {

/// If a text begins as a drawing of posts and lines does, the first post: `o`, `+` or a box-drawing character.
std::optional<std::string_view> first_post(const Source& source);

/// Reads such a drawing as cells with walls between them.
MapData read_thin_walls(const Source& source, const ReadOptions& options);

} // namespace gridpath
