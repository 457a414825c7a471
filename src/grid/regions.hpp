#pragma once

#include "grid/grid.hpp"
#include "grid/topology.hpp"

#include <span>

namespace gridpath {

/// The sets of open cells that routes can join both ways with all doors open, numbered from 0 in reading order.
class Regions {
public:
    using Id = std::uint32_t;

    /// Open cells side by side, from column `first` up to but not including `end`.
    struct Run {
        int first;
        int end;
        Id region;
    };

    struct Region {
        Point first_cell;
        std::size_t cells = 0;
    };

    explicit Regions(const Topology& topology);

    /// `point` must be open.
    [[nodiscard]] Id id_of(Point point) const;
    [[nodiscard]] bool joined(Point a, Point b) const { return all_.size() == 1 || id_of(a) == id_of(b); }
    [[nodiscard]] const std::vector<Region>& all() const { return all_; }
    /// There must be an open cell.
    [[nodiscard]] Id largest() const;

    /// Calls `visit(y, run)` in reading order.
    template <class Visit> void for_each_run(Visit visit) const {
        for (int y = 0; y + 1 < static_cast<int>(row_starts_.size()); ++y) {
            for (const Run& run : row(y)) {
                visit(y, run);
            }
        }
    }

    /// The cells of `region` at the least straight-line distance from any of `targets`. For a plain map.
    [[nodiscard]] std::vector<Point> closest_cells(Id region, std::span<const Point> targets) const;

private:
    [[nodiscard]] std::span<const Run> row(int y) const {
        return {runs_.data() + row_starts_[y], runs_.data() + row_starts_[y + 1]};
    }

    void find_runs(const Grid& grid);
    void find_runs_on_level(const Topology& topology);
    void join_with_row_above(int y, int slack);
    Id root_of(Id run);

    BigVector<Run> runs_;
    std::vector<Id> row_starts_;
    std::vector<Region> all_;
};

} // namespace gridpath
