#pragma once

#include "solver/search/grid_steps.hpp"
#include "solver/solver.hpp"

namespace gridpath {

/// The least cost between some starts and every cell.
class CostField {
public:
    /// Searches out from the open `starts`, as far as costs stay within `limit`, which is in the user's units.
    CostField(const Problem& problem, const MoveTable& moves, std::span<const Point> starts, SearchDirection heading,
              std::optional<double> limit = {});

    [[nodiscard]] bool reaches(Point point) const { return records().reached(cell(point)) && cost(point) <= limit_; }
    /// In the user's units, for a point that the field reaches.
    [[nodiscard]] double cost(Point point) const { return prices_.shown(records().cost(cell(point))); }
    /// The first step of the way back from a point that the field reaches; nowhere on a start.
    [[nodiscard]] Direction toward_start(Point point) const {
        const Direction link = records().link(cell(point));
        return link == nowhere ? nowhere : opposite(link);
    }

    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] std::size_t cells_reached() const { return cells_reached_; }
    [[nodiscard]] double highest_cost() const { return highest_cost_; }
    [[nodiscard]] const Records::View& records() const { return records_.view(); }

private:
    [[nodiscard]] Cell cell(Point point) const { return layout_.cell(point); }

    Layout layout_;
    Prices prices_;
    double limit_;
    Records records_;
    std::size_t cells_reached_ = 0;
    double highest_cost_ = 0;
};

} // namespace gridpath
