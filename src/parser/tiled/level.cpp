#include "parser/tiled/level.hpp"

namespace gridpath::tiled {
namespace {

const Tile& blank_tile() {
    static const Tile blank;
    return blank;
}

} // namespace

const Tile& Tileset::tile(std::uint32_t id) const {
    const auto found = tiles.find(id);
    return found == tiles.end() ? blank_tile() : found->second;
}

Layer Layer::child(std::string name, std::string class_name, Properties own, PlanePoint own_offset) const {
    if (names.size() >= max_nesting) {
        throw InputError("groups nest deeper than the limit of {}", max_nesting);
    }
    Layer inner{names, class_names, std::move(own), offset + own_offset, {}, {}};
    inner.names.push_back(std::move(name));
    inner.class_names.push_back(std::move(class_name));
    inner.properties.insert(properties.begin(), properties.end());
    return inner;
}

const Tilesets::value_type* tileset_of(const Tilesets& tilesets, std::uint32_t id) {
    const auto after = tilesets.upper_bound(id & id_without_flips);
    return after == tilesets.begin() || (id & id_without_flips) == 0 ? nullptr : &*std::prev(after);
}

void attach_tileset(Object& object, const Tilesets& tilesets) {
    if (const Tilesets::value_type* entry = tileset_of(tilesets, object.tile)) {
        object.first_id = entry->first;
        object.tileset = entry->second;
    }
}

const Tile& tile_of(const Object& object) {
    return object.tileset ? object.tileset->tile((object.tile & id_without_flips) - object.first_id) : blank_tile();
}

std::shared_ptr<const Tileset> read_external_tileset(const Source& source, std::string_view file) {
    if (file.starts_with(":/")) {
        return std::make_shared<const Tileset>(); // built into the editor, for its automapping rules
    }
    const Source external(source.beside(file));
    return with_location({external.name()}, [&] {
        return std::make_shared<const Tileset>(is_xml(external.bytes()) ? read_xml_tileset(external)
                                                                        : read_json_tileset(external));
    });
}

} // namespace gridpath::tiled
