#include "base/strings.hpp"
#include "cli/inputs/notes.hpp"
#include "cli/terminal/console.hpp"
#include "parser/table/places.hpp"
#include "printer/data/matrix_rows.hpp"

namespace gridpath {
namespace {

std::vector<NamedPoint> places_for(const Arguments& arguments, const LoadedMap& loaded, Notes& notes) {
    std::vector<NamedPoint> places = loaded.data().objects;
    Location where{loaded.name()};
    if (arguments.operands.size() > 1) {
        const Source source(arguments.operands[1]);
        std::vector<std::string> skipped;
        places = read_places(source, loaded.frame(), skipped);
        notes.add(source.name(), skipped);
        where = {source.name()};
    }
    if (places.empty()) {
        throw InputError(where, "there are no places; give a table of name,x,y, or a map with named objects");
    }
    std::set<std::string> names;
    for (NamedPoint& place : places) {
        if (names.contains(place.name) && arguments.operands.size() > 1) {
            throw InputError(where, "two places are called {}; give each its own name", in_quotes(place.name));
        }
        if (names.contains(place.name)) {
            notes.add(loaded.name(), "objects that share a name are told apart by their cells");
            place.name += " " + loaded.frame().text(place.point);
        }
        names.insert(place.name);
    }
    return places;
}

Point open_cell_for(const NamedPoint& place, const LoadedMap& loaded, const Pathfinder& finder, bool may_move,
                    Notes& notes) {
    const std::string subject =
        fmt::format("the place {} at {}", in_quotes(place.name), loaded.frame().text(place.point));
    const Grid& grid = loaded.data().grid;
    const std::optional<Point> closest = finder.closest_open(place.point);
    if (closest == place.point) {
        return place.point;
    }
    if (closest && may_move) {
        notes.add(loaded.name(), fmt::format("{} is moved to {}", subject, loaded.frame().text(*closest)));
        return *closest;
    }
    std::vector<std::string> advice = loaded.hints({&place.point, 1});
    std::string_view fault = "outside the map";
    if (grid.contains(place.point)) {
        fault = loaded.walkable().is_open(place.point) ? "a door"
                : grid.is_open(place.point)            ? "too near a wall"
                                                       : "in a wall";
        advice.emplace_back(closest ? "--nearest moves it to the closest open cell" : "no cell is open");
    }
    throw InputError(Location{loaded.name()}, "{} is {}{}{}", subject, fault, advice.empty() ? "" : "; ",
                     join(advice, "; "));
}

std::vector<double> lengths_between(std::span<const Point> places, const LoadedMap& loaded, Pathfinder& finder) {
    if (places.size() > most_matrix_places) {
        return finder.matrix(places); // which refuses them
    }
    std::vector<double> lengths(places.size() * places.size());
    const auto ask = [&](std::size_t index, Query& query) {
        query = {.start = places[index / places.size()],
                 .goals = {places[index % places.size()]},
                 .path = PathDetail::turns};
    };
    const auto take = [&](std::size_t first, std::span<Route> routes) {
        for (const Route& route : routes) {
            lengths[first++] =
                route.exists() ? loaded.data().metres_of(route).value_or(Polyline(route).length()) : HUGE_VAL;
        }
    };
    std::vector<Query> sample(std::min<std::size_t>(lengths.size(), 64));
    for (std::size_t index = 0; index < sample.size(); ++index) {
        ask((index * lengths.size() / sample.size() + index * index) % lengths.size(), sample[index]);
    }
    finder.expect(lengths.size(), sample);
    finder.solve_batch({.count = lengths.size(), .ask = ask, .take = take});
    return lengths;
}

Exit run_matrix(const Arguments& arguments, Notes& notes) {
    const Format format = arguments.format({Format::csv, Format::json});
    const LoadedMap loaded(arguments.operands[0], {&arguments.layer, 1});
    Options options = options_for(loaded, Resources::of(arguments));
    const auto id_of = [](std::string_view name) { return algorithm_named(lower(name)).id; };
    options.algorithm = arguments.parsed("algorithm", id_of).value_or(options.algorithm);
    notes.add(loaded, {.algorithm = &algorithm_of(options.algorithm)});
    if (!loaded.data().visits.empty() && loaded.settings().visits.empty()) {
        notes.add(loaded.name(), "its visits are not used: each cost is between two places");
    }
    const std::vector<NamedPoint> places = places_for(arguments, loaded, notes);
    Pathfinder finder = pathfinder_for(loaded, options);
    if (finder.caveat()) {
        notes.add(loaded.name(), fmt::format("these may not be the least costs: {}", describe(*finder.caveat())));
    }
    const bool may_move = arguments.has("nearest");
    std::vector<Point> points;
    points.reserve(places.size());
    for (const NamedPoint& place : places) {
        points.push_back(open_cell_for(place, loaded, finder, may_move, notes));
    }
    const bool has_lengths = arguments.has("lengths");
    const std::vector<double> values = with_location(
        {loaded.name()}, [&] { return has_lengths ? lengths_between(points, loaded, finder) : finder.matrix(points); });
    const std::string_view kind = !has_lengths ? "costs" : loaded.data().world ? "lengths_m" : "lengths";
    write_matrix({places, points, loaded.frame(), kind, values}, format, print);
    return Exit::success;
}

} // namespace

Command matrix_command() {
    using enum SettingGroup;
    return {"matrix",
            "MAP [PLACES]",
            "the cost from each place to each other",
            {movement, reading},
            {{"algorithm", 'a', "NAME", "in place of auto: hub for the index, dijkstra for searches, or anyangle"},
             {"format", 0, "csv|json", "how to print the table"},
             {"nearest", 0, "", "move a place in a wall to the closest open cell"},
             {"lengths", 0, "", "the cheapest routes' lengths: in metres on a ROS map, and else in cells"},
             jobs_option,
             memory_option},
            {"maps/dungeon.txt places.csv", "level.tmx --format json",
             "depot.yaml shelves.csv --coords world --radius 0.3 --nearest --lengths"},
            run_matrix};
}

} // namespace gridpath
