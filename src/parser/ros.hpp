#pragma once

#include "grid/map_data.hpp"
#include "parser/input/source.hpp"
#include "parser/settings.hpp"

namespace gridpath {

/// Has this text the top-level YAML key `key`?
bool has_yaml_key(std::string_view bytes, std::string_view key);

/// Reads a ROS map's YAML and the image that it names, as Nav2 does.
MapData read_ros(const Source& source, const ReadOptions& options);

} // namespace gridpath
