#include "parser/tiled/tiled.hpp"

#include "parser/legend.hpp"
#include "parser/tiled/conventions.hpp"
#include "parser/words.hpp"

#include <cmath>
#include <numbers>

namespace gridpath {
namespace tiled {
namespace {

constexpr std::uint32_t id_without_flips = 0x0FFF'FFFF;
constexpr std::int64_t max_tiles = 4 * max_cells;
constexpr Code wall_code = '#';
constexpr Code floor_code = '.';

/// A rectangle in tiles, as Tiled counts them.
struct Box {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
};

Box bounds_of(const Level& level) {
    if (!level.infinite) {
        return {0, 0, static_cast<double>(level.width), static_cast<double>(level.height)};
    }
    std::optional<Box> bounds;
    for (const Layer& layer : level.layers) {
        for (const Chunk& chunk : layer.chunks) {
            const Box own{static_cast<double>(chunk.x), static_cast<double>(chunk.y),
                          static_cast<double>(chunk.x + chunk.width), static_cast<double>(chunk.y + chunk.height)};
            const Box all = bounds.value_or(own);
            bounds = {std::min(all.left, own.left), std::min(all.top, own.top), std::max(all.right, own.right),
                      std::max(all.bottom, own.bottom)};
        }
    }
    return bounds.value_or(Box{});
}

/// Paints a level's layers onto a Sheet of walls, floor and costs.
class Painter {
public:
    Painter(const Level& level, const WallRule& walls) : level_(level), walls_(walls), bounds_(bounds_of(level)) {
        if (std::abs(bounds_.left) > max_cells || std::abs(bounds_.top) > max_cells) {
            throw Error("the map lies more than {} tiles from its origin", max_cells);
        }
        sheet_.reading.format = "Tiled";
        sheet_.resize(std::llround(bounds_.right - bounds_.left), std::llround(bounds_.bottom - bounds_.top));
        for (const auto& [first_id, tileset] : level.tilesets) {
            for (const auto& [id, properties] : tileset.tiles) {
                const std::optional<Code> code = code_for(properties, walls.covers(properties));
                if (code && tileset_of(first_id + id) == &tileset) {
                    codes_[first_id + id] = *code;
                }
            }
        }
    }

    Sheet paint() {
        for (const Layer& layer : level_.layers) {
            const Code whole_layer = code_for(layer.properties, walls_.covers(layer)).value_or(0);
            for (const Chunk& chunk : layer.chunks) {
                paint(layer, chunk, whole_layer);
            }
            for (const Object& object : layer.objects) {
                const auto tile = codes_.find(object.tile & id_without_flips);
                if (role_of(object) == Role::open && (whole_layer == wall_code || walls_.covers(object) ||
                                                      (tile != codes_.end() && tile->second == wall_code))) {
                    paint_wall(layer, object);
                }
            }
        }
        std::ranges::replace(sheet_.codes, Code{0}, floor_code);
        return std::move(sheet_);
    }

    [[nodiscard]] Point origin() const { return {static_cast<int>(bounds_.left), static_cast<int>(bounds_.top)}; }

    /// The cell under the middle of an object.
    [[nodiscard]] Point cell_of(const Layer& layer, const Object& object) const {
        const Box box = box_of(layer, object);
        const auto cell = [](double tiles) {
            return static_cast<int>(std::clamp(std::floor(tiles + 1e-9), -1e9, 1e9));
        };
        return {cell((box.left + box.right) / 2), cell((box.top + box.bottom) / 2)};
    }

private:
    std::optional<Code> code_for(const Properties& properties, bool is_wall) {
        const std::string* cost = find_property(properties, "cost");
        if (is_wall || cost == nullptr) {
            return is_wall ? std::optional(wall_code) : std::nullopt;
        }
        const std::optional<double> number = parse_number(trim(*cost));
        return number ? sheet_.code_of(*number)
                      : throw Error("the 'cost' property {} is not a number", in_quotes(*cost));
    }

    [[nodiscard]] const Tileset* tileset_of(std::uint32_t id) const {
        const auto after = level_.tilesets.upper_bound(id);
        return after == level_.tilesets.begin() ? nullptr : &std::prev(after)->second;
    }

    void spend(std::int64_t tiles) {
        if ((tiles_painted_ += tiles) > max_tiles) {
            throw Error("the layers hold more than the limit of {} tiles", max_tiles);
        }
    }

    void paint(const Layer& layer, const Chunk& chunk, Code whole_layer) {
        require_allowed_size(chunk.width, chunk.height);
        spend(chunk.width * chunk.height);
        const auto count = static_cast<std::size_t>(chunk.width * chunk.height);
        const Tiles tiles = chunk.decode(count);
        if (tiles.size() != count) {
            throw Error("layer {} has {} data than its {} x {} tiles need", in_quotes(layer.names.back()),
                        tiles.size() < count ? "less" : "more", chunk.width, chunk.height);
        }
        const std::int64_t left = chunk.x - origin().x + std::llround(layer.offset_x / level_.tile_width);
        const std::int64_t top = chunk.y - origin().y + std::llround(layer.offset_y / level_.tile_height);
        std::uint32_t last_id = 0;
        Code code = 0;
        for (std::int64_t y = std::max<std::int64_t>(top, 0);
             y < std::min<std::int64_t>(top + chunk.height, sheet_.height); ++y) {
            for (std::int64_t x = std::max<std::int64_t>(left, 0);
                 x < std::min<std::int64_t>(left + chunk.width, sheet_.width); ++x) {
                if (const std::uint32_t id = tiles[(y - top) * chunk.width + x - left] & id_without_flips;
                    id != last_id) {
                    code = code_of_tile(id, whole_layer);
                    last_id = id;
                }
                Code& cell = sheet_.codes[y * sheet_.width + x];
                cell = code == 0 || cell == wall_code ? cell : code;
            }
        }
    }

