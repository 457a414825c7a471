#include "parser/loaded_map.hpp"

#include "base/strings.hpp"
#include "parser/amendments.hpp"
#include "parser/openings.hpp"

namespace gridpath {
namespace {

double in_cells(MapData& map, double length, bool is_in_metres, std::string_view option) {
    if (map.world && !is_in_metres && length > 0) {
        map.reading.notes.push_back(fmt::format("--{} is in cells here; for metres, add --coords world", option));
    }
    return map.world && is_in_metres ? length / map.world->resolution : length;
}

void add_clearance(MapData& map, const Settings& settings) {
    const Rules& rules = map.options.rules;
    if (rules.hex != Hex::none || rules.wrap != Wrap::none) {
        throw InputError("--clearance cannot be combined with hexagons or --wrap");
    }
    if (map.grid.passages().has_bars() || map.grid.passages().has_heights() || !map.grid.passages().doors().empty()) {
        map.reading.notes.emplace_back("--clearance counts wall cells alone, and no thin wall, ledge or door");
    }
    Clearance& clearance = map.clearance = settings.clearance;
    clearance.distance = in_cells(map, clearance.distance, settings.clearance_in_metres, "clearance");
    if (clearance.distance + map.options.unit.radius <= 0.5) {
        map.reading.notes.emplace_back("--clearance changes nothing: every centre is half a cell from a wall, or more");
    }
    map.grid = map.grid.reweighed(weights_with(map.grid, map.options.unit, clearance));
}

/// Takes the map out of `file`.
MapData with_settings(MapFile& file, const std::optional<Grid>& walkable) {
    amend(file);
    MapData map = std::move(file.map);
    const Settings& settings = file.settings;
    const Rules rules = rules_on(map.grid, settings.rules);
    if (map.stagger != Hex::none && (rules.hex != Hex::none || rules.wrap != Wrap::none)) {
        throw InputError("a staggered map cannot be combined with --hex or --wrap");
    }
    if (settings.has_one_price && rules.moves == Moves::eight && rules.hex == Hex::none) {
        throw InputError("--costs with one price needs --moves 4 or hexagons; with diagonals, give STRAIGHT,DIAGONAL");
    }
    if (map.grid.passages().has_heights() && !rules.max_climb && !rules.max_drop) {
        map.reading.notes.emplace_back("heights stop no step without --max-climb or --max-drop");
    }
    map.heading = settings.heading;
    const double radius = in_cells(map, settings.radius, settings.radius_in_metres, "radius");
    const bool is_guided = settings.heuristic || settings.weight != 1;
    map.options = {.rules = rules,
                   .unit = {settings.agent_size, std::min(radius, double{max_cells})},
                   .algorithm = settings.algorithm.value_or(is_guided ? AlgorithmId::astar : AlgorithmId::automatic),
                   .heuristic = settings.heuristic,
                   .heuristic_weight = settings.weight};
    if (settings.clearance.distance > 0) {
        add_clearance(map, settings);
    }
    map.walkable = walkable ? *walkable : map.walkable_for(map.options.unit);
    return map;
}

} // namespace

std::string why_not_read(const Assignment& given, const Reading& reading) {
    if (given.setting->name == "cell") {
        return reading.cells_used.contains(cell_symbol(given.value)) ? "" : "no cell has that symbol";
    }
    if (given.setting->group != SettingGroup::reading || reading.options_used.contains(given.setting->name)) {
        return "";
    }
    return fmt::format("it has no say in this map, which is read as {}", reading.input_format);
}

LoadedMap::LoadedMap(MapFile file, const std::optional<Grid>& walkable)
    : name_(file.name), layers_(file.layers), settings_(file.settings),
      map_(with_location({name_}, [&] { return with_settings(file, walkable); })),
      frame_(with_location({name_}, [&] { return data().frame(settings_.coords); })) {}

Point LoadedMap::locate(const Place& place) const { return gridpath::locate(data(), place); }

std::vector<Point> LoadedMap::resolve(const std::vector<Place>& places, std::vector<Point> markers,
                                      std::string_view role) const {
    return with_location({name()}, [&] {
        std::vector<Point> points = places.empty() ? std::move(markers) : std::vector<Point>(places.size());
        std::ranges::transform(places, points.begin(), [&](const Place& place) { return locate(place); });
        for (const Point& point : points) {
            if (const Grid& grid = data().grid; !grid.contains(point)) {
                const std::vector<std::string> others = hints({&point, 1});
                throw InputError("the {} {} is outside the map, which is {} x {} cells, from {} to {}{}", role,
                                 frame_.text(point), grid.width(), grid.height(), frame_.text({}),
                                 frame_.text({grid.width() - 1, grid.height() - 1}),
                                 others.empty() ? "" : "; " + join(others, "; "));
            }
        }
        return points;
    });
}

Query LoadedMap::open_query() const {
    return {.start = {},
            .goals = {},
            .via = via(),
            .nearest = settings_.nearest,
            .path = PathDetail::turns,
            .visits = data().visits,
            .heading = data().heading};
}

Query LoadedMap::query() const {
    const std::vector<Point> all_starts = starts();
    if (all_starts.size() > 1) {
        throw InputError(Location{name()}, "there are {} starts, the first two at {} and {}; choose one with --start",
                         all_starts.size(), frame_.text(all_starts[0]), frame_.text(all_starts[1]));
    }
    if (!has_start() || !has_end()) {
        const bool is_maze = !has_start() && !has_goal() && has_two_openings(data());
        throw InputError(Location{name()}, "there is no {0}; mark one in the map, or give --{0} X,Y{1}",
                         has_start() ? "goal" : "start",
                         is_maze ? "; for the two gaps in its outer wall, add --openings" : "");
    }
    Query query = open_query();
    query.start = all_starts.front();
    query.goals = goals();
    return query;
}

std::vector<std::string> LoadedMap::hints(std::span<const Point> ends) const {
    const Grid& grid = data().grid;
    const auto is_open = [&](Point point) { return grid.contains(point) && grid.is_open(point); };
    const auto is_wall = [&](Point point) { return grid.contains(point) && !grid.is_open(point); };
    std::vector<std::string> found;
    if (std::ranges::all_of(ends, is_open)) {
        return found;
    }
    if (frame_.coords() != Coords::world && data().stagger == Hex::none && std::ranges::all_of(ends, [&](Point point) {
            const Point named = point + data().origin;
            return is_open(Point{named.y, named.x} - data().origin);
        })) {
        found.emplace_back(frame_.coords() == Coords::xy ? "as row,column it would fit: try --coords rc"
                                                         : "as x,y it would fit: try --coords xy");
    }
    const auto is_binary = [](const Reading::Symbol& symbol) {
        return parse_number(symbol.text).value_or(0) == 0 || symbol.text == "1";
    };
    if (data().reading.legend == "walls" && data().reading.cells_used.empty() &&
        std::ranges::all_of(data().reading.symbols, is_binary) && data().reading.symbols.size() > 1 &&
        std::ranges::all_of(ends, is_wall)) {
        found.emplace_back("if 0 is the wall in this file, add --cell 0=wall --cell 1=open");
    }
    if (data().world && frame_.coords() != Coords::world) {
        found.emplace_back("for metres, add --coords world");
    }
    return found;
}

} // namespace gridpath
