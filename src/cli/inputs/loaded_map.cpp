#include "cli/inputs/loaded_map.hpp"

#include "base/strings.hpp"
#include "base/thread_pool.hpp"

namespace gridpath {
namespace {

Footprint footprint_of(const MapFile& file) {
    const Settings& settings = file.settings;
    const bool in_metres = settings.radius_in_metres && file.map.world;
    return {settings.agent_size,
            std::min(in_metres ? settings.radius / file.map.world->resolution : settings.radius, double{max_cells})};
}

MapFile with_note_on_radius(MapFile file) {
    if (file.map.world && file.settings.radius > 0 && !file.settings.radius_in_metres) {
        file.map.reading.notes.emplace_back("--radius is in cells here; for metres, add --coords world");
    }
    return file;
}

Grid narrowed(const MapFile& file) {
    const Footprint footprint = footprint_of(file);
    return footprint.fits_one_cell() ? file.map.grid : walkable_cells(file.map.grid, footprint);
}

} // namespace

Resources resources_for(const Arguments& arguments) {
    Resources resources;
    resources.jobs = static_cast<int>(arguments.integer("jobs", 1, 1024).value_or(available_cores()));
    if (const std::optional<std::int64_t> mebibytes = arguments.integer("memory", 1, 1 << 24)) {
        resources.memory_budget = static_cast<std::size_t>(*mebibytes) << 20;
    }
    return resources;
}

LoadedMap::LoadedMap(MapFile file, const std::optional<Grid>& walkable)
    : file_(with_note_on_radius(std::move(file))),
      frame_(with_location({name()}, [&] { return Frame(settings().coords, map().origin, map().world); })),
      walkable_(walkable ? *walkable : narrowed(file_)), context_{name(),           map(),
                                                                  walkable_,        frame_,
                                                                  settings().rules, footprint_of(file_)} {}

Point LoadedMap::locate(const Place& place) const {
    if (const std::optional<Coordinates> given = parse_coordinates(place.text)) {
        return Frame(place.coords, map().origin, map().world).point(*given);
    }
    std::vector<Point> found;
    for (const NamedPoint& object : map().objects) {
        if (std::ranges::equal(object.name, place.text, [](char a, char b) { return lower(a) == lower(b); })) {
            found.push_back(object.point);
        }
    }
    if (found.size() > 1) {
        throw Error("{} objects are named {}; rename one, or give its X,Y", found.size(), in_quotes(place.text));
    }
    if (found.empty()) {
        std::vector<std::string> names;
        for (const NamedPoint& object : map().objects) {
            names.push_back(in_quotes(object.name));
        }
        throw Error("{} is not a place; give X,Y{}", in_quotes(place.text),
                    names.empty() ? "" : " or one of the objects " + join_some(names, 40));
    }
    return found.front();
}

std::vector<Point> LoadedMap::resolve(const std::vector<Place>& places, std::vector<Point> markers,
                                      std::string_view role) const {
    return with_location({name()}, [&] {
        std::vector<Point> points = places.empty() ? std::move(markers) : std::vector<Point>(places.size());
        std::ranges::transform(places, points.begin(), [&](const Place& place) { return locate(place); });
        for (const Point& point : points) {
            if (const Grid& grid = map().grid; !grid.contains(point)) {
                const std::vector<std::string> others = hints({&point, 1});
                throw Error("the {} {} is outside the map, which is {} x {} cells, from {} to {}{}", role,
                            frame_.text(point), grid.width(), grid.height(), frame_.text({}),
                            frame_.text({grid.width() - 1, grid.height() - 1}),
                            others.empty() ? "" : "; " + join(others, "; "));
            }
        }
        return points;
    });
}

Trip LoadedMap::trip() const {
    const std::vector<Point> all_starts = starts();
    if (all_starts.size() > 1) {
        throw Error(Location{name()}, "there are {} starts, the first two at {} and {}; choose one with --start",
                    all_starts.size(), frame_.text(all_starts[0]), frame_.text(all_starts[1]));
    }
    if (!has_start() || !has_goal()) {
        throw Error(Location{name()}, "there is no {0}; mark one in the map, or give --{0} X,Y",
                    has_start() ? "goal" : "start");
    }
    return {all_starts.front(), goals(), via()};
}

Problem LoadedMap::problem(const Resources& resources) const {
    Guidance guidance{.weight = settings().weight};
    if (!settings().heuristic.empty()) {
        guidance.heuristic = with_location(
            {"--heuristic"}, [&] { return choice<HeuristicKind>(settings().heuristic, heuristic_names); });
    }
    return with_location({name()}, [&] { return Problem(walkable(), settings().rules, guidance, resources); });
}

const Algorithm& LoadedMap::algorithm(std::string_view fallback) const {
    const bool guided = !settings().heuristic.empty() || settings().weight != 1;
    return algorithm_named(!settings().algorithm.empty() ? settings().algorithm : guided ? "astar" : fallback);
}

std::vector<std::string> LoadedMap::hints(std::span<const Point> ends) const {
    const Grid& grid = map().grid;
    const auto is_open = [&](Point point) { return grid.contains(point) && grid.is_open(point); };
    const auto is_wall = [&](Point point) { return grid.contains(point) && !grid.is_open(point); };
    std::vector<std::string> found;
    if (std::ranges::all_of(ends, is_open)) {
        return found;
    }
    if (frame_.coords() != Coords::world && std::ranges::all_of(ends, [&](Point point) {
            const Point named = point + map().origin;
            return is_open(Point{named.y, named.x} - map().origin);
        })) {
        found.emplace_back(frame_.coords() == Coords::xy ? "as row,column it would fit: try --coords rc"
                                                         : "as x,y it would fit: try --coords xy");
    }
    const auto is_binary = [](const Reading::Symbol& symbol) {
        return parse_number(symbol.text).value_or(0) == 0 || symbol.text == "1";
    };
    if (map().reading.legend == "walls" && map().reading.cells_used.empty() &&
        std::ranges::all_of(map().reading.symbols, is_binary) && map().reading.symbols.size() > 1 &&
        std::ranges::all_of(ends, is_wall)) {
        found.emplace_back("if 0 is the wall in this file, add --cell 0=wall --cell 1=open");
    }
    if (map().world && frame_.coords() != Coords::world) {
        found.emplace_back("for metres, add --coords world");
    }
    return found;
}

} // namespace gridpath
