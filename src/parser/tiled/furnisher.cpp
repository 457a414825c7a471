#include "parser/tiled/furnisher.hpp"

#include "base/strings.hpp"

namespace gridpath::tiled {
namespace {

/// The steps that head for a side which the property `name` does not list. Without it there are none.
DirectionSet toward_unlisted_sides(const Properties& properties, std::string_view name) {
    const std::string* list = find_property(properties, name);
    if (list == nullptr) {
        return 0;
    }
    DirectionSet listed = 0;
    for (const std::string_view side : split(*list, ", ")) {
        try {
            listed |= only(choice<Direction>(side, std::span(side_names).first(straight_directions.size())));
        } catch (const Error& error) {
            throw InputError("the property '{}': {}", name, error.what());
        }
    }
    DirectionSet steps = 0;
    for (const Direction side : straight_directions) {
        for (const Direction step : all_directions) {
            const bool heads_for_it = offset_of(step).x * offset_of(side).x + offset_of(step).y * offset_of(side).y > 0;
            if (heads_for_it && (listed & only(side)) == 0) {
                steps |= only(step);
            }
        }
    }
    return steps;
}

DirectionSet reversed(DirectionSet steps) {
    DirectionSet turned = 0;
    for (const Direction step : all_directions) {
        if ((steps & only(step)) != 0) {
            turned |= only(opposite(step));
        }
    }
    return turned;
}

/// A list in LDtk has commas between its values.
std::vector<std::string> values_of(const Properties& properties, std::string_view name) {
    std::vector<std::string> values;
    if (const std::string* list = find_property(properties, name); is_set(list)) {
        for (const std::string_view value : split(*list, ",")) {
            values.emplace_back(trim(value));
        }
    }
    return values;
}

bool is_line(const Object& shape, const Outline& outline) {
    return shape.shape == Shape::polyline || area_of(outline) == 0;
}

} // namespace

Furnisher::Furnisher(const Level& level, const Projection& projection, const WallRule& walls,
                     const ReadOptions& options, Painter& painter, MapData& map)
    : level_(level), projection_(projection), walls_(walls), options_(options), painter_(painter), map_(map),
      passages_(map.grid.passages()) {}

void Furnisher::furnish() {
    for (const Layer& layer : level_.layers) {
        for (const Object& object : layer.objects) {
            cells_of_objects_.emplace(std::to_string(object.id), painter_.cell_of(layer, object));
        }
    }
    for (const Layer& layer : level_.layers) {
        note_idle_links(layer.properties);
        if (has_special_tiles(layer)) {
            furnish_tiles(layer);
        }
        for (const Object& object : layer.objects) {
            furnish_object(layer, object);
        }
    }
    for (const Outline& line : painter_.fences()) {
        add_outline(line, true);
    }
    const std::size_t open_before = map_.grid.open_count();
    fences_.build(map_.grid, passages_, map_.origin);
    if (map_.grid.open_count() < open_before) {
        map_.reading.symbols.push_back({"under a shape", "wall", open_before - map_.grid.open_count()});
    }
    // Rows and columns are odd or even as the file counts them.
    const Hex hex = projection_.hex();
    if (hex != Hex::none && is_pushed(hex, map_.origin)) {
        passages_.hex = pushes_columns(hex) ? Hex::even_q : Hex::even_r;
    } else if (hex != Hex::none) {
        passages_.hex = pushes_columns(hex) ? Hex::odd_q : Hex::odd_r;
    }
    map_.grid.set_passages(std::move(passages_));
    std::ranges::copy(notes_, std::back_inserter(map_.reading.notes));
}

Furnisher::Fixture Furnisher::fixture_of(const Layer& layer, Properties properties) const {
    properties.insert(layer.properties.begin(), layer.properties.end());
    Fixture fixture{.keys = values_of(properties, walls_.fixtures().key),
                    .locks = values_of(properties, walls_.fixtures().lock)};
    fixture.bars.leaving = toward_unlisted_sides(properties, "exit_from");
    fixture.bars.entering = reversed(toward_unlisted_sides(properties, "enter_from"));
    for (const Direction side : all_directions) {
        if (is_set(find_property(properties, fmt::format("ge_collide_{}", side_names[side])))) {
            fixture.bars.thin_walls |= only(side);
        }
    }
    return fixture;
}

bool Furnisher::uses_shapes(const Layer& layer, std::uint32_t id, const std::string& class_name,
                            const Properties& properties) const {
    // A weight is the ground's, and says nothing of what stands on it.
    const auto is_settled = [&](const std::string& symbol) {
        const Meaning* meaning = options_.meaning_of(symbol);
        return meaning != nullptr && meaning->weight == 1;
    };
    const bool is_named = is_settled(std::to_string(id)) || is_settled(class_name);
    return !is_named && walls_.uses_shapes(layer, class_name, properties) &&
           values_of(properties, walls_.fixtures().lock).empty();
}

bool Furnisher::has_special_tiles(const Layer& layer) const {
    const FixtureNames& names = walls_.fixtures();
    const auto is_special = [&](const auto& tile) {
        return !tile.second.collision_shapes.empty() || names.includes_any(tile.second.properties);
    };
    const auto has_special = [&](const auto& tileset) {
        return std::ranges::any_of(tileset.second->tiles, is_special);
    };
    return !layer.chunks.empty() &&
           (names.includes_any(layer.properties) || std::ranges::any_of(level_.tilesets, has_special));
}

void Furnisher::add_outline(Fences& fences, const Outline& outline, bool is_line, Point low, Point high) {
    constexpr int work_per_test = 32;
    Fences own;
    painter_.spend(work_per_test * own.add(projection_, outline, is_line, low, high));
    fences.add(own, {});
}

void Furnisher::add_outline(const Outline& outline, bool is_line) {
    add_outline(fences_, outline, is_line, map_.origin - Point{1, 1},
                map_.origin + Point{map_.grid.width(), map_.grid.height()});
}

void Furnisher::place(const Fixture& fixture, Point cell, bool gives_keys) {
    if ((fixture.bars.leaving | fixture.bars.entering) != 0) {
        passages_.bar(cell, {fixture.bars.leaving, fixture.bars.entering});
    }
    for (const Direction side : all_directions) {
        if ((fixture.bars.thin_walls & only(side)) != 0) {
            passages_.add_thin_wall(cell, side);
        }
    }
    for (const std::string& name : fixture.locks) {
        passages_.add_door(cell, name);
    }
    for (const std::string& name : gives_keys ? std::span(fixture.keys) : std::span<const std::string>()) {
        passages_.add_key(cell, name);
    }
}

void Furnisher::furnish_tiles(const Layer& layer) {
    struct Stamp {
        Fixture fixture;
        Fences fences{};
    };
    // For a tile on `base`, which is a cell whose row and column are as odd or even as its own.
    const auto make_stamp = [&](std::uint32_t id, Point base) {
        const Tilesets::value_type* entry = tileset_of(level_.tilesets, id);
        const Tile tile = entry == nullptr ? Tile() : entry->second->tile((id & id_without_flips) - entry->first);
        Stamp stamp{fixture_of(layer, tile.properties)};
        note_idle_links(tile.properties);
        if (id > id_without_flips && stamp.fixture.closes_sides()) {
            notes_.emplace("the sides that a tile's properties name do not turn when the tile is flipped");
        }
        if (uses_shapes(layer, id & id_without_flips, tile.class_name, tile.properties)) {
            constexpr Point reach{256, 256};
            for (const Object& shape : tile.collision_shapes) {
                const Outline outline = projection_.shape_in_cell(base, *entry->second, id - entry->first, shape);
                add_outline(stamp.fences, outline, is_line(shape, outline), base - reach, base + reach);
            }
        }
        return stamp;
    };
    std::map<std::pair<std::uint32_t, Point>, Stamp> stamps;
    for (const Chunk& chunk : layer.chunks) {
        painter_.for_each_tile(layer, chunk, [&](Point cell, std::uint32_t id) {
            if ((id & id_without_flips) == 0) {
                return;
            }
            const Point named = cell + map_.origin;
            const Point base{named.x & 1, named.y & 1};
            auto known = stamps.find({id, base});
            if (known == stamps.end()) {
                known = stamps.emplace(std::pair(id, base), make_stamp(id, base)).first;
            }
            const Stamp& stamp = known->second;
            painter_.spend(16 * (std::ssize(stamp.fences.cells) + std::ssize(stamp.fences.steps)));
            fences_.add(stamp.fences, named - base);
            place(stamp.fixture, cell, true);
        });
    }
}

void Furnisher::furnish_object(const Layer& layer, const Object& object) {
    const std::uint32_t id = object.template_file.empty() ? object.tile & id_without_flips : 0;
    if (role_of(object) == Role::open && uses_shapes(layer, id, object.class_name, object.properties)) {
        for (const Object& shape : tile_of(object).collision_shapes) {
            const Outline outline = projection_.shape_in_object(layer, object, shape);
            add_outline(outline, is_line(shape, outline));
        }
    }
    if (!walls_.fixtures().includes_any(object.properties) && !walls_.fixtures().includes_any(layer.properties)) {
        return;
    }
    // A door closes all that it overlaps. A key or a link is where a player would stand on it.
    const Fixture fixture = fixture_of(layer, object.properties);
    const Outline outline = projection_.outline_of(layer, object);
    const Point middle = painter_.cell_of(layer, object);
    std::vector<Point> covered;
    const auto take = [&](Point cell) {
        const bool is_covered = cell == middle || is_inside(projection_.centre_of(cell + map_.origin), outline);
        place(fixture, cell, is_covered);
        if (is_covered) {
            covered.push_back(cell);
        }
    };
    if (outline.size() > 1 && is_line(object, outline) && (!fixture.locks.empty() || fixture.closes_sides())) {
        throw InputError("layer {} has a line that is a door or has closed sides; give it an area",
                         in_quotes(layer.names.back()));
    }
    painter_.for_each_cell(is_line(object, outline) ? Outline{bounds_of(outline).middle()} : outline, take);
    add_links(object, covered);
}

void Furnisher::note_idle_links(const Properties& properties) {
    for (const std::string& property : walls_.fixtures().links) {
        if (is_set(find_property(properties, property))) {
            notes_.insert(fmt::format("the property {} is not used on a tile or a layer; only an object makes a link",
                                      in_quotes(property)));
        }
    }
}

void Furnisher::add_links(const Object& object, std::span<const Point> cells) {
    for (const std::string& property : walls_.fixtures().links) {
        for (const std::string& target : values_of(object.properties, property)) {
            const auto to = cells_of_objects_.find(target);
            if (to == cells_of_objects_.end() || !map_.grid.contains(to->second)) {
                notes_.insert(fmt::format("a property {} is no link: {} is no reference to an object on this map",
                                          in_quotes(property), in_quotes(target)));
                continue;
            }
            for (const Point cell : cells) {
                passages_.add_link({cell, to->second});
            }
        }
    }
}

} // namespace gridpath::tiled
