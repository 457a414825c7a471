#pragma once

#include "gridpath/point.hpp"

#include <memory>
#include <optional>

namespace gridpath {

class CostField;

struct FieldOptions {
    /// The cost of walking to the starts rather than from them, which differs where cells have weights.
    bool inward = false;
    /// Cells that cost more are out of reach.
    std::optional<double> max_cost{};
};

/// The least cost between some starts and every cell. It owns its memory, and any number of threads may read it.
class Field {
public:
    /// Infinite out of reach, and outside the map.
    [[nodiscard]] double cost(Point point) const;
    /// The next cell on the way to the nearest start. Empty on a start, and out of reach. Throws on a map with doors,
    /// where that way depends on the keys in hand.
    [[nodiscard]] std::optional<Point> toward_start(Point point) const;

    /// For gridpath's own solver and printers.
    explicit Field(std::shared_ptr<const CostField> data) : data_(std::move(data)) {}
    [[nodiscard]] const CostField& data() const { return *data_; }

private:
    std::shared_ptr<const CostField> data_;
};

} // namespace gridpath
