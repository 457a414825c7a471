#pragma once

#include "grid/regions.hpp"
#include "solver/problem.hpp"

namespace gridpath {

/// The cells from `low` to `high`, both included.
struct CellBox {
    Point low;
    Point high;
};

/// A heuristic for maps with links, which is consistent if the plain one is.
///
/// An area is a part of the map that steps cannot leave. From a cell, a route walks to a goal in the cell's own area,
/// or to where a link begins there. Those places are gathered into a few boxes, each with a bound on the cost from
/// there on, which a search among the boxes finds for each query.
class LinkEstimate {
public:
    struct Target {
        CellBox box;
        Cost rest;
    };
    /// By area.
    using Targets = std::vector<std::vector<Target>>;

    LinkEstimate(const Problem& problem, HeuristicKind kind);

    [[nodiscard]] Targets targets_for(std::span<const Point> goals) const;
    /// max_cost if no goal can be reached.
    [[nodiscard]] Cost from(Point point, const Targets& targets) const { return least(point, targets[area_of(point)]); }

private:
    /// A link, as seen from the area that it ends in.
    struct Arrival {
        /// Where it begins, in `entrances_`.
        std::uint32_t entrance;
        Point to;
        Cost cost;
    };

    [[nodiscard]] std::size_t area_of(Point point) const { return areas_ ? areas_->id_of(point) : 0; }
    [[nodiscard]] Cost distance(Point point, const CellBox& box) const;
    [[nodiscard]] Cost least(Point point, std::span<const Target> targets) const;

    Heuristic heuristic_;
    /// After how many cells each axis comes round again, if it wraps.
    Point period_;
    /// Empty if the whole map is taken for one.
    std::optional<Regions> areas_;
    std::vector<CellBox> entrances_;
    std::vector<std::size_t> entrance_areas_;
    /// By area.
    std::vector<std::vector<Arrival>> arrivals_;
};

} // namespace gridpath
