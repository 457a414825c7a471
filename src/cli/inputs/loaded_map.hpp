#pragma once

#include "cli/options/command.hpp"
#include "parser/map_reader.hpp"
#include "printer/text/description.hpp"
#include "solver/router.hpp"

namespace gridpath {

/// From `--jobs` and `--memory`.
Resources resources_for(const Arguments& arguments);

/// The points of a Query, owned.
struct Trip {
    Point start;
    std::vector<Point> goals;
    std::vector<Point> via{};

    [[nodiscard]] Query query() const { return {start, goals, via}; }
};

/// A map with its settings worked out: the frame, the room for the unit, the ends and the algorithm.
class LoadedMap {
public:
    LoadedMap(const fs::path& path, std::span<const Layer> layers) : LoadedMap(read_map(Source(path), layers)) {}
    /// `walkable` saves working that out, where it is known from the same map and unit.
    explicit LoadedMap(MapFile file, const std::optional<Grid>& walkable = {});
    LoadedMap(const LoadedMap&) = delete;
    LoadedMap& operator=(const LoadedMap&) = delete;
    ~LoadedMap() = default;

    [[nodiscard]] const std::string& name() const { return file_.name; }
    [[nodiscard]] const Map& map() const { return file_.map; }
    [[nodiscard]] const Settings& settings() const { return file_.settings; }
    [[nodiscard]] std::span<const Layer> layers() const { return file_.layers; }
    [[nodiscard]] const Frame& frame() const { return frame_; }
    /// The cells that the unit fits on.
    [[nodiscard]] const Grid& walkable() const { return walkable_; }
    [[nodiscard]] const MapContext& context() const { return context_; }

    /// From the settings if they give any, else from the map. They throw at a point outside it.
    [[nodiscard]] std::vector<Point> starts() const { return resolve(settings().starts, map().starts, "start"); }
    [[nodiscard]] std::vector<Point> goals() const { return resolve(settings().goals, map().goals, "goal"); }
    [[nodiscard]] std::vector<Point> via() const { return resolve(settings().via, {}, "via point"); }
    [[nodiscard]] bool has_start() const { return !settings().starts.empty() || !map().starts.empty(); }
    [[nodiscard]] bool has_goal() const { return !settings().goals.empty() || !map().goals.empty(); }
    /// Throws if there is no such place. Coordinates may lie outside the map.
    [[nodiscard]] Point locate(const Place& place) const;
    /// Throws unless there is one start and a goal.
    [[nodiscard]] Trip trip() const;

    [[nodiscard]] Problem problem(const Resources& resources) const;
    /// The one in the settings, or else `astar` if they guide it, or else `fallback`.
    [[nodiscard]] const Algorithm& algorithm(std::string_view fallback) const;
    /// Honours `--nearest`.
    Result solve(Router& router, const Query& query, int worker = 0) const {
        return settings().nearest ? router.solve_or_approach(query, worker) : router.solve(query, worker);
    }

    /// Other readings of the map or the coordinates under which the trip's ends would be open.
    [[nodiscard]] std::vector<std::string> hints(std::span<const Point> ends) const;

private:
    [[nodiscard]] std::vector<Point> resolve(const std::vector<Place>& places, std::vector<Point> markers,
                                             std::string_view role) const;

    MapFile file_;
    Frame frame_;
    Grid walkable_;
    MapContext context_;
};

} // namespace gridpath
