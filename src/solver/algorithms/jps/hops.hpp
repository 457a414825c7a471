#pragma once

#include "solver/algorithms/jps/jump_map.hpp"
#include "solver/solver.hpp"

namespace gridpath {

/// A jump as the search sees it.
struct Hop {
    Cost cost;
    Node to;
    Direction arrival;
};

/// One thread's source of hops. Nodes are the corners by their numbers, then the places where a search begins.
///
/// From its second query on it remembers the hops that it finds, up to a limit, so that a batch scans from each
/// corner and heading only once. That changes the time and nothing else.
class HopFinder {
public:
    HopFinder(const JumpMap& map, const Problem& problem);

    [[nodiscard]] Node start_node() const { return map_.subgoals().capacity(); }
    /// `starts` become the nodes from start_node() on.
    void begin_query(std::span<const Point> starts);

    /// Makes the next query a first one.
    void forget_queries();
    /// Drops the hops that an edit at `point` may have changed.
    void forget_around(Point point);

    /// For a start, and any node that a hop has led to.
    [[nodiscard]] Point point_of(Node node) const { return points_[node]; }

    /// Valid until the next call.
    std::span<const Hop> hops_from(Node node, Direction arrival) {
        if (known_.empty() || arrival == nowhere) {
            return scan(node, arrival, nullptr);
        }
        Range& range = known_[node * arrivals_ + arrival];
        return range.first == 0 ? scan(node, arrival, &range) : std::span(hops_.data() + range.first, range.count);
    }

private:
    /// A part of `hops_`, whose first entry is unused so that 0 can mean not yet known.
    struct Range {
        std::uint32_t first;
        std::uint32_t count;
    };

    /// The side of the squares of the map by which `watchers_` goes.
    static constexpr int district_side = 32;

    std::span<const Hop> scan(Node node, Direction arrival, Range* remembered);
    void watch(Node node, Direction arrival);
    void forget_all();

    const JumpMap& map_;
    Heuristic distance_;
    std::size_t arrivals_;
    /// For the ranges, and again for the hops.
    std::size_t most_bytes_;
    BigVector<Point> points_;
    BigVector<Point> jumps_;
    /// By node and arrival.
    BigVector<Range> known_;
    /// The remembered ones, then those of the latest scan.
    std::vector<Hop> hops_;
    std::size_t remembered_ = 1;
    std::size_t queries_ = 0;

    /// These are empty until the first edit. For each range of `known_`: the box that its hops depend on.
    std::vector<std::optional<std::pair<Point, Point>>> reaches_;
    /// By district: the ranges whose boxes touch it, or once did.
    std::vector<std::vector<std::uint32_t>> watchers_;
    Layout districts_;
    std::size_t watcher_count_ = 0;
};

} // namespace gridpath
