#pragma once

#include "grid/big_vector.hpp"
#include "grid/layout.hpp"

#include <algorithm>
#include <memory>
#include <numeric>

namespace gridpath {

/// A cell's weight times Weights::scale.
using Weight = std::uint32_t;

inline constexpr double max_weight = 1'000'000;

struct Weights {
    /// By Cell. Empty when all open cells weigh the same.
    BigVector<Weight> of_cell;
    std::int64_t scale = 1;
    Weight lightest = 1;
    Weight heaviest = 1;
    /// The sum of `of_cell`.
    std::int64_t total = 0;
};

/// A read-only map of walls and weighted open cells. Its border is wall, so no loop checks bounds.
class Grid : public Layout {
public:
    /// `open` is 1 or 0 for each Cell of `layout`, and 0 on the border.
    Grid(const Layout& layout, BigVector<std::uint8_t> open, Weights weights = {})
        : Grid(layout, std::move(open), std::make_shared<const Weights>(std::move(weights))) {}

    /// The same terrain with fewer cells open.
    [[nodiscard]] Grid narrowed_to(BigVector<std::uint8_t> open) const { return {*this, std::move(open), weights_}; }

    [[nodiscard]] bool is_open(Cell cell) const { return open_[cell] != 0; }
    [[nodiscard]] bool is_open(Point point) const { return is_open(cell(point)); }
    [[nodiscard]] const BigVector<std::uint8_t>& open_flags() const { return open_; }
    [[nodiscard]] std::size_t open_count() const { return open_count_; }

    [[nodiscard]] bool is_weighted() const { return !weights_->of_cell.empty(); }
    [[nodiscard]] const Weights& weights() const { return *weights_; }

    /// An open cell's weight as the user wrote it.
    [[nodiscard]] double weight(Point point) const {
        return (is_weighted() ? weights_->of_cell[cell(point)] : weights_->lightest) /
               static_cast<double>(weights_->scale);
    }

private:
    Grid(const Layout& layout, BigVector<std::uint8_t> open, std::shared_ptr<const Weights> weights)
        : Layout(layout), open_(std::move(open)), open_count_(std::accumulate(open_.begin(), open_.end(), 0U)),
          weights_(std::move(weights)) {}

    BigVector<std::uint8_t> open_;
    std::size_t open_count_;
    std::shared_ptr<const Weights> weights_;
};

} // namespace gridpath
