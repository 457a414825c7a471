#pragma once

#include "solver/algorithms/any_angle/sweep.hpp"
#include "solver/algorithms/hub/label_join.hpp"
#include "solver/search/bucket_frontier.hpp"

namespace gridpath {

/// A* from corner to corner, along taut lines alone. It sweeps from a corner when it first needs to, and remembers.
class CornerSearch {
public:
    /// `problem` and `portals` must outlive this.
    CornerSearch(const Problem& problem, const Portals& portals);

    /// The entrance of a goal by which the shortest route comes, or null if none is shorter than `to_beat`.
    const Entrance* run(const Query& query, std::span<const Entrance> starts, std::span<const Entrance> goals,
                        Cost to_beat, SearchCounts& counts);

    void forget_sweeps();

    /// Adds the corners of the last search's way to `corner`, from that one back.
    void trace_back(Node corner, std::vector<Point>& route) const;

private:
    struct Edge {
        Cost cost;
        Point offset;
        Node to;
    };
    struct Range {
        std::uint32_t first = 0;
        /// 0 until it is swept.
        std::uint32_t end = 0;
    };
    struct Expander;

    static constexpr std::size_t most_remembered = (std::size_t{64} << 20) / sizeof(Edge);

    std::span<const Edge> edges_of(Node corner, bool is_down);
    void sweep(Node corner, bool is_down);

    const Problem& problem_;
    const Portals& portals_;
    Sweep sweep_;
    Records records_;
    BucketFrontier frontier_;
    Point start_;
    /// By corner: the one before it, or no_corner after the start; and its cheapest entrance of a goal.
    BigVector<Node> parents_;
    std::vector<const Entrance*> exits_;
    /// Those that the last search set.
    std::vector<Node> exit_corners_;
    /// For each corner's two quadrants.
    BigVector<Range> ranges_;
    BigVector<Edge> edges_;
    std::vector<Node> found_;
};

} // namespace gridpath
