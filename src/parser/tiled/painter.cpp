#include "parser/tiled/painter.hpp"

#include "base/strings.hpp"

#include <cmath>

namespace gridpath::tiled {
namespace {

constexpr std::int64_t max_work = 4 * max_cells;

} // namespace

std::vector<Bounds> Painter::rooms() const {
    if (!level_.rooms.empty()) {
        return level_.rooms;
    }
    if (!level_.infinite) {
        return {{{}, {static_cast<double>(level_.width), static_cast<double>(level_.height)}}};
    }
    Outline corners;
    for (const Layer& layer : level_.layers) {
        const Point shift = projection_.stagger() == Hex::none ? whole_shift(layer) : Point{};
        for (const Chunk& chunk : layer.chunks) {
            // An offset widens the map, and takes none of its cells away.
            for (const Point moved : {Point{}, shift}) {
                const PlanePoint low{static_cast<double>(chunk.x + moved.x), static_cast<double>(chunk.y + moved.y)};
                corners.push_back(low);
                corners.push_back(low +
                                  PlanePoint{static_cast<double>(chunk.width), static_cast<double>(chunk.height)});
            }
        }
    }
    return {corners.empty() ? Bounds{} : bounds_of(corners)};
}

Painter::Painter(const Level& level, const Projection& projection, const WallRule& walls, const ReadOptions& options)
    : level_(level), projection_(projection), walls_(walls), options_(options) {
    const std::vector<Bounds> all_rooms = rooms();
    Outline corners;
    for (const Bounds& room : all_rooms) {
        if (std::abs(room.low.x) > max_cells || std::abs(room.low.y) > max_cells) {
            throw InputError("the map lies more than {} tiles from its origin", max_cells);
        }
        require_allowed_size(std::llround(room.high.x - room.low.x), std::llround(room.high.y - room.low.y));
        const Point low = Projection::rounded_down(room.low);
        const Point high = Projection::rounded_down(room.high) - Point{1, 1};
        // Of a staggered map, the outermost cell may be in the second row or column.
        for (const int y : {low.y, std::min(low.y + 1, high.y), std::max(high.y - 1, low.y), high.y}) {
            for (const int x : {low.x, std::min(low.x + 1, high.x), std::max(high.x - 1, low.x), high.x}) {
                const Point cell = from_staggered(projection.stagger(), {x, y});
                corners.push_back({static_cast<double>(cell.x), static_cast<double>(cell.y)});
            }
        }
    }
    const Bounds extent = bounds_of(corners);
    origin_ = Projection::rounded_down(extent.low);
    sheet_.resize(std::llround(extent.high.x - extent.low.x) + 1, std::llround(extent.high.y - extent.low.y) + 1);
    if (all_rooms.size() == 1 && projection.stagger() == Hex::none) {
        return;
    }
    std::ranges::fill(sheet_.codes, wall_code);
    for (const Bounds& room : all_rooms) {
        const Point low = Projection::rounded_down(room.low);
        const Point size = Projection::rounded_down(room.high) - low;
        spend(std::int64_t{size.x} * size.y);
        Layout(size.x, size.y).for_each_point([&](Point inner) {
            const Point cell = from_staggered(projection.stagger(), low + inner) - origin_;
            sheet_.codes[static_cast<std::size_t>(cell.y) * sheet_.width + cell.x] = clear;
        });
    }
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
    return projection_.cell_at(bounds_of(projection_.outline_of(layer, object)).middle()) - origin_;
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
    const bool is_door = is_set(find_property(properties, walls_.fixtures().lock));
    if (walls_.is_wall(layer, class_name, properties) && !is_door) {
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
        if (const auto name = layer.value_names.find(id); name != layer.value_names.end()) {
            tile.class_name = name->second;
        }
        // Tilesets often say `false` of every plain tile. Painting one into a layer of walls is the later word.
        if (walls_.verdict(tile.properties) == false && walls_.is_wall(layer, "", {})) {
            notes_.insert(fmt::format("tiles that say they do not collide are walls all the same in layer {}",
                                      in_quotes(layer.names.back())));
            tile.properties.clear();
        }
        const Code code = code_for(layer, id, tile.class_name, tile.properties);
        const PlanePoint size = tileset == nullptr ? PlanePoint() : tileset->second->size_of(id - tileset->first);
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

Tiles Painter::decode(const Layer& layer, const Chunk& chunk) {
    require_allowed_size(chunk.width, chunk.height);
    spend(chunk.width * chunk.height);
    const auto count = static_cast<std::size_t>(chunk.width * chunk.height);
    Tiles tiles = chunk.decode(count);
    if (tiles.size() != count) {
        throw InputError("layer {} has {} data than its {} x {} tiles need", in_quotes(layer.names.back()),
                         tiles.size() < count ? "less" : "more", chunk.width, chunk.height);
    }
    return tiles;
}

void Painter::paint(const Layer& layer, const Chunk& chunk) {
    std::uint32_t last_id = 0;
    Code code = clear;
    bool matters = false;
    for_each_tile(layer, chunk, [&](Point cell, std::uint32_t tile) {
        if (const std::uint32_t id = tile & id_without_flips; id != last_id) {
            code = id == 0 ? clear : code_of_tile(layer, id);
            matters = matters || code != clear;
            last_id = id;
        }
        put(cell, code);
    });
    const PlanePoint exact = projection_.shift_of(layer);
    if (matters && std::abs(exact.x - std::round(exact.x)) + std::abs(exact.y - std::round(exact.y)) > 1e-6) {
        notes_.insert(fmt::format("the offset of layer {} is rounded to whole cells", in_quotes(layer.names.back())));
    }
}

void Painter::paint(const Layer& layer, const Object& object) {
    const Outline outline = projection_.outline_of(layer, object);
    // An end, a note or a point is a place, and only its own properties make it ground or a wall.
    const auto has = [&](const std::string& name) { return is_set(find_property(object.properties, name)); };
    const bool is_place = role_of(object) != Role::open || has(walls_.fixtures().key) ||
                          std::ranges::any_of(walls_.fixtures().links, has) || object.shape == Shape::text ||
                          outline.size() == 1;
    const bool is_of_this_map = object.tileset != nullptr && object.template_file.empty();
    const Code code = code_for(is_place ? Layer{{""}} : layer, is_of_this_map ? object.tile & id_without_flips : 0,
                               object.class_name, object.properties);
    if (code == clear || (code == wall_code && role_of(object) != Role::open)) {
        return;
    }
    if (outline.size() == 1 || (object.shape != Shape::polyline && area_of(outline) > 0)) {
        for_each_cell(outline, [&](Point cell) { put(cell, code); });
    } else if (code == wall_code) {
        fences_.push_back(outline);
    } else {
        throw InputError("layer {} has a line with a cost or a meaning; give it an area",
                         in_quotes(layer.names.back()));
    }
}

void Painter::for_each_cell(const Outline& outline, const std::function<void(Point)>& visit) {
    if (outline.size() == 1) {
        if (const Point cell = projection_.cell_at(outline[0]) - origin_; is_on_sheet(cell)) {
            visit(cell);
        }
        return;
    }
    const Bounds bounds = bounds_of(outline);
    const bool has_squares = projection_.hex() == Hex::none;
    const PlanePoint inset = has_squares ? PlanePoint{1e-6, 1e-6} : PlanePoint{-1, -1};
    const Point low = Projection::rounded_down(bounds.low + inset) - origin_;
    const Point high = Projection::rounded_down(bounds.high - inset) - origin_;
    const int left = std::max(low.x, 0);
    const int right = std::min(high.x, sheet_.width - 1);
    const bool fills_bounds = has_squares && is_upright_rectangle(outline);
    const auto work_per_cell = static_cast<std::int64_t>(fills_bounds ? 1 : 16 * outline.size());
    for (int y = std::max(low.y, 0); y <= std::min(high.y, sheet_.height - 1) && left <= right; ++y) {
        spend((right - left + 1) * work_per_cell);
        for (int x = left; x <= right; ++x) {
            if (fills_bounds || shared_area(outline, projection_.outline_of(Point{x, y} + origin_)) > 1e-9) {
                visit({x, y});
            }
        }
    }
}

} // namespace gridpath::tiled
