#pragma once

#include "solver/algorithms/hub/labels.hpp"

namespace gridpath {

/// A corner that one end of a query reaches directly.
struct Entrance {
    Node corner;
    Cost cost;
    /// No route through it costs less.
    Cost bound;
};

/// One thread's scratch memory for finding the cheapest way from any of some corners to any of some others.
class LabelJoin {
public:
    struct Meeting {
        Cost cost = LabelWord::cost(LabelWord::unreached);
        /// Null if there is none.
        const Entrance* from_start = nullptr;
        const Entrance* from_goal = nullptr;
        std::uint32_t hub = 0;
    };

    LabelJoin(const Labels& labels, std::size_t corners) : labels_(labels), to_hub_(corners, LabelWord::unreached) {}

    /// Gives back `best` unless there is a cheaper one.
    Meeting meet(std::span<const Entrance> starts, std::span<const Entrance> goals, Meeting best);

    /// Adds a place by its entrances, and gives the least cost by a hub between it and each that was added before.
    std::vector<Cost> add_place(std::span<const Entrance> entrances);

    /// Adds the corners of a meeting's route, from the goal's side on. The hub comes twice.
    void trace_back(const Meeting& meeting, std::span<const Point> points, std::vector<Point>& route) const;

private:
    /// Each hub's slot takes the least cost from any of `entrances`, tagged with the one that gives it.
    void spread(std::span<const Entrance> entrances);

    const Labels& labels_;
    std::vector<std::uint64_t> to_hub_;
    /// By hub: the places that have it, as LabelWords.
    std::vector<std::vector<std::uint64_t>> places_at_;
    std::size_t place_count_ = 0;
};

} // namespace gridpath
