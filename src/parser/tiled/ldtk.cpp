#include "parser/tiled/ldtk.hpp"

#include "base/strings.hpp"
#include "parser/input/json.hpp"
#include "parser/tiled/tiled.hpp"

#include <cmath>

namespace gridpath {
namespace {

/// A level, with its top-left corner in pixels.
struct Room {
    const Json* level;
    PlanePoint corner;
};

std::string name_in(const Json& part) { return part.at("identifier").get<std::string>(); }

template <class Whole> Whole whole_in(const Json& value) {
    const auto number = value.get<double>();
    if (number != std::floor(number) || number < std::numeric_limits<Whole>::min() ||
        number > std::numeric_limits<Whole>::max()) {
        throw InputError("{} is not a whole number from {} to {}", number, std::numeric_limits<Whole>::min(),
                         std::numeric_limits<Whole>::max());
    }
    return static_cast<Whole>(number);
}

double pixels_in(const Json& value) {
    const auto pixels = value.get<double>();
    if (std::abs(pixels) > max_cells) {
        throw InputError("{} pixels are out of range", pixels);
    }
    return pixels;
}

PlanePoint pair_in(const Json& part, const char* x, const char* y) {
    return {pixels_in(part.at(x)), pixels_in(part.at(y))};
}

/// Each depth of a world lies to the right of the one before, as floors drawn side by side do. Depth 0 comes first.
std::vector<Room> rooms_of_world(const Json& levels, double grid, std::vector<std::string>& notes) {
    std::map<std::pair<int, int>, std::vector<Room>> by_depth;
    Outline corners;
    for (const Json& level : levels) {
        const int depth = std::clamp(whole_in<int>(level.value("worldDepth", Json(0))), -1000, 1000);
        const PlanePoint corner = pair_in(level, "worldX", "worldY");
        by_depth[{std::abs(depth), depth}].push_back({&level, corner});
        corners.insert(corners.end(), {corner, corner + pair_in(level, "pxWid", "pxHei")});
    }
    const double columns = std::ceil((bounds_of(corners).high.x - bounds_of(corners).low.x) / grid) + 1;
    std::vector<Room> rooms;
    double shift = 0;
    for (const auto& [depth, at_depth] : by_depth) {
        if (shift > 0) {
            notes.push_back(fmt::format("the levels at depth {} are moved {} cells to the right", depth.second, shift));
        }
        for (const Room& room : at_depth) {
            rooms.push_back({room.level, room.corner + PlanePoint{shift * grid, 0}});
        }
        shift += columns;
    }
    return rooms;
}

std::vector<Room> choose_rooms(const Json& project, const std::string& wanted, double grid,
                               std::vector<std::string>& notes) {
    std::vector<const Json*> worlds{&project};
    if (project.contains("worlds") && project.at("levels").empty()) {
        worlds.clear();
        std::ranges::transform(project.at("worlds"), std::back_inserter(worlds),
                               [](const Json& world) { return &world; });
    }
    std::vector<std::string> names;
    std::vector<Room> rooms;
    for (const Json* world : worlds) {
        for (const Json& level : world->at("levels")) {
            names.push_back(in_quotes(name_in(level)));
            if (wanted.empty() ? rooms.empty() : lower(name_in(level)) == lower(wanted)) {
                rooms.push_back({&level, {}});
            }
        }
    }
    if (rooms.size() != 1) {
        throw InputError("there are {} levels named {}; the project has {}", rooms.size(), in_quotes(wanted),
                         names.empty() ? "none" : join_some(names, 40));
    }
    if (!wanted.empty()) {
        return rooms;
    }
    if (const Json& world = *worlds.front();
        (world.at("worldLayout") == "Free" || world.at("worldLayout") == "GridVania") && !world.at("levels").empty()) {
        rooms = rooms_of_world(world.at("levels"), grid, notes);
    }
    if (rooms.size() < names.size()) {
        notes.push_back(fmt::format("only the first {} is read; --level chooses among {}",
                                    rooms.size() == 1 ? "level" : "world", join_some(names, 12)));
    }
    return rooms;
}

class ProjectReader {
public:
    ProjectReader(const Source& source, const Json& project) : source_(source), project_(project) {
        std::optional<double> finest;
        for (const Json& layer : project.at("defs").at("layers")) {
            for (const Json& value : layer.value("intGridValues", Json::array())) {
                if (value.at("identifier").is_string()) {
                    value_names_[name_in(layer)][whole_in<std::uint32_t>(value.at("value"))] = name_in(value);
                }
            }
            if (layer.at("__type") == "IntGrid") {
                finest = std::min(finest.value_or(HUGE_VAL), pixels_in(layer.at("gridSize")));
            }
        }
        grid_ = std::max(finest.value_or(pixels_in(project.at("defaultGridSize"))), 1.0);
    }

