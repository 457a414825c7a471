#include "solver/algorithms/hub/hub.hpp"
#include "solver/algorithms/hub/labels.hpp"

namespace gridpath {
namespace {

class NeighbourFinder {
public:
    NeighbourFinder(const JumpMap& map, const Grid& grid) : map_(map) {
        const LaneBits& open = map.open_bits();
        const LaneBits corners = lay_out_lanes(map.subgoals().bits(), grid);
        for (const Direction direction : {east, south, west}) {
            lanes_[direction] = Lane(direction, open[direction], corners[direction]);
        }
    }

    /// Finds the neighbours that follow `corner` in reading order. The others find it in their turn.
    template <class Found> void later_neighbours(Point corner, Found found) const {
        const auto cast = [&](Point from, Direction heading, int room, bool report) {
            const RayEnd end = lanes_[heading].cast(from);
            if (end.steps() <= room && report && end.is_mark()) {
                found(from + offset_of(heading) * end.steps());
            }
            return std::min(room, end.steps() - 1);
        };
        constexpr int unlimited = std::numeric_limits<int>::max();
        const int room_below = cast(corner, south, unlimited, true);
        for (const Direction side : {east, west}) {
            const Point step = offset_of(side) + offset_of(south);
            // A ray that goes farther than the one before it has passed a wall or a corner.
            int room_aside = cast(corner, side, unlimited, side == east);
            int room_down = room_below;
            for (Point point = corner; map_.can_step(point, step);) {
                point = point + step;
                if (map_.subgoals().has(point)) {
                    found(point);
                    break;
                }
                room_aside = room_aside == 0 ? 0 : cast(point, side, room_aside, true);
                room_down = room_down == 0 ? 0 : cast(point, south, room_down, true);
            }
        }
    }

private:
    const JumpMap& map_;
    /// Their marks are the corners.
    Lanes lanes_;
};

} // namespace

CornerGraph subgoal_graph(const Problem& problem, const JumpMap& map) {
    const Heuristic distance = problem.tight_heuristic();
    if (distance({problem.grid.width(), problem.grid.height()}) > LabelWord::most_cost) {
        throw IndexTooLarge{};
    }
    const NeighbourFinder finder(map, problem.grid);
    const std::vector<Point> points = map.subgoals().points();
    const auto find_neighbours = [&](Node corner, std::vector<Node>& found) {
        finder.later_neighbours(points[corner], [&](Point point) { found.push_back(map.subgoals().number_of(point)); });
    };
    return {
        {points, {}, find_neighbours, distance, 2 * problem.prices.ceiling}, *problem.threads, problem.memory_budget};
}

} // namespace gridpath
