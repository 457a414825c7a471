#pragma once

#include "solver/search/records.hpp"
#include "solver/solver.hpp"

namespace gridpath {

/// How a shortest line in the plane may pass a convex corner: it touches the wall there, and turns only toward it.
struct Bend {
    /// From the corner toward the middle of its wall, 1 or -1 each way.
    Point wall;
    /// Another wall lies opposite, so that a line may turn either way.
    bool is_pinch = false;

    /// Does a line along `offset` through the corner stay out of the wall?
    [[nodiscard]] bool is_tangent(Point offset) const {
        return std::int64_t{offset.x} * offset.y * wall.x * wall.y <= 0;
    }
    /// Tells apart the two quadrants in which tangents lie.
    [[nodiscard]] bool heads_down(Point tangent) const { return tangent.y - tangent.x * wall.x * wall.y > 0; }
    /// For two tangents that head the same way.
    [[nodiscard]] bool turns_toward_wall(Point arrival, Point leaving) const {
        return cross(arrival, leaving) * (is_pinch ? 0 : cross(arrival, wall)) >= 0;
    }
};

/// The corners of walls, joined where a cheapest route may go straight from one to the other.
class CornerGraph {
public:
    struct Edge {
        Cost cost;
        Node to;
    };

    struct Description {
        std::vector<Point> points;
        /// Empty if a route may leave a corner by any edge.
        std::vector<Bend> bends;
        /// Adds a corner's neighbours, on any thread. Each edge is found from only one of its ends.
        std::function<void(Node corner, std::vector<Node>& neighbours)> find_neighbours;
        std::function<Cost(Point offset)> cost_of;
        /// No way through the graph costs more.
        Cost ceiling;
    };

    /// Throws IndexTooLarge before it passes `most_bytes`, with what it takes to rank its corners.
    CornerGraph(Description description, ThreadPool& threads, std::size_t most_bytes);

    [[nodiscard]] Node size() const { return static_cast<Node>(points_.size()); }
    [[nodiscard]] std::size_t edge_count() const { return edges_.size(); }
    [[nodiscard]] const std::vector<Point>& points() const { return points_; }
    [[nodiscard]] Cost ceiling() const { return ceiling_; }
    /// Of going one unit along a row.
    [[nodiscard]] Cost unit_cost() const { return unit_cost_; }

    /// The edges by which a route may go on from `node`, having come from `parent`, or having begun there.
    template <class Visit> void for_each_onward_edge(Node node, Node parent, Visit visit) const {
        const std::span edges(edges_.data() + first_edge_[node], edges_.data() + first_edge_[node + 1]);
        if (bends_.empty() || parent == node) {
            std::ranges::for_each(edges, visit);
            return;
        }
        const Bend bend = bends_[node];
        const Point here = points_[node];
        const Point arrival = here - points_[parent];
        const std::size_t upward = upward_edges_[node];
        for (const Edge& edge : bend.heads_down(arrival) ? edges.subspan(upward) : edges.first(upward)) {
            if (bend.turns_toward_wall(arrival, points_[edge.to] - here)) {
                visit(edge);
            }
        }
    }

private:
    void put_upward_edges_first();

    std::vector<Point> points_;
    std::vector<Bend> bends_;
    Cost ceiling_;
    Cost unit_cost_;
    std::vector<std::size_t> first_edge_;
    BigVector<Edge> edges_;
    std::vector<std::uint32_t> upward_edges_;
};

} // namespace gridpath