    tiled::Level read(const std::string& wanted) {
        level_.orientation = "orthogonal";
        level_.tile_size = {grid_, grid_};
        level_.link_properties.emplace_back("destination");
        for (const Room& room : choose_rooms(project_, wanted, grid_, level_.notes)) {
            if (room.level->at("layerInstances").is_null()) {
                const Source external(source_.beside(room.level->at("externalRelPath").get<std::string>()));
                with_location({external.name()}, [&] {
                    reading_json("an LDtk level", [&] { add_room(parse_json(external), room.corner); });
                });
            } else {
                add_room(*room.level, room.corner);
            }
        }
        return std::move(level_);
    }

private:
    /// What a layer of tiles has where it has any, which is no IntGrid's value.
    static constexpr std::uint32_t any_tile = tiled::id_without_flips;

    std::uint32_t id_of(const Json& iid) {
        return ids_.try_emplace(iid.get<std::string>(), ids_.size() + 1).first->second;
    }

    std::string text_of(const Json& value) {
        if (value.is_object() && value.contains("entityIid")) {
            return std::to_string(id_of(value.at("entityIid")));
        }
        return value.is_string() ? value.get<std::string>() : value.is_structured() ? "..." : value.dump();
    }

    tiled::Properties fields_of(const Json& owner) {
        tiled::Properties properties;
        for (const Json& field : owner.at("fieldInstances")) {
            std::vector<std::string> values;
            for (const Json& value :
                 field.at("__value").is_array() ? field.at("__value") : Json::array({field.at("__value")})) {
                if (!value.is_null()) {
                    values.push_back(text_of(value));
                }
            }
            if (!field.at("__value").is_null()) {
                properties[field.at("__identifier").get<std::string>()] = join(values, ",");
            }
        }
        return properties;
    }

    tiled::Object object_of(const Json& entity, PlanePoint corner) {
        tiled::Object object;
        object.id = entity.contains("iid") ? id_of(entity.at("iid")) : 0;
        object.name = object.class_name = entity.at("__identifier").get<std::string>();
        object.size = pair_in(entity, "width", "height");
        const Json& pivot = entity.at("__pivot");
        object.position =
            corner + PlanePoint{pixels_in(entity.at("px").at(0)) - pixels_in(pivot.at(0)) * object.size.x,
                                pixels_in(entity.at("px").at(1)) - pixels_in(pivot.at(1)) * object.size.y};
        object.properties = fields_of(entity);
        return object;
    }

