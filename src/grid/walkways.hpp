#pragma once

#include "grid/topology.hpp"

#include "base/sorted.hpp"

#include <bit>

namespace gridpath {

/// A Topology worked out for every cell, for floods that go along its steps and links or against them.
class Walkways {
public:
    explicit Walkways(Topology topology);

    [[nodiscard]] const Topology& topology() const { return topology_; }
    [[nodiscard]] const Grid& grid() const { return topology_.grid(); }
    /// The steps and links that have no twin the other way, with all doors open.
    [[nodiscard]] std::vector<Ends> one_way_moves() const;

    /// Calls `visit(cell)` for each cell that a unit with `keys` can go to next.
    template <class Visit> void for_each_next(Cell from, KeySet keys, Visit visit) const {
        for (unsigned steps = exits(from, keys); steps != 0; steps &= steps - 1) {
            visit(shifted(from, shifts_[std::countr_zero(steps)]));
        }
        for (const Link& link : links_at(from, by_origin_, &Link::from)) {
            if (topology_.allows(link, keys)) {
                visit(grid().cell(link.to));
            }
        }
    }

    /// The same for each cell that it can have come from.
    template <class Visit> void for_each_previous(Cell to, KeySet keys, Visit visit) const {
        for (const Direction step : all_directions) {
            if (const Cell from = shifted(to, -shifts_[step]); (exits(from, keys) & only(step)) != 0) {
                visit(from);
            }
        }
        for (const Link& link : links_at(to, by_end_, &Link::to)) {
            if (topology_.allows(link, keys)) {
                visit(grid().cell(link.from));
            }
        }
    }

private:
    struct Ways {
        /// With all doors open.
        DirectionSet exits;
        bool is_by_door;
        bool is_linked;
    };

    [[nodiscard]] DirectionSet exits(Cell cell, KeySet keys) const {
        return ways_[cell].is_by_door ? topology_.exits(grid().point(cell), keys) : ways_[cell].exits;
    }
    [[nodiscard]] std::span<const Link> links_at(Cell cell, const std::vector<Link>& links, Point Link::*end) const {
        if (!ways_[cell].is_linked) {
            return {};
        }
        return items_with(links, grid().point(cell), end);
    }

    Topology topology_;
    std::array<int, all_directions.size()> shifts_{};
    BigVector<Ways> ways_;
    std::vector<Link> by_origin_;
    std::vector<Link> by_end_;
};

/// The doors, and the cells of the map around them: those whose steps may depend on keys.
std::vector<Point> cells_by_doors(const Topology& topology);

} // namespace gridpath
