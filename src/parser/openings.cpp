#include "parser/openings.hpp"

#include "base/error.hpp"

namespace gridpath {
namespace {

struct OuterWall {
    /// The corners of the box that it runs round.
    Point low;
    Point high;
    /// The middle of each, in reading order.
    std::vector<Point> gaps{};
    std::size_t notches = 0;
};

OuterWall outer_wall_of(const MapData& map) {
    const Grid& grid = map.grid;
    const bool is_thin = map.reading.input_format == "thin-walls";
    OuterWall wall{{grid.width(), grid.height()}, {-1, -1}};
    grid.for_each_point([&](Point point) {
        if (is_thin || !grid.is_open(point)) {
            wall.low = {std::min(wall.low.x, point.x), std::min(wall.low.y, point.y)};
            wall.high = {std::max(wall.high.x, point.x), std::max(wall.high.y, point.y)};
        }
    });
    if (wall.high.x < 0) {
        return wall;
    }
    // Clockwise, each cell with whether it is open to the outside.
    std::vector<std::pair<Point, bool>> rim;
    Point point = wall.low;
    for (const Direction along : straight_directions) {
        const int length = along == east || along == west ? wall.high.x - wall.low.x : wall.high.y - wall.low.y;
        for (int step = 0; step <= length; ++step) {
            const Point cell = point + offset_of(along) * step;
            rim.emplace_back(cell,
                             grid.is_open(cell) && (grid.passages().bars(cell).thin_walls & only(left_of(along))) == 0);
        }
        point = point + offset_of(along) * length;
    }
    const auto is_open = [](const std::pair<Point, bool>& cell) { return cell.second; };
    std::rotate(rim.begin(), std::ranges::find_if_not(rim, is_open), rim.end());
    const auto is_corner = [&](const std::pair<Point, bool>& cell) {
        return (cell.first.x == wall.low.x || cell.first.x == wall.high.x) &&
               (cell.first.y == wall.low.y || cell.first.y == wall.high.y);
    };
    std::vector<Point> along_sides;
    for (auto first = std::ranges::find_if(rim, is_open); first != rim.end();) {
        const auto end = std::find_if_not(first, rim.end(), is_open);
        wall.gaps.push_back(first[(end - first) / 2].first);
        if (std::none_of(first, end, is_corner)) {
            along_sides.push_back(wall.gaps.back());
        }
        first = std::find_if(end, rim.end(), is_open);
    }
    // Thick lines that meet at a corner leave a notch there.
    if (!is_thin && along_sides.size() == 2) {
        wall.notches = wall.gaps.size() - 2;
        wall.gaps = along_sides;
    }
    std::ranges::sort(wall.gaps, {}, [](Point gap) { return std::pair(gap.y, gap.x); });
    return wall;
}

} // namespace

bool has_two_openings(const MapData& map) { return outer_wall_of(map).gaps.size() == 2; }

void use_openings(MapData& map) {
    const OuterWall wall = outer_wall_of(map);
    if (wall.gaps.size() != 2) {
        throw InputError("--openings needs two gaps in the outer wall, and there are {}; give --start and --goal",
                         wall.gaps.size());
    }
    if (!map.starts.empty() || !map.goals.empty()) {
        map.reading.notes.emplace_back("the map's own start and goal give way to --openings");
    }
    if (wall.notches > 0) {
        map.reading.notes.emplace_back("the gaps at the corners of the outer wall are not taken for openings");
    }
    map.starts = {wall.gaps[0]};
    map.goals = {wall.gaps[1]};
    map.grid.for_each_point([&](Point point) {
        if (point.x < wall.low.x || point.y < wall.low.y || point.x > wall.high.x || point.y > wall.high.y) {
            map.grid.set_open(point, false);
        }
    });
    map.reading.options_used.emplace("openings");
}

} // namespace gridpath
