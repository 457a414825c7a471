#include "solver/search/heuristic.hpp"

#include <numbers>

namespace gridpath {

HeuristicKind tightest_heuristic(const Rules& rules) {
    if (rules.moves == Moves::four || (rules.costs && rules.costs->diagonal >= 2 * rules.costs->straight)) {
        return HeuristicKind::manhattan;
    }
    const bool cheap_diagonals = rules.costs && rules.costs->diagonal <= rules.costs->straight;
    return cheap_diagonals ? HeuristicKind::chebyshev : HeuristicKind::octile;
}

Heuristic::Heuristic(HeuristicKind kind, const Rules& rules, const Prices& prices) {
    const Cost straight = prices.straight * prices.lightest;
    const Cost listed_diagonal = std::min(prices.diagonal * prices.lightest, 2 * straight);
    // The least that it costs to move one cell both ways, and one cell in a line, zigzags included.
    const Cost across = rules.moves == Moves::eight ? listed_diagonal : 2 * straight;
    const Cost along = std::min(straight, across);
    switch (kind) {
    case HeuristicKind::manhattan:
        per_long_side_ = per_short_side_ = straight;
        never_overestimates_ = across == 2 * straight;
        break;
    case HeuristicKind::euclidean:
        // A 10/14 diagonal is cheaper than its length. The margin keeps rounding from breaking consistency.
        per_length_ =
            std::min(static_cast<double>(along), static_cast<double>(across) / std::numbers::sqrt2 * (1 - 1e-9));
        break;
    case HeuristicKind::chebyshev:
        per_long_side_ = along;
        break;
    case HeuristicKind::octile:
        per_long_side_ = along;
        per_short_side_ = std::max(listed_diagonal, along) - along;
        break;
    case HeuristicKind::zero:
        break;
    }
}

Goals::Goals(const Layout& layout, std::span<const Point> points) {
    for (const Point point : points) {
        cells_.push_back(layout.cell(point));
    }
    std::ranges::sort(cells_);
    constexpr std::size_t most_boxes = 16;
    const std::size_t goals_per_box = (cells_.size() + most_boxes - 1) / most_boxes;
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        const Point point = layout.point(cells_[index]);
        if (index % goals_per_box == 0) {
            boxes_.push_back({point, point});
        }
        Box& box = boxes_.back();
        box.low.x = std::min(box.low.x, point.x);
        box.high = {std::max(box.high.x, point.x), point.y};
    }
}

} // namespace gridpath
