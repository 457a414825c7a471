#include "parser/amendments.hpp"

#include "base/strings.hpp"
#include "parser/table/route_reader.hpp"

#include <cmath>

namespace gridpath {
namespace {

Point locate_inside(const MapData& map, const Place& place, std::string_view option) {
    const Point point = locate(map, place);
    if (!map.grid.contains(point)) {
        throw InputError("--{}: {} is outside the map, which is {} x {} cells", option, in_quotes(place.text),
                         map.grid.width(), map.grid.height());
    }
    return point;
}

void add_barriers(const Grid& from, MapData& onto) {
    if (!from.passages().doors().empty()) {
        onto.reading.notes.emplace_back("the doors of the map that --walls names are not added");
    }
    if (from.passages().has_bars()) {
        Passages passages = onto.grid.passages();
        from.for_each_point([&](Point point) { passages.bar(point, from.passages().bars(point)); });
        onto.grid.set_passages(std::move(passages));
    }
}

/// For an option that changes one cell.
Point cell_to_change(MapData& map, const Place& place, std::string_view option) {
    const Point point = locate_inside(map, place, option);
    if (!parse_coordinates(place.text)) {
        map.reading.notes.push_back(
            fmt::format("--{} {} changes only the cell under the object's middle", option, place.text));
    }
    return point;
}

/// As Nav2's keep-out filter does: each cell takes what the mask has under its centre, wherever the mask lies.
std::vector<Point> walls_under_mask(const MapData& mask, MapData& onto) {
    const Frame frame = mask.frame(Coords::world);
    const Frame own_frame = onto.frame(Coords::world);
    const bool is_finer = mask.world.value().resolution < onto.world.value().resolution;
    std::vector<Point> walls;
    bool overlaps = false;
    onto.grid.for_each_point([&](Point point) {
        const Point under = frame.point(own_frame.coordinates(point));
        overlaps = overlaps || mask.grid.contains(under);
        if (mask.grid.contains(under) && !mask.grid.is_open(under)) {
            walls.push_back(point);
        }
    });
    // A line in a finer mask may pass between the centres.
    mask.grid.for_each_point([&](Point point) {
        if (is_finer && !mask.grid.is_open(point)) {
            const Point over = own_frame.point(frame.coordinates(point));
            if (onto.grid.contains(over)) {
                walls.push_back(over);
            }
        }
    });
    if (!overlaps && walls.empty()) {
        throw InputError("--walls: by its origin and resolution, the mask lies wholly outside the map");
    }
    if (mask.grid.weights().unscaled(mask.grid.weights().heaviest()) != 1) {
        onto.reading.notes.emplace_back("the costs of the mask that --walls names are not added, only its walls");
    }
    return walls;
}

/// Empty if it is no map, and then `why_not` says why. What a mask does not know, it leaves alone.
std::optional<MapData> map_in(const Source& source, std::string& why_not) {
    try {
        const Layer unknown_is_open{{find_setting("unknown"), "open"}};
        return read_map(source, {&unknown_is_open, 1}).map;
    } catch (const Error& error) {
        why_not = error.what();
        return std::nullopt;
    }
}

/// From a map of the same size, whose thin walls and closed sides go straight `onto` this one, or else from a list of
/// points.
std::vector<Point> walls_in(const Source& source, MapData& onto, Coords coords) {
    std::string as_a_map;
    std::vector<Point> walls;
    if (const std::optional<MapData> found = map_in(source, as_a_map)) {
        const MapData& other = *found;
        if (other.world && onto.world) {
            return walls_under_mask(other, onto);
        }
        if (other.stagger == onto.stagger && other.grid.width() == onto.grid.width() &&
            other.grid.height() == onto.grid.height()) {
            other.grid.for_each_point([&](Point point) {
                if (!other.grid.is_open(point)) {
                    walls.push_back(point);
                }
            });
            add_barriers(other.grid, onto);
            std::ranges::copy(other.reading.notes, std::back_inserter(onto.reading.notes));
            return walls;
        }
        as_a_map = other.stagger != onto.stagger
                       ? "only one of the two is staggered, or they are so in different ways"
                       : fmt::format("it is {} x {} cells, not {} x {}", other.grid.width(), other.grid.height(),
                                     onto.grid.width(), onto.grid.height());
    }
    try {
        const Frame frame = onto.frame(coords);
        walls = read_route(source, frame, onto.reading.notes);
        for (const Point point : walls) {
            if (!onto.grid.contains(point)) {
                throw InputError("{} is outside the map", frame.text(point));
            }
        }
        return walls;
    } catch (const Error& error) {
        throw InputError(Location{source.name()},
                         "--walls needs a list of points, or a map of the same size\n  as a list: {}\n  as a map: {}",
                         error.what(), as_a_map);
    }
}

std::vector<Point> added_walls(MapFile& file) {
    std::vector<Point> walls;
    for (const Layer& layer : file.layers) {
        for (const Assignment& given : layer) {
            if (given.setting->name != "walls") {
                continue;
            }
            if (&layer == &file.layers.front()) {
                throw InputError(given.where, "--walls names a file, and cannot stand in a map's gridpath line");
            }
            const Source source(fs::path(given.where.file).parent_path() / given.value);
            std::ranges::copy(walls_in(source, file.map, file.settings.coords), std::back_inserter(walls));
        }
    }
    for (const Place& place : file.settings.walls) {
        walls.push_back(cell_to_change(file.map, place, "wall"));
    }
    return walls;
}

} // namespace

Point locate(const MapData& map, const Place& place) {
    if (const std::optional<Coordinates> given = parse_coordinates(place.text)) {
        return map.frame(place.coords).point(*given);
    }
    return map.place(place.text);
}

void amend(MapFile& file) {
    MapData& map = file.map;
    const Settings& settings = file.settings;
    for (const Place& place : settings.visits) {
        map.visits.push_back(locate_inside(map, place, "visit"));
    }
    const std::vector<Point> walls = added_walls(file);
    if (walls.empty() && settings.opened.empty() && settings.links.empty()) {
        return;
    }
    map.grid = map.grid.detached();
    Passages passages = map.grid.passages();
    for (const Point wall : walls) {
        map.grid.set_open(wall, false);
    }
    for (const Place& place : settings.opened) {
        const Point point = cell_to_change(map, place, "open");
        if (passages.has_heights() && !std::isfinite(passages.height(point))) {
            throw InputError("--open: {} has no height", in_quotes(place.text));
        }
        if (std::ranges::count(walls, point) > 0) {
            map.reading.notes.push_back(
                fmt::format("{} is both made a wall and opened, and ends up open", in_quotes(place.text)));
        } else if (map.grid.is_open(point) && passages.needed_at(point) == 0) {
            map.reading.notes.push_back(
                fmt::format("--open {} changes nothing: it is no wall and no door", place.text));
        }
        map.grid.set_open(point, true);
        passages.remove_door(point);
    }
    for (const PlacedLink& given : settings.links) {
        const Link link{locate_inside(map, given.from, "link"), locate_inside(map, given.to, "link"), given.cost};
        if (!map.grid.is_open(link.from) || !map.grid.is_open(link.to)) {
            map.reading.notes.push_back(
                fmt::format("--link {}:{} cannot be taken: an end of it is a wall", given.from.text, given.to.text));
        }
        passages.add_link(link);
    }
    map.grid.set_passages(std::move(passages));
}

} // namespace gridpath
