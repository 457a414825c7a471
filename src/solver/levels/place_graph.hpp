#pragma once

#include "solver/levels/gates.hpp"
#include "solver/search/search.hpp"

namespace gridpath {

/// The cells that matter to one query, and what it costs to walk from each to each other with all doors shut.
/// They are its start, via points and visits, the keys, and both ends of each gate.
class PlaceGraph {
public:
    using Place = std::uint32_t;
    /// The cost of what cannot be done.
    static constexpr Cost never = max_cost;
    static constexpr Place start = 0;

    struct Gate {
        const Link* link;
        Place to;
        Cost cost;
    };

    /// `gates` must outlive this. Throws if there are too many places.
    PlaceGraph(const Gates& gates, const Query& query);

    [[nodiscard]] Place count() const { return static_cast<Place>(points_.size()); }
    /// Stands for whichever goal is nearest, and is numbered after the places.
    [[nodiscard]] Place goal() const { return count(); }
    [[nodiscard]] Point point(Place place) const { return points_[place]; }
    [[nodiscard]] Place place(Point point) const { return places_.at(point); }
    [[nodiscard]] KeySet keys_at(Place place) const { return keys_[place]; }

    /// `to` may be goal(). If the query has none, that is free from anywhere.
    [[nodiscard]] Cost walk(Place from, Place to) const { return walks_[std::size_t{from} * (count() + 1) + to]; }
    [[nodiscard]] const std::vector<Gate>& gates_from(Place place) const { return gates_from_[place]; }
    [[nodiscard]] bool opens(const Gate& gate, KeySet keys) const { return gates_.topology.allows(*gate.link, keys); }

    /// The least cost from each place to `to` with all doors open, which no route can beat.
    [[nodiscard]] std::vector<Cost> bounds_to(Place to) const;
    /// For each place and goal(): can it be reached, if every key in reach but the `withheld` can be fetched?
    [[nodiscard]] std::vector<bool> in_reach(KeySet withheld) const;

    [[nodiscard]] SearchCounts counts() const { return counts_; }

private:
    Place add(Point point);
    void measure_walks(const Query& query);

    const Gates& gates_;
    std::vector<Point> points_;
    std::map<Point, Place> places_;
    std::vector<KeySet> keys_;
    std::vector<std::vector<Gate>> gates_from_;
    std::vector<Cost> walks_;
    SearchCounts counts_;
};

/// A sum that stays at PlaceGraph::never.
constexpr Cost plus(Cost one, Cost other) { return std::min(one + other, PlaceGraph::never); }

} // namespace gridpath
