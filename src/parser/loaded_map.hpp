#pragma once

#include "grid/topology.hpp"
#include "gridpath/map.hpp"
#include "parser/map_reader.hpp"

namespace gridpath {

/// A map with its settings worked out: the frame, the cells that the unit fits on, the ends and the Options.
class LoadedMap {
public:
    LoadedMap(const fs::path& path, std::span<const Layer> layers) : LoadedMap(read_map(Source(path), layers)) {}
    /// `walkable` saves working that out, where it is known from the same map and unit.
    explicit LoadedMap(MapFile file, const std::optional<Grid>& walkable = {});

    [[nodiscard]] const std::string& name() const { return name_; }
    /// Its options are those of the settings. The algorithm is `astar` if they guide one, and else `automatic`.
    [[nodiscard]] const Map& map() const { return map_; }
    [[nodiscard]] const MapData& data() const { return map_.data(); }
    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] std::span<const Layer> layers() const { return layers_; }
    [[nodiscard]] const Frame& frame() const { return frame_; }
    [[nodiscard]] const Grid& walkable() const { return *data().walkable; }
    [[nodiscard]] Topology topology() const { return {walkable(), map_.options().rules}; }

    /// From the settings if they give any, else from the map. They throw at a point outside it.
    [[nodiscard]] std::vector<Point> starts() const { return resolve(settings().starts, data().starts, "start"); }
    [[nodiscard]] std::vector<Point> goals() const { return resolve(settings().goals, data().goals, "goal"); }
    [[nodiscard]] std::vector<Point> via() const { return resolve(settings().via, {}, "via point"); }
    [[nodiscard]] bool has_start() const { return !settings().starts.empty() || !data().starts.empty(); }
    [[nodiscard]] bool has_goal() const { return !settings().goals.empty() || !data().goals.empty(); }
    /// Is there a goal, or else a visit to end on?
    [[nodiscard]] bool has_end() const { return has_goal() || !data().visits.empty(); }
    /// Throws if there is no such place. Coordinates may lie outside the map.
    [[nodiscard]] Point locate(const Place& place) const;

    /// For a route's turning points, with all that the settings say of the way but not yet any ends.
    [[nodiscard]] Query open_query() const;
    /// The same with its ends. Throws unless there is one start and a goal.
    [[nodiscard]] Query query() const;

    /// Other readings of the map or the coordinates under which these ends would be open.
    [[nodiscard]] std::vector<std::string> hints(std::span<const Point> ends) const;

private:
    [[nodiscard]] std::vector<Point> resolve(const std::vector<Place>& places, std::vector<Point> markers,
                                             std::string_view role) const;

    std::string name_;
    std::vector<Layer> layers_;
    Settings settings_;
    Map map_;
    Frame frame_;
};

/// Empty unless `given` is a reading option that had no say.
std::string why_not_read(const Assignment& given, const Reading& reading);

} // namespace gridpath
