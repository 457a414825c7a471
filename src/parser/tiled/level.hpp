#pragma once

#include "base/big_vector.hpp"
#include "parser/input/source.hpp"
#include "parser/shapes.hpp"

#include <cstdint>
#include <functional>
#include <map>
#include <memory>

namespace gridpath::tiled {

/// Values as text, whatever their type. The members of a class property go by their paths, such as `body.collides`,
/// and `body.` gives its class.
using Properties = std::map<std::string, std::string, std::less<>>;

/// Global tile ids, row after row, with their flip bits.
using Tiles = BigVector<std::uint32_t>;

inline constexpr std::uint32_t id_without_flips = 0x0FFF'FFFF;
inline constexpr std::uint32_t flipped_across = 0x8000'0000;
inline constexpr std::uint32_t flipped_down = 0x4000'0000;
inline constexpr std::uint32_t flipped_diagonally = 0x2000'0000;

/// A rectangle of a tile layer. It is decoded only when needed, and so only once its size is known to be allowed.
struct Chunk {
    std::int64_t x = 0;
    std::int64_t y = 0;
    std::int64_t width = 0;
    std::int64_t height = 0;
    std::function<Tiles(std::size_t count)> decode;
};

enum class Shape : std::uint8_t { rectangle, ellipse, capsule, point, polygon, polyline, text };
/// As the elements of XML and the keys of JSON have them.
inline constexpr std::array<const char*, 7> shape_names{"rectangle", "ellipse",  "capsule", "point",
                                                        "polygon",   "polyline", "text"};

struct Tileset;

/// Measured in pixels. What is empty or 0 may be inherited from a template or a tile.
struct Object {
    std::uint32_t id = 0;
    std::string name;
    std::string class_name;
    PlanePoint position;
    PlanePoint size;
    std::optional<double> rotation;
    Shape shape = Shape::rectangle;
    /// Of a polygon or a polyline, from `position`.
    std::vector<PlanePoint> points;
    /// 0 unless it is a tile object. It has the flip bits, and counts from `first_id`.
    std::uint32_t tile = 0;
    std::uint32_t first_id = 0;
    std::shared_ptr<const Tileset> tileset;
    Properties properties;
    fs::path template_file;
};

struct Tile {
    std::string class_name;
    Properties properties;
    /// 0 unless it has an image of its own.
    PlanePoint size;
    std::vector<Object> collision_shapes;
};

struct Tileset {
    std::string object_alignment;
    PlanePoint tile_size;
    PlanePoint tile_offset;
    Properties properties;
    std::string class_name;
    /// Only those that have something to say.
    std::map<std::uint32_t, Tile> tiles;

    /// `id` counts from 0 within the tileset.
    [[nodiscard]] const Tile& tile(std::uint32_t id) const;
    [[nodiscard]] PlanePoint size_of(std::uint32_t id) const { return tile(id).size.x > 0 ? tile(id).size : tile_size; }
};

/// By first global id.
using Tilesets = std::map<std::uint32_t, std::shared_ptr<const Tileset>>;

/// A tile layer or an object layer, with what it inherits from the groups around it.
struct Layer {
    /// Those of its groups, then its own.
    std::vector<std::string> names;
    std::vector<std::string> class_names;
    Properties properties;
    /// In pixels of the screen.
    PlanePoint offset;
    std::vector<Chunk> chunks;
    std::vector<Object> objects;
    /// In LDtk, what the values of its chunks are called. They count as classes.
    std::map<std::uint32_t, std::string> value_names{};
    /// Are its objects drawn from the top of the map down, rather than in their order?
    bool draws_top_down = true;

    /// A layer or a group inside this group.
    [[nodiscard]] Layer child(std::string name, std::string class_name, Properties own, PlanePoint own_offset) const;
};

/// What a .tmx or .tmj file says, before any of it is taken for walls.
struct Level {
    std::string orientation;
    bool infinite = false;
    std::int64_t width = 0;
    std::int64_t height = 0;
    PlanePoint tile_size;
    PlanePoint skew;
    bool staggers_columns = false;
    bool staggers_even = false;
    double hex_side = 0;
    Properties properties;
    Tilesets tilesets;
    /// From the bottom up.
    std::vector<Layer> layers;
    /// If there are any, the map is these boxes of cells, and all between them is wall.
    std::vector<Bounds> rooms;
    /// The properties that refer to where an object leads.
    std::vector<std::string> link_properties{"to"};
    std::vector<std::string> image_layers;
    std::vector<std::string> notes;
};

/// The entry that a global id belongs to. Null for no tile.
const Tilesets::value_type* tileset_of(const Tilesets& tilesets, std::uint32_t id);
/// Sets the tileset of a tile object.
void attach_tileset(Object& object, const Tilesets& tilesets);
/// A blank Tile unless it is a tile object.
const Tile& tile_of(const Object& object);

bool is_xml(std::string_view bytes);

Level read_xml_level(const Source& source);
Level read_json_level(const Source& source);
Tileset read_xml_tileset(const Source& source);
Tileset read_json_tileset(const Source& source);
Object read_xml_template(const Source& source);
Object read_json_template(const Source& source);
/// The members of each class that a .tiled-project defines, with their default values.
std::map<std::string, Properties> read_project_classes(const Source& source);

/// The tileset that `source` names as `file`, which may be in either format whatever `source` is in.
std::shared_ptr<const Tileset> read_external_tileset(const Source& source, std::string_view file);

/// Gives each object what it inherits from its template and its tile, and all parts the defaults of their classes.
void resolve_inheritance(Level& level, const Source& source);

/// Both stop soon after `count` tiles, however many more the data holds.
Tiles decode_csv(std::string_view text, std::size_t count);
Tiles decode_base64(std::string_view text, std::string_view compression, std::size_t count);

} // namespace gridpath::tiled
