#pragma once

#include "grid/prices.hpp"

#include <cmath>
#include <span>

namespace gridpath {

/// The kind that comes closest to the real cost and never passes it.
HeuristicKind tightest_heuristic(const Rules& rules);

/// A guess at the cost of covering an offset, scaled to the prices and the lightest cell.
/// Each kind is a norm, so one that never overestimates is consistent too.
class Heuristic {
public:
    Heuristic(HeuristicKind kind, const Rules& rules, const Prices& prices);

    [[nodiscard]] bool never_overestimates() const { return never_overestimates_; }

    /// The value for any kind but euclidean.
    [[nodiscard]] Cost along_grid(Point offset) const {
        const int width = std::abs(offset.x);
        const int height = std::abs(offset.y);
        return per_long_side_ * std::max(width, height) + per_short_side_ * std::min(width, height);
    }

    Cost operator()(Point offset) const {
        return per_length_ == 0
                   ? along_grid(offset)
                   : static_cast<Cost>(per_length_ * std::sqrt(static_cast<double>(squared_length(offset))));
    }

private:
    Cost per_long_side_ = 0;
    Cost per_short_side_ = 0;
    double per_length_ = 0;
    bool never_overestimates_ = true;
};

/// The cells where a search may stop.
class Goals {
public:
    Goals(const Layout& layout, std::span<const Point> points);

    [[nodiscard]] bool contains(Cell cell) const { return std::ranges::binary_search(cells_, cell); }

    /// At most the least `distance(offset)` from `from` to a goal, and consistent if `distance` is.
    /// `from` counts in `Parts` of a cell.
    template <int Parts = 1, class Distance> [[nodiscard]] Cost estimate(Point from, const Distance& distance) const {
        Cost least = max_cost;
        for (const Box& box : boxes_) {
            const Point nearest{std::clamp(from.x, Parts * box.low.x, Parts * box.high.x),
                                std::clamp(from.y, Parts * box.low.y, Parts * box.high.y)};
            least = std::min(least, distance(nearest - from));
        }
        return least;
    }

private:
    struct Box {
        Point low;
        Point high;
    };

    std::vector<Cell> cells_;
    /// One for each goal, or for each run of goals when there are many.
    std::vector<Box> boxes_;
};

} // namespace gridpath
