#pragma once

#include "grid/map_data.hpp"
#include "parser/input/source.hpp"
#include "parser/settings.hpp"

namespace gridpath {

/// A `.lay` file, whose food is to be visited.
MapData read_pacman(const Source& source, const ReadOptions& options);

} // namespace gridpath
