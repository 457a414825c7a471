#pragma once

#include "grid/big_vector.hpp"
#include "parser/source.hpp"

#include <cstdint>
#include <functional>
#include <map>

namespace gridpath::tiled {

/// Values as text, whatever their type.
using Properties = std::map<std::string, std::string, std::less<>>;

/// Global tile ids, row after row, with their flip bits.
using Tiles = BigVector<std::uint32_t>;

/// A rectangle of a tile layer. It is decoded only when needed, and so only once its size is known to be allowed.
struct Chunk {
    std::int64_t x = 0;
    std::int64_t y = 0;
    std::int64_t width = 0;
    std::int64_t height = 0;
    std::function<Tiles(std::size_t count)> decode;
};

/// Measured in pixels.
struct Object {
    std::string name;
    std::string type;
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
    double rotation = 0;
    /// 0 unless it is a tile object.
    std::uint32_t tile = 0;
    /// Not an ellipse, a polygon or a line, nor made from a template, which could be any of those.
    bool is_box = true;
    Properties properties;
};

/// A tile layer or an object layer, with what it inherits from the groups around it.
struct Layer {
    /// Those of its groups, then its own.
    std::vector<std::string> names;
    Properties properties;
    double offset_x = 0;
    double offset_y = 0;
    std::vector<Chunk> chunks;
    std::vector<Object> objects;

    /// A layer or a group inside this group.
    [[nodiscard]] Layer child(std::string name, Properties own, double x, double y) const {
        if (names.size() >= max_nesting) {
            throw Error("groups nest deeper than the limit of {}", max_nesting);
        }
        Layer inner{names, std::move(own), offset_x + x, offset_y + y, {}, {}};
        inner.names.push_back(std::move(name));
        inner.properties.insert(properties.begin(), properties.end());
        return inner;
    }
};

struct Tileset {
    std::string object_alignment;
    std::map<std::uint32_t, Properties> tiles;
};

/// What a .tmx or .tmj file says, before any of it is taken for walls.
struct Level {
    std::string orientation;
    bool infinite = false;
    std::int64_t width = 0;
    std::int64_t height = 0;
    double tile_width = 0;
    double tile_height = 0;
    /// By first global id.
    std::map<std::uint32_t, Tileset> tilesets;
    /// From the bottom up.
    std::vector<Layer> layers;
};

bool is_xml(std::string_view bytes);

Level read_xml_level(const Source& source);
Level read_json_level(const Source& source);
Tileset read_xml_tileset(const Source& source);
Tileset read_json_tileset(const Source& source);

/// A tileset in a file of its own, which may be in either format whatever the level is in.
inline Tileset read_external_tileset(const fs::path& path) {
    const Source source(path);
    return blaming({source.name()},
                   [&] { return is_xml(source.bytes()) ? read_xml_tileset(source) : read_json_tileset(source); });
}

/// Both stop soon after `count` tiles, however many more the data holds.
Tiles decode_csv(std::string_view text, std::size_t count);
Tiles decode_base64(std::string_view text, std::string_view compression, std::size_t count);

} // namespace gridpath::tiled
