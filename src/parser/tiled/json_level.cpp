#include "parser/tiled/level.hpp"

#include "parser/json.hpp"
#include "parser/words.hpp"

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
    return number >= least && number <= most ? number : throw Error("the number {} is out of range", number);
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

/// A list of names and values, or before Tiled 1.2 an object.
Properties properties_from(const Json& node) {
    Properties properties;
    for (const auto& item : node.items()) {
        if (node.is_array()) {
            properties[text_of(item.value().at("name"))] = text_of(item.value().at("value"));
        } else {
            properties[item.key()] = text_of(item.value());
        }
    }
    return properties;
}

Tileset tileset_of(const Json& node) {
    Tileset tileset{text_of(member(node, "objectalignment")), {}};
    for (const Json& tile : member(node, "tiles")) {
        if (tile.contains("id")) {
            tileset.tiles[id(tile.at("id"))] = properties_from(member(tile, "properties"));
        }
    }
    for (const auto& item : member(node, "tileproperties").items()) {
        tileset.tiles[static_cast<std::uint32_t>(integer_in(item.key(), 0, UINT32_MAX))] =
            properties_from(item.value());
    }
    return tileset;
}

Chunk chunk_of(const JsonDocument& document, const Json& layer, const Json& node) {
    return {
        whole(node, "x"), whole(node, "y"), whole(node, "width"), whole(node, "height"),
        [document, &data = node.at("data"), compression = text_of(member(layer, "compression"))](std::size_t count) {
            if (data.is_string()) {
                return decode_base64(data.get_ref<const std::string&>(), compression, count);
            }
            if (!data.is_binary()) {
                throw Error("a layer's data must be a list or a string");
            }
            Tiles tiles(data.get_binary().size() / sizeof(std::uint32_t));
            std::ranges::copy(data.get_binary(), reinterpret_cast<std::uint8_t*>(tiles.data()));
            return tiles;
        }};
}

Object object_of(const Json& node) {
    return {text_of(member(node, "name")),
            text_of(member(node, node.contains("class") ? "class" : "type")),
            number(node, "x"),
            number(node, "y"),
            number(node, "width"),
            number(node, "height"),
            number(node, "rotation"),
            id(member(node, "gid")),
            !node.contains("template") && member(node, "ellipse") != true && !node.contains("polygon") &&
                !node.contains("polyline"),
            properties_from(member(node, "properties"))};
}

void add_layers(Level& level, const JsonDocument& document, const Json& group, const Layer& inherited) {
    for (const Json& node : group.at("layers")) {
        Layer layer = inherited.child(text_of(member(node, "name")), properties_from(member(node, "properties")),
                                      number(node, "offsetx"), number(node, "offsety"));
        if (node.contains("layers")) {
            add_layers(level, document, node, layer);
            continue;
        }
        if (member(node, "type") == "tilelayer" && !node.contains("chunks")) {
            layer.chunks.push_back(chunk_of(document, node, node));
        }
        for (const Json& chunk : member(node, "chunks")) {
            layer.chunks.push_back(chunk_of(document, node, chunk));
        }
        for (const Json& object : member(node, "objects")) {
            layer.objects.push_back(object_of(object));
        }
        level.layers.push_back(std::move(layer));
    }
}

} // namespace

Tileset read_json_tileset(const Source& source) {
    return reading_json("a Tiled tileset", [&] { return tileset_of(parse_json(source)); });
}

Level read_json_level(const Source& source) {
    const JsonDocument document = std::make_shared<const Json>(parse_json(source, "data"));
    return reading_json("a Tiled map", [&] {
        const Json& map = *document;
        Level level{map.value("orientation", "orthogonal"),
                    member(map, "infinite") == true,
                    whole(map, "width"),
                    whole(map, "height"),
                    number(map, "tilewidth"),
                    number(map, "tileheight"),
                    {},
                    {}};
        for (const Json& tileset : member(map, "tilesets")) {
            level.tilesets[id(tileset.at("firstgid"))] =
                tileset.contains("source") ? read_external_tileset(source.beside(text_of(tileset.at("source"))))
                                           : tileset_of(tileset);
        }
        add_layers(level, document, map, {});
        return level;
    });
}

} // namespace gridpath::tiled
