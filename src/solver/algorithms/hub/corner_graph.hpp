#pragma once

#include "solver/algorithms/jps/jump_map.hpp"
#include "solver/solver.hpp"

namespace gridpath {

/// The subgoal graph: corners, joined where every shortest line of steps between them is free of walls and of
/// other corners. Its distances are those of the grid, and each edge may be walked diagonal first from either end.
class CornerGraph {
public:
    struct Edge {
        Cost cost;
        Node to;
    };

    /// For 8 moves. Throws IndexTooLarge past `most_edges`.
    CornerGraph(const Problem& problem, const JumpMap& map, std::size_t most_edges);

    [[nodiscard]] Node size() const { return static_cast<Node>(points_.size()); }
    [[nodiscard]] std::size_t edge_count() const { return edges_.size(); }
    [[nodiscard]] const std::vector<Point>& points() const { return points_; }
    [[nodiscard]] std::span<const Edge> edges_of(Node node) const {
        return {edges_.data() + first_edge_[node], edges_.data() + first_edge_[node + 1]};
    }

private:
    std::vector<Point> points_;
    std::vector<std::size_t> first_edge_;
    BigVector<Edge> edges_;
};

} // namespace gridpath
