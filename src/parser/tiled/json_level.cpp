#include "parser/tiled/level.hpp"

#include "base/strings.hpp"
#include "parser/input/json.hpp"

#include <memory>

namespace gridpath::tiled {
namespace {

using JsonDocument = std::shared_ptr<const Json>;

/// Null, which iterates as nothing, if there is no such key.
const Json& member(const Json& node, const char* key) {
    static const Json nothing;
    const auto found = node.find(key);
    return found == node.end() ? nothing : *found;
}

double within(const Json& value, double least, double most) {
    const double number = value.is_null() ? 0 : value.get<double>();
    if (number < least || number > most) {
        throw InputError("the number {} is out of range", number);
    }
    return number;
}

double number(const Json& node, const char* key) { return within(member(node, key), -1e12, 1e12); }
std::int64_t whole(const Json& node, const char* key) {
    return static_cast<std::int64_t>(within(member(node, key), INT32_MIN, INT32_MAX));
}
std::uint32_t id(const Json& value) { return static_cast<std::uint32_t>(within(value, 0, UINT32_MAX)); }

std::string text_of(const Json& value) {
    if (value.is_string()) {
        return value.get<std::string>();
    }
    return value.is_number() || value.is_boolean() ? value.dump() : "";
}

PlanePoint pair_in(const Json& node, const char* x, const char* y) { return {number(node, x), number(node, y)}; }

/// The key was `class` in Tiled 1.9, and is `type` otherwise.
std::string class_in(const Json& node) { return text_of(member(node, node.contains("class") ? "class" : "type")); }

void add_property(Properties& properties, const std::string& name, const Json& value) {
    if (!value.is_object()) {
        properties[name] = text_of(value);
        return;
    }
    for (const auto& item : value.items()) {
        add_property(properties, name + '.' + item.key(), item.value());
    }
}

/// A list of names and values, or before Tiled 1.2 an object.
Properties properties_from(const Json& node) {
    Properties properties;
    for (const auto& item : node.items()) {
        if (node.is_array()) {
            const Json& property = item.value();
            add_property(properties, text_of(property.at("name")), property.at("value"));
            if (member(property, "type") == "class") { // a project spells the key with a capital, and a map without
                properties[text_of(property.at("name")) + '.'] =
                    text_of(member(property, "propertytype")) + text_of(member(property, "propertyType"));
            }
        } else {
            add_property(properties, item.key(), item.value());
        }
    }
    return properties;
}

Object object_in(const Json& node, const Source& source) {
    Object object{.id = id(member(node, "id")),
                  .name = text_of(member(node, "name")),
                  .class_name = class_in(node),
                  .position = pair_in(node, "x", "y"),
                  .size = pair_in(node, "width", "height"),
                  .tile = id(member(node, "gid")),
                  .properties = properties_from(member(node, "properties"))};
    if (node.contains("rotation")) {
        object.rotation = number(node, "rotation");
    }
    if (node.contains("template")) {
        object.template_file = source.beside(text_of(node.at("template")));
    }
    for (std::size_t shape = 0; shape < shape_names.size(); ++shape) {
        const Json& value = member(node, shape_names[shape]);
        if (!value.is_null() && value != false) {
            object.shape = static_cast<Shape>(shape);
        }
        for (std::size_t index = 0; value.is_array() && index < value.size(); ++index) {
            object.points.push_back(pair_in(value[index], "x", "y"));
        }
    }
    return object;
}

Tileset tileset_in(const Json& node, const Source& source) {
    Tileset tileset{text_of(member(node, "objectalignment")), pair_in(node, "tilewidth", "tileheight"),
                    pair_in(member(node, "tileoffset"), "x", "y"), properties_from(member(node, "properties")),
                    text_of(member(node, "class"))};
    const auto id_in_key = [](const std::string& key) {
        return static_cast<std::uint32_t>(integer_in(key, 0, UINT32_MAX));
    };
    // Before Tiled 1.2, tiles and their properties were objects whose keys are the ids.
    const Json& tiles = member(node, "tiles");
    for (const auto& item : tiles.items()) {
        const Json& value = item.value();
        Tile tile{class_in(value), properties_from(member(value, "properties")),
                  value.contains("width") ? pair_in(value, "width", "height")
                                          : pair_in(value, "imagewidth", "imageheight")};
        for (const Json& shape : member(member(value, "objectgroup"), "objects")) {
            tile.collision_shapes.push_back(object_in(shape, source));
        }
        tileset.tiles[tiles.is_array() ? id(value.at("id")) : id_in_key(item.key())] = std::move(tile);
    }
    for (const auto& item : member(node, "tileproperties").items()) {
        tileset.tiles[id_in_key(item.key())].properties = properties_from(item.value());
    }
    return tileset;
}

void add_tileset(Tilesets& tilesets, const Json& node, const Source& source) {
    tilesets[id(node.at("firstgid"))] = node.contains("source")
                                            ? read_external_tileset(source, text_of(node.at("source")))
                                            : std::make_shared<const Tileset>(tileset_in(node, source));
}

Chunk chunk_of(const JsonDocument& document, const Json& layer, const Json& node) {
    return {
        whole(node, "x"), whole(node, "y"), whole(node, "width"), whole(node, "height"),
        [document, &data = node.at("data"), compression = text_of(member(layer, "compression"))](std::size_t count) {
            if (data.is_string()) {
                return decode_base64(data.get_ref<const std::string&>(), compression, count);
            }
            if (!data.is_binary()) {
                throw InputError("a layer's data must be a list or a string");
            }
            Tiles tiles(data.get_binary().size() / sizeof(std::uint32_t));
            std::ranges::copy(data.get_binary(), reinterpret_cast<std::uint8_t*>(tiles.data()));
            return tiles;
        }};
}

void add_layers(Level& level, const Source& source, const JsonDocument& document, const Json& group,
                const Layer& inherited) {
    for (const Json& node : group.at("layers")) {
        if (member(node, "type") == "imagelayer") {
            level.image_layers.push_back(text_of(member(node, "name")));
            continue;
        }
        Layer layer = inherited.child(text_of(member(node, "name")), text_of(member(node, "class")),
                                      properties_from(member(node, "properties")), pair_in(node, "offsetx", "offsety"));
        if (node.contains("layers")) {
            add_layers(level, source, document, node, layer);
            continue;
        }
        if ((member(node, "type") == "tilelayer" || node.contains("data")) && !node.contains("chunks")) {
            layer.chunks.push_back(chunk_of(document, node, node));
        }
        layer.draws_top_down = member(node, "draworder") != "index";
        for (const Json& chunk : member(node, "chunks")) {
            layer.chunks.push_back(chunk_of(document, node, chunk));
        }
        for (const Json& object : member(node, "objects")) {
            layer.objects.push_back(object_in(object, source));
        }
        level.layers.push_back(std::move(layer));
    }
}

} // namespace

Tileset read_json_tileset(const Source& source) {
    return reading_json("a Tiled tileset", [&] { return tileset_in(parse_json(source), source); });
}

Object read_json_template(const Source& source) {
    const Json document = parse_json(source);
    return reading_json("a Tiled template", [&] {
        Object object = object_in(document.at("object"), source);
        if (document.contains("tileset")) {
            Tilesets tilesets;
            add_tileset(tilesets, document.at("tileset"), source);
            attach_tileset(object, tilesets);
        }
        return object;
    });
}

std::map<std::string, Properties> read_project_classes(const Source& source) {
    const Json document = parse_json(source);
    return reading_json("a Tiled project", [&] {
        std::map<std::string, Properties> classes;
        for (const Json& type : member(document, "propertyTypes")) {
            classes[text_of(type.at("name"))] = properties_from(member(type, "members"));
        }
        return classes;
    });
}

Level read_json_level(const Source& source) {
    const JsonDocument document = std::make_shared<const Json>(parse_json(source, "data"));
    return reading_json("a Tiled map", [&] {
        const Json& map = *document;
        Level level{.orientation = map.value("orientation", "orthogonal"),
                    .infinite = member(map, "infinite") == true,
                    .width = whole(map, "width"),
                    .height = whole(map, "height"),
                    .tile_size = pair_in(map, "tilewidth", "tileheight"),
                    .skew = pair_in(map, "skewx", "skewy"),
                    .staggers_columns = member(map, "staggeraxis") == "x",
                    .staggers_even = member(map, "staggerindex") == "even",
                    .hex_side = number(map, "hexsidelength"),
                    .properties = properties_from(member(map, "properties"))};
        for (const Json& tileset : member(map, "tilesets")) {
            add_tileset(level.tilesets, tileset, source);
        }
        add_layers(level, source, document, map, {});
        return level;
    });
}

} // namespace gridpath::tiled
