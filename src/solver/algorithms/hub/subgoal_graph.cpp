#include "solver/algorithms/hub/corner_graph.hpp"

#include "base/thread_pool.hpp"

#include <atomic>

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

CornerGraph::CornerGraph(const Problem& problem, const JumpMap& map, std::size_t most_edges)
    : points_(map.subgoals().points()), first_edge_(points_.size() + 2) {
    constexpr Node chunk = 1024;
    const NeighbourFinder finder(map, problem.grid);
    std::vector<std::vector<std::pair<Node, Node>>> pairs((size() + chunk - 1) / chunk);
    std::atomic<std::size_t> total = 0;
    problem.threads->for_each(pairs.size(), [&](std::size_t index, int /*worker*/) {
        std::vector<std::pair<Node, Node>> found;
        const auto first = static_cast<Node>(index * chunk);
        for (Node node = first; node < std::min(first + chunk, size()); ++node) {
            finder.later_neighbours(points_[node],
                                    [&](Point point) { found.emplace_back(node, map.subgoals().number_of(point)); });
        }
        if ((total += 2 * found.size()) > most_edges) {
            throw IndexTooLarge{};
        }
        pairs[index] = std::move(found);
    });

    const auto for_each_edge = [&](auto visit) {
        for (const auto& found : pairs) {
            for (const auto& [one, other] : found) {
                visit(one, other);
                visit(other, one);
            }
        }
    };
    // Counted two places up, so that filling leaves each entry at its own node's first edge.
    for_each_edge([&](Node from, Node /*to*/) { ++first_edge_[from + 2]; });
    std::partial_sum(first_edge_.begin(), first_edge_.end(), first_edge_.begin());
    edges_.resize(total);
    const Heuristic distance = problem.tight_heuristic();
    for_each_edge([&](Node from, Node to) {
        edges_[first_edge_[from + 1]++] = {distance.along_grid(points_[to] - points_[from]), to};
    });
}

} // namespace gridpath