    /// Each of the layer's cells becomes as many of the finest as it covers.
    [[nodiscard]] tiled::Chunk chunk_of(const Json& instance, PlanePoint corner) const {
        const double size = pixels_in(instance.at("__gridSize"));
        if (size < grid_ || std::fmod(size, grid_) != 0) {
            throw InputError("the cells of layer {} are {} pixels, which is no multiple of the finest IntGrid's {}",
                             in_quotes(instance.at("__identifier").get<std::string>()), size, grid_);
        }
        const auto scale = static_cast<std::size_t>(size / grid_);
        const Layout own(whole_in<int>(instance.at("__cWid")), whole_in<int>(instance.at("__cHei")));
        std::vector<std::uint32_t> values;
        for (const Json& value : instance.at("intGridCsv").get_ref<const Json::array_t&>()) {
            values.push_back(whole_in<std::uint32_t>(value));
        }
        if (instance.at("__type") == "Tiles") {
            values.resize(own.area());
            for (const Json& tile : instance.at("gridTiles")) {
                const Point cell{static_cast<int>(pixels_in(tile.at("px").at(0)) / size),
                                 static_cast<int>(pixels_in(tile.at("px").at(1)) / size)};
                if (own.contains(cell)) {
                    values[static_cast<std::size_t>(cell.y) * own.width() + cell.x] = any_tile;
                }
            }
        }
        const auto decode = [values = std::move(values), own, scale](std::size_t count) {
            tiled::Tiles tiles(values.size() == own.area() ? count : values.size());
            for (std::size_t index = 0; index < count && values.size() == own.area(); ++index) {
                const std::size_t row = index / (own.width() * scale) / scale;
                tiles[index] = values[row * own.width() + index % (own.width() * scale) / scale];
            }
            return tiles;
        };
        return {std::llround(corner.x / grid_), std::llround(corner.y / grid_),
                static_cast<std::int64_t>(own.width() * scale), static_cast<std::int64_t>(own.height() * scale),
                decode};
    }

    void add_room(const Json& level, PlanePoint exact) {
        const PlanePoint low{std::round(exact.x / grid_), std::round(exact.y / grid_)};
        const PlanePoint corner = low * grid_;
        if (corner.x != exact.x || corner.y != exact.y) {
            level_.notes.push_back(
                fmt::format("the place of level {} is rounded to whole cells", in_quotes(name_in(level))));
        }
        const PlanePoint size = pair_in(level, "pxWid", "pxHei");
        level_.rooms.push_back({low, low + PlanePoint{std::ceil(size.x / grid_), std::ceil(size.y / grid_)}});
        level_.properties.merge(fields_of(level));
        const Json& instances = level.at("layerInstances");
        for (std::size_t index = instances.size(); index-- > 0;) {
            const Json& instance = instances.at(index);
            const auto name = instance.at("__identifier").get<std::string>();
            tiled::Layer layer =
                tiled::Layer().child(name, "", {}, pair_in(instance, "__pxTotalOffsetX", "__pxTotalOffsetY"));
            layer.value_names = value_names_[name];
            const bool fits_grid = std::fmod(pixels_in(instance.at("__gridSize")), grid_) == 0;
            if (instance.at("__type") == "IntGrid" || (instance.at("__type") == "Tiles" && fits_grid)) {
                layer.chunks.push_back(chunk_of(instance, corner));
            } else if (instance.at("__type") == "Tiles") {
                level_.image_layers.push_back(name);
                continue;
            } else if (instance.at("__type") != "Entities") {
                continue; // art that rules draw from another layer
            }
            for (const Json& entity : instance.at("entityInstances")) {
                layer.objects.push_back(object_of(entity, corner));
            }
            level_.layers.push_back(std::move(layer));
        }
    }

    const Source& source_;
    const Json& project_;
    double grid_ = 1;
    std::map<std::string, std::map<std::uint32_t, std::string>> value_names_;
    std::map<std::string, std::uint32_t> ids_;
    tiled::Level level_;
};

} // namespace

bool is_ldtk(std::string_view bytes) {
    const std::string_view head = trim(without_byte_order_mark(bytes).substr(0, 4096));
    return head.starts_with('{') && (contains(head, "LDtk Project JSON") || contains(head, R"("jsonVersion")") ||
                                     contains(head, R"("layerInstances")"));
}

MapData read_ldtk(const Source& source, const ReadOptions& options) {
    const Json project = parse_json(source);
    if (project.contains("layerInstances")) {
        throw InputError("this is one level of an LDtk project, which has the names of its values; give the .ldtk "
                         "file, and --level");
    }
    const tiled::Level level =
        reading_json("an LDtk project", [&] { return ProjectReader(source, project).read(options.level); });
    MapData map = map_of_level(level, "LDtk", options);
    map.reading.options_used.emplace("level");
    return map;
}

} // namespace gridpath
