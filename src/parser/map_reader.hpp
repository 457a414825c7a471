#pragma once

#include "grid/map_data.hpp"
#include "parser/input/source.hpp"
#include "parser/settings.hpp"

#include <map>

namespace gridpath {

struct MapFile {
    std::string name;
    MapData map;
    /// The map's own settings, then the given ones.
    std::vector<Layer> layers;
    /// What the layers come to.
    Settings settings;
};

/// Reads one file under any number of settings, and parses it only once for each way of reading.
class MapReader {
public:
    /// `source` must outlive this.
    explicit MapReader(const Source& source) : source_(source) {}

    MapFile read(std::span<const Layer> layers);

private:
    const Source& source_;
    std::optional<InputFormat> detected_;
    std::optional<Layer> own_settings_;
    /// By the spelling of the reading options.
    std::map<std::string, MapData> maps_;
};

/// Reads a map of any format, which its content decides.
inline MapFile read_map(const Source& source, std::span<const Layer> layers) { return MapReader(source).read(layers); }

enum class FileKind : std::uint8_t { scenario, suite, map, map_without_ends };

/// Which kind of input a file is, by its name and its beginning.
FileKind kind_of(const fs::path& path);

} // namespace gridpath