    /// 0 if the tile leaves its cell as it is.
    [[nodiscard]] Code code_of_tile(std::uint32_t id, Code whole_layer) const {
        const auto own = codes_.find(id);
        return id == 0 ? 0 : whole_layer == wall_code || own == codes_.end() ? whole_layer : own->second;
    }

    /// In cells of the sheet. A rotated object keeps its size, about its true middle.
    [[nodiscard]] Box box_of(const Layer& layer, const Object& object) const {
        const bool isometric = level_.orientation == "isometric";
        const Tileset* tileset = tileset_of(object.tile & id_without_flips);
        std::string anchor = object.tile == 0 ? "topleft" : tileset == nullptr ? "" : tileset->object_alignment;
        anchor = anchor.empty() || anchor == "unspecified" ? (isometric ? "bottom" : "bottomleft") : anchor;
        const auto toward_middle = [&](std::string_view low, std::string_view high) {
            return contains(anchor, low) ? 0.5 : contains(anchor, high) ? -0.5 : 0;
        };
        const double across = object.width * toward_middle("left", "right");
        const double down = object.height * toward_middle("top", "bottom");
        const double angle = object.rotation * std::numbers::pi / 180;
        // Isometric maps measure both axes in tile heights.
        const double unit_x = isometric ? level_.tile_height : level_.tile_width;
        const double x =
            (layer.offset_x + object.x + across * std::cos(angle) - down * std::sin(angle)) / unit_x - bounds_.left;
        const double y =
            (layer.offset_y + object.y + across * std::sin(angle) + down * std::cos(angle)) / level_.tile_height -
            bounds_.top;
        const double half_width = object.width / unit_x / 2;
        const double half_height = object.height / level_.tile_height / 2;
        return {x - half_width, y - half_height, x + half_width, y + half_height};
    }

    /// Closes every cell that the object overlaps.
    void paint_wall(const Layer& layer, const Object& object) {
        if (!object.is_box || object.rotation != 0) {
            throw Error("layer {} has a wall that is round, slanted, a polygon or a template; only tiles and upright "
                        "rectangles "
                        "can be walls",
                        in_quotes(layer.names.back()));
        }
        const Box box = box_of(layer, object);
        const auto edge = [](double tiles, double limit) {
            return static_cast<std::int64_t>(std::clamp(tiles, 0.0, limit));
        };
        const std::int64_t left = edge(std::floor(box.left + 1e-9), sheet_.width);
        const std::int64_t width = std::max<std::int64_t>(0, edge(std::ceil(box.right - 1e-9), sheet_.width) - left);
        for (std::int64_t y = edge(std::floor(box.top + 1e-9), sheet_.height);
             y < edge(std::ceil(box.bottom - 1e-9), sheet_.height); ++y) {
            spend(width + 1);
            std::fill_n(sheet_.codes.begin() + y * sheet_.width + left, width, wall_code);
        }
    }

    const Level& level_;
    const WallRule& walls_;
    Box bounds_;
    Sheet sheet_;
    /// By global id, for the tiles that are walls or have a cost.
    std::unordered_map<std::uint32_t, Code> codes_;
    std::int64_t tiles_painted_ = 0;
};

} // namespace
} // namespace tiled

bool is_tiled(std::string_view bytes) {
    return tiled::is_xml(bytes) || (trim(without_byte_order_mark(bytes).substr(0, 4096)).starts_with('{') &&
                                    (contains(bytes, R"("layers")") || contains(bytes, R"("tilewidth")")));
}

Map read_tiled(const Source& source, const ReadOptions& options) {
    const tiled::Level level =
        tiled::is_xml(source.bytes()) ? tiled::read_xml_level(source) : tiled::read_json_level(source);
    if (level.orientation != "orthogonal" && level.orientation != "isometric") {
        throw Error("the cells of a {} map have other neighbours; only orthogonal and isometric maps are supported",
                    in_quotes(level.orientation));
    }
    if (level.tile_width < 1 || level.tile_height < 1) {
        throw Error("a Tiled map needs a tilewidth and a tileheight");
    }
    const tiled::WallRule walls(level, options);
    tiled::Painter painter(level, walls);
    Interpreter interpreter(painter.paint(), options);
    interpreter.settle([&](Code code) {
        const std::optional<double> cost = interpreter.sheet().number(code);
        return cost ? cost_meaning(*cost) : Meaning{code == tiled::wall_code ? Role::wall : Role::open};
    });
    interpreter.reading().options_used.insert({"wall-layer", "wall-property"});
    Map map = interpreter.finish(walls.description());
    map.origin = painter.origin();
    for (const tiled::Layer& layer : level.layers) {
        for (const tiled::Object& object : layer.objects) {
            const Point cell = painter.cell_of(layer, object);
            if (!object.name.empty()) {
                map.objects.push_back({object.name, cell});
            }
            if (const Role role = tiled::role_of(object); role != Role::open) {
                (role == Role::start ? map.starts : map.goals).push_back(cell);
            }
        }
    }
    return map;
}

} // namespace gridpath
