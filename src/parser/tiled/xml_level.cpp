#include "parser/tiled/level.hpp"

#include "parser/words.hpp"

#include <pugixml.hpp>

#include <memory>

namespace gridpath::tiled {
namespace {

using XmlDocument = std::shared_ptr<pugi::xml_document>;

XmlDocument parse(const Source& source, const char* root) {
    const std::string_view text = source.text();
    auto document = std::make_shared<pugi::xml_document>();
    const pugi::xml_parse_result result =
        document->load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result) {
        throw Error(source.locate(text.data() + std::min<std::size_t>(result.offset, text.size())), "not valid XML: {}",
                    result.description());
    }
    if (document->child(root).empty()) {
        throw Error("this XML is no Tiled {0}: it has no <{0}> element", root);
    }
    return document;
}

double number(pugi::xml_node node, const char* name) {
    return number_in(node.attribute(name).as_string("0"), -1e12, 1e12);
}
std::int64_t whole(pugi::xml_node node, const char* name) {
    return integer_in(node.attribute(name).as_string("0"), INT32_MIN, INT32_MAX);
}
std::uint32_t id(pugi::xml_node node, const char* name) {
    return static_cast<std::uint32_t>(integer_in(node.attribute(name).as_string("0"), 0, UINT32_MAX));
}

Properties properties_of(pugi::xml_node owner) {
    Properties properties;
    for (const pugi::xml_node property : owner.child("properties").children("property")) {
        properties[property.attribute("name").value()] = property.attribute("value").as_string(property.child_value());
    }
    return properties;
}

Tileset tileset_of(pugi::xml_node node) {
    Tileset tileset{node.attribute("objectalignment").value(), {}};
    for (const pugi::xml_node tile : node.children("tile")) {
        tileset.tiles[id(tile, "id")] = properties_of(tile);
    }
    return tileset;
}

/// `shape` gives the place and size, and `content` holds the tiles.
Chunk chunk_of(const XmlDocument& document, pugi::xml_node data, pugi::xml_node shape, pugi::xml_node content) {
    return {whole(shape, "x"), whole(shape, "y"), whole(shape, "width"), whole(shape, "height"),
            [document, data, content](std::size_t count) {
                const std::string_view encoding = data.attribute("encoding").value();
                if (encoding == "csv") {
                    return decode_csv(content.child_value(), count);
                }
                if (encoding == "base64") {
                    return decode_base64(content.child_value(), data.attribute("compression").value(), count);
                }
                Tiles tiles;
                for (const pugi::xml_node tile : content.children("tile")) {
                    tiles.push_back(id(tile, "gid"));
                }
                return tiles;
            }};
}

Object object_of(pugi::xml_node node) {
    return {node.attribute("name").value(),
            node.attribute("type").as_string(node.attribute("class").value()),
            number(node, "x"),
            number(node, "y"),
            number(node, "width"),
            number(node, "height"),
            number(node, "rotation"),
            id(node, "gid"),
            node.attribute("template").empty() && node.child("ellipse").empty() && node.child("polygon").empty() &&
                node.child("polyline").empty(),
            properties_of(node)};
}

void add_layers(Level& level, const XmlDocument& document, pugi::xml_node group, const Layer& inherited) {
    for (const pugi::xml_node node : group.children()) {
        const std::string_view kind = node.name();
        if (kind != "layer" && kind != "objectgroup" && kind != "group") {
            continue;
        }
        Layer layer = inherited.child(node.attribute("name").value(), properties_of(node), number(node, "offsetx"),
                                      number(node, "offsety"));
        if (kind == "group") {
            add_layers(level, document, node, layer);
            continue;
        }
        const pugi::xml_node data = node.child("data");
        if (kind == "layer" && !level.infinite) {
            layer.chunks.push_back(chunk_of(document, data, node, data));
        }
        for (const pugi::xml_node chunk : data.children("chunk")) {
            layer.chunks.push_back(chunk_of(document, data, chunk, chunk));
        }
        for (const pugi::xml_node object : node.children("object")) {
            layer.objects.push_back(object_of(object));
        }
        level.layers.push_back(std::move(layer));
    }
}

} // namespace

bool is_xml(std::string_view bytes) {
    const std::string_view head = trim(without_byte_order_mark(bytes).substr(0, 4096));
    return head.starts_with("<?xml") || head.starts_with("<!") || head.starts_with("<map") ||
           head.starts_with("<tileset");
}

Tileset read_xml_tileset(const Source& source) { return tileset_of(parse(source, "tileset")->child("tileset")); }

Level read_xml_level(const Source& source) {
    const XmlDocument document = parse(source, "map");
    const pugi::xml_node map = document->child("map");
    Level level{map.attribute("orientation").as_string("orthogonal"),
                map.attribute("infinite").as_bool(),
                whole(map, "width"),
                whole(map, "height"),
                number(map, "tilewidth"),
                number(map, "tileheight"),
                {},
                {}};
    for (const pugi::xml_node tileset : map.children("tileset")) {
        const pugi::xml_attribute file = tileset.attribute("source");
        level.tilesets[id(tileset, "firstgid")] =
            file.empty() ? tileset_of(tileset) : read_external_tileset(source.beside(file.value()));
    }
    add_layers(level, document, map, {});
    return level;
}

} // namespace gridpath::tiled
