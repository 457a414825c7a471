#pragma once

#include "grid/map.hpp"
#include "parser/settings.hpp"
#include "parser/source.hpp"

namespace gridpath {

struct MapFile {
    std::string name;
    Map map;
    /// The map's own settings with the given layers over them.
    Settings settings;
};

/// Reads a map of any format, which its content decides.
MapFile read_map(const Source& source, std::span<const Layer> layers);

enum class FileKind : std::uint8_t { scenario, suite, map, map_without_ends };

/// Which kind of input a file is, by its name and its beginning.
FileKind kind_of(const fs::path& path);

} // namespace gridpath
