#include "parser/tiled/level.hpp"

#include "base/strings.hpp"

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
        throw InputError(source.locate(text.data() + std::min<std::size_t>(result.offset, text.size())),
                         "not valid XML: {}", result.description());
    }
    if (document->child(root).empty()) {
        throw InputError("this XML is no Tiled {0}: it has no <{0}> element", root);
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

PlanePoint pair_of(pugi::xml_node node, const char* x, const char* y) { return {number(node, x), number(node, y)}; }

std::string class_of(pugi::xml_node node) {
    const std::string name = node.attribute("class").value();
    return name.empty() ? node.attribute("type").value() : name;
}

void add_properties(Properties& properties, pugi::xml_node owner, const std::string& prefix) {
    if (std::ranges::count(prefix, '.') > max_nesting) {
        throw InputError("properties nest deeper than the limit of {}", max_nesting);
    }
    for (const pugi::xml_node property : owner.child("properties").children("property")) {
        const std::string name = prefix + property.attribute("name").value();
        if (std::string_view(property.attribute("type").value()) == "class") {
            properties[name + '.'] = property.attribute("propertytype").value();
            add_properties(properties, property, name + '.');
        } else {
            properties[name] = property.attribute("value").as_string(property.child_value());
        }
    }
}

Properties properties_of(pugi::xml_node owner) {
    Properties properties;
    add_properties(properties, owner, "");
    return properties;
}

Object object_of(pugi::xml_node node, const Source& source) {
    Object object{.id = id(node, "id"),
                  .name = node.attribute("name").value(),
                  .class_name = class_of(node),
                  .position = pair_of(node, "x", "y"),
                  .size = pair_of(node, "width", "height"),
                  .tile = id(node, "gid"),
                  .properties = properties_of(node)};
    if (!node.attribute("rotation").empty()) {
        object.rotation = number(node, "rotation");
    }
    if (const std::string_view file = node.attribute("template").value(); !file.empty()) {
        object.template_file = source.beside(file);
    }
    for (std::size_t shape = 0; shape < shape_names.size(); ++shape) {
        if (const pugi::xml_node element = node.child(shape_names[shape])) {
            object.shape = static_cast<Shape>(shape);
            const std::vector<std::string_view> numbers = split(element.attribute("points").value(), " ,\n");
            for (std::size_t index = 1; index < numbers.size(); index += 2) {
                object.points.push_back(
                    {number_in(numbers[index - 1], -1e12, 1e12), number_in(numbers[index], -1e12, 1e12)});
            }
        }
    }
    return object;
}

Tileset tileset_from(pugi::xml_node node, const Source& source) {
    Tileset tileset{node.attribute("objectalignment").value(), pair_of(node, "tilewidth", "tileheight"),
                    pair_of(node.child("tileoffset"), "x", "y"), properties_of(node), class_of(node)};
    for (const pugi::xml_node element : node.children("tile")) {
        const bool has_own_rectangle = !element.attribute("width").empty();
        Tile tile{class_of(element), properties_of(element),
                  pair_of(has_own_rectangle ? element : element.child("image"), "width", "height")};
        for (const pugi::xml_node shape : element.child("objectgroup").children("object")) {
            tile.collision_shapes.push_back(object_of(shape, source));
        }
        tileset.tiles[id(element, "id")] = std::move(tile);
    }
    return tileset;
}

Tilesets tilesets_of(pugi::xml_node owner, const Source& source) {
    Tilesets tilesets;
    for (const pugi::xml_node node : owner.children("tileset")) {
        const pugi::xml_attribute file = node.attribute("source");
        tilesets[id(node, "firstgid")] = file.empty() ? std::make_shared<const Tileset>(tileset_from(node, source))
                                                      : read_external_tileset(source, file.value());
    }
    return tilesets;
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
                if (!encoding.empty()) {
                    throw InputError("the encoding {} is neither csv nor base64", in_quotes(encoding));
                }
                Tiles tiles;
                for (const pugi::xml_node tile : content.children("tile")) {
                    tiles.push_back(id(tile, "gid"));
                }
                return tiles;
            }};
}

void add_layers(Level& level, const Source& source, const XmlDocument& document, pugi::xml_node group,
                const Layer& inherited) {
    for (const pugi::xml_node node : group.children()) {
        const std::string_view kind = node.name();
        if (kind == "imagelayer") {
            level.image_layers.emplace_back(node.attribute("name").value());
        }
        if (kind != "layer" && kind != "objectgroup" && kind != "group") {
            continue;
        }
        Layer layer = inherited.child(node.attribute("name").value(), class_of(node), properties_of(node),
                                      pair_of(node, "offsetx", "offsety"));
        if (kind == "group") {
            add_layers(level, source, document, node, layer);
            continue;
        }
        layer.draws_top_down = std::string_view(node.attribute("draworder").value()) != "index";
        const pugi::xml_node data = node.child("data");
        const bool is_empty = data.first_child().empty();
        if (kind == "layer" && data.child("chunk").empty() && !(level.infinite && is_empty)) {
            layer.chunks.push_back(chunk_of(document, data, node, data));
        }
        for (const pugi::xml_node chunk : data.children("chunk")) {
            layer.chunks.push_back(chunk_of(document, data, chunk, chunk));
        }
        for (const pugi::xml_node object : node.children("object")) {
            layer.objects.push_back(object_of(object, source));
        }
        level.layers.push_back(std::move(layer));
    }
}

} // namespace

bool is_xml(std::string_view bytes) {
    const std::string_view head = trim(without_byte_order_mark(bytes).substr(0, 4096));
    return head.starts_with("<?xml") || head.starts_with("<!") || head.starts_with("<map") ||
           head.starts_with("<tileset") || head.starts_with("<template");
}

Tileset read_xml_tileset(const Source& source) {
    return tileset_from(parse(source, "tileset")->child("tileset"), source);
}

Object read_xml_template(const Source& source) {
    const XmlDocument document = parse(source, "template");
    Object object = object_of(document->child("template").child("object"), source);
    attach_tileset(object, tilesets_of(document->child("template"), source));
    return object;
}

Level read_xml_level(const Source& source) {
    const XmlDocument document = parse(source, "map");
    const pugi::xml_node map = document->child("map");
    Level level{.orientation = map.attribute("orientation").as_string("orthogonal"),
                .infinite = map.attribute("infinite").as_bool(),
                .width = whole(map, "width"),
                .height = whole(map, "height"),
                .tile_size = pair_of(map, "tilewidth", "tileheight"),
                .skew = pair_of(map, "skewx", "skewy"),
                .staggers_columns = std::string_view(map.attribute("staggeraxis").value()) == "x",
                .staggers_even = std::string_view(map.attribute("staggerindex").value()) == "even",
                .hex_side = number(map, "hexsidelength"),
                .properties = properties_of(map),
                .tilesets = tilesets_of(map, source)};
    add_layers(level, source, document, map, {});
    return level;
}

} // namespace gridpath::tiled
