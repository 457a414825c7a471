#include "parser/tiled/painter.hpp"

#include "base/strings.hpp"

#include <cmath>

namespace gridpath::tiled {
namespace {

constexpr std::int64_t max_work = 4 * max_cells;

/// Tiles land on the cell that they cover most of.
Point whole_shift(const Projection& projection, const Layer& layer) {
    return Projection::cell_at(projection.shift_of(layer) + Position{0.5, 0.5});
}

/// In cells, as Tiled counts them.
Bounds extent_of(const Level& level, const Projection& projection) {
    if (!level.infinite) {
        return {{}, {static_cast<double>(level.width), static_cast<double>(level.height)}};
    }
    Outline corners;
    for (const Layer& layer : level.layers) {
        const Point shift = whole_shift(projection, layer);
        for (const Chunk& chunk : layer.chunks) {
            // An offset widens the map, and takes none of its cells away.
            for (const Point moved : {Point{}, shift}) {
                const Position low{static_cast<double>(chunk.x + moved.x), static_cast<double>(chunk.y + moved.y)};
                corners.push_back(low);
                corners.push_back(low + Position{static_cast<double>(chunk.width), static_cast<double>(chunk.height)});
            }
        }
    }
    return corners.empty() ? Bounds{} : bounds_of(corners);
}

} // namespace

Painter::Painter(const Level& level, const Projection& projection, const WallRule& walls, const ReadOptions& options)
    : level_(level), projection_(projection), walls_(walls), options_(options) {
    const Bounds extent = extent_of(level, projection);
    if (std::abs(extent.low.x) > max_cells || std::abs(extent.low.y) > max_cells) {
        throw InputError("the map lies more than {} tiles from its origin", max_cells);
    }
    origin_ = Projection::cell_at(extent.low);
    sheet_.reading.format = "Tiled";
    sheet_.resize(std::llround(extent.high.x - extent.low.x), std::llround(extent.high.y - extent.low.y));
}

Sheet Painter::paint() {
    for (const Layer& layer : level_.layers) {
        tile_codes_.clear();
        for (const Chunk& chunk : layer.chunks) {
            paint(layer, chunk);
        }
        std::vector<const Object*> objects;
        for (const Object& object : layer.objects) {
            objects.push_back(&object);
        }
        if (layer.draws_top_down) {
            std::ranges::stable_sort(objects, {}, [](const Object* object) { return object->position.y; });
        }
        for (const Object* object : objects) {
            paint(layer, *object);
        }
    }
    if (options_.meaning_of("0") != nullptr && std::ranges::count(sheet_.codes, clear) > 0) {
        std::ranges::replace(sheet_.codes, clear, code_named_by_user("0", "tile").value());
    }
    std::ranges::replace(sheet_.codes, clear, floor_code);
    sheet_.reading.notes.assign(notes_.begin(), notes_.end());
    return std::move(sheet_);
}

Point Painter::cell_of(const Layer& layer, const Object& object) const {
    return Projection::cell_at(bounds_of(projection_.outline_of(layer, object)).middle()) - origin_;
}

std::optional<Code> Painter::code_named_by_user(const std::string& symbol, std::string_view kind) {
    const Meaning* meaning = options_.meaning_of(symbol);
    if (meaning == nullptr) {
        return std::nullopt;
    }
    sheet_.reading.cells_used.insert(symbol);
    if (meaning->role == Role::wall) {
        return wall_code;
    }
    const Code code = sheet_.code_of(fmt::format("{} {}", kind, symbol));
    meanings_[code] = *meaning;
    return code;
}

Code Painter::code_for(const Layer& layer, std::uint32_t id, const std::string& class_name,
                       const Properties& properties) {
    std::optional<Code> named = id == 0 ? std::nullopt : code_named_by_user(std::to_string(id), "tile");
    if (!named && !class_name.empty()) {
        named = code_named_by_user(class_name, "class");
    }
    if (named) {
        return *named;
    }
    if (walls_.is_wall(layer, class_name, properties)) {
        return wall_code;
    }

    const std::string* cost = find_property(properties, "cost");
    cost = cost != nullptr ? cost : find_property(layer.properties, "cost");
    if (cost == nullptr) {
        return clear;
    }
    const std::optional<double> number = parse_number(trim(*cost));
    if (!number) {
        throw InputError("the 'cost' property {} is not a number", in_quotes(*cost));
    }
    return sheet_.code_of(*number);
}

Code Painter::code_of_tile(const Layer& layer, std::uint32_t id) {
    const auto [entry, is_new] = tile_codes_.try_emplace(id, clear);
    if (is_new && id != 0) {
        const Tilesets::value_type* tileset = tileset_of(level_.tilesets, id);
        Tile tile = tileset == nullptr ? Tile() : tileset->second->tile(id - tileset->first);
        // Tilesets often say `false` of every plain tile. Painting one into a layer of walls is the later word.
        if (walls_.verdict(tile.properties) == false && walls_.is_wall(layer, "", {})) {
            notes_.insert(fmt::format("tiles that say they do not collide are walls all the same in layer {}",
                                      in_quotes(layer.names.back())));
            tile.properties.clear();
        }
        const Code code = code_for(layer, id, tile.class_name, tile.properties);
        const Position size = tileset == nullptr ? Position() : tileset->second->size_of(id - tileset->first);
        if (code == wall_code && size.x > level_.tile_size.x) {
            notes_.emplace("a wall tile that is wider than the grid closes only the cell that it is placed on");
        }
        // Where the cells without a tile have a meaning, one with a tile must not stay among them.
        entry->second = code == clear && options_.meaning_of("0") != nullptr ? floor_code : code;
    }
    return entry->second;
}

void Painter::spend(std::int64_t work) {
    if ((work_ += work) > max_work) {
        throw InputError("the layers hold more than the limit of {} tiles", max_work);
    }
}

inline void Painter::put(Point cell, Code code) {
    Code& painted = sheet_.codes[static_cast<std::size_t>(cell.y) * sheet_.width + cell.x];
    if (painted == clear || (painted != wall_code && code != clear && code != floor_code)) {
        painted = code;
    }
}

void Painter::paint(const Layer& layer, const Chunk& chunk) {
    require_allowed_size(chunk.width, chunk.height);
    spend(chunk.width * chunk.height);
    const auto count = static_cast<std::size_t>(chunk.width * chunk.height);
    const Tiles tiles = chunk.decode(count);
    if (tiles.size() != count) {
        throw InputError("layer {} has {} data than its {} x {} tiles need", in_quotes(layer.names.back()),
                         tiles.size() < count ? "less" : "more", chunk.width, chunk.height);
    }
    const Point shift = whole_shift(projection_, layer) - origin_;
    const std::int64_t left = chunk.x + shift.x;
    const std::int64_t top = chunk.y + shift.y;
    std::uint32_t last_id = 0;
    Code code = clear;
    bool matters = false;
    for (std::int64_t y = std::max<std::int64_t>(top, 0); y < std::min<std::int64_t>(top + chunk.height, sheet_.height);
         ++y) {
        for (std::int64_t x = std::max<std::int64_t>(left, 0);
             x < std::min<std::int64_t>(left + chunk.width, sheet_.width); ++x) {
            if (const std::uint32_t id = tiles[(y - top) * chunk.width + x - left] & id_without_flips; id != last_id) {
                code = id == 0 ? clear : code_of_tile(layer, id);
                matters = matters || code != clear;
                last_id = id;
            }
            put({static_cast<int>(x), static_cast<int>(y)}, code);
        }
    }
    const Position exact = projection_.shift_of(layer);
    if (matters && std::abs(exact.x - std::round(exact.x)) + std::abs(exact.y - std::round(exact.y)) > 1e-6) {
        notes_.insert(fmt::format("the offset of layer {} is rounded to whole cells", in_quotes(layer.names.back())));
    }
}

void Painter::paint(const Layer& layer, const Object& object) {
    const Outline outline = projection_.outline_of(layer, object);
    // An end, a note or a point is a place, and only its own properties make it ground or a wall.
    const bool is_place = role_of(object) != Role::open || object.shape == Shape::text || outline.size() == 1;
    const bool is_of_this_map = object.tileset != nullptr && object.template_file.empty();
    const Code code = code_for(is_place ? Layer{{""}} : layer, is_of_this_map ? object.tile & id_without_flips : 0,
                               object.class_name, object.properties);
    if (code == clear || (code == wall_code && role_of(object) != Role::open)) {
        return;
    }
    if (outline.size() > 1 && (object.shape == Shape::polyline || area_of(outline) == 0)) {
        throw InputError("layer {} has a line that is a wall or has a cost; give it an area",
                         in_quotes(layer.names.back()));
    }
    fill(outline, code);
}

/// Paints every cell that `outline` overlaps.
void Painter::fill(const Outline& outline, Code code) {
    const Bounds bounds = bounds_of(outline);
    const Position inset = outline.size() == 1 ? Position{} : Position{1e-6, 1e-6};
    const Point low = Projection::cell_at(bounds.low + inset) - origin_;
    const Point high = Projection::cell_at(bounds.high - inset) - origin_;
    const int left = std::max(low.x, 0);
    const int right = std::min(high.x, sheet_.width - 1);
    const bool fills_bounds = outline.size() == 1 || is_upright_rectangle(outline);
    const auto work_per_cell = static_cast<std::int64_t>(fills_bounds ? 1 : 16 * outline.size());
    for (int y = std::max(low.y, 0); y <= std::min(high.y, sheet_.height - 1) && left <= right; ++y) {
        spend((right - left + 1) * work_per_cell);
        for (int x = left; x <= right; ++x) {
            if (fills_bounds || shared_area(outline, Projection::outline_of(Point{x, y} + origin_)) > 1e-9) {
                put({x, y}, code);
            }
        }
    }
}

} // namespace gridpath::tiled
