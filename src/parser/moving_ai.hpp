#pragma once

#include "grid/map_data.hpp"
#include "parser/input/source.hpp"
#include "parser/settings.hpp"

namespace gridpath {

/// Does this begin as a map of the Moving AI benchmarks does?
bool is_moving_ai(std::string_view bytes);

MapData read_moving_ai(const Source& source, const ReadOptions& options);

} // namespace gridpath
