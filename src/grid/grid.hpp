#pragma once

#include "grid/weights.hpp"

#include <algorithm>
#include <memory>
#include <numeric>

namespace gridpath {

/// Copies share their cells.
/// A read-only map of walls and weighted open cells. Its border is wall, so no loop checks bounds.
class Grid : public Layout {
public:
    /// `open` is 1 or 0 for each Cell of `layout`, and 0 on the border.
    Grid(const Layout& layout, BigVector<std::uint8_t> open, Weights weights = {})
        : Grid(layout, std::move(open), std::make_shared<const Weights>(std::move(weights))) {}

    /// The same terrain with fewer cells open.
    [[nodiscard]] Grid narrowed_to(BigVector<std::uint8_t> open) const { return {*this, std::move(open), weights_}; }

    [[nodiscard]] bool is_open(Cell cell) const { return flags_[cell] != 0; }
    [[nodiscard]] bool is_open(Point point) const { return is_open(cell(point)); }
    [[nodiscard]] const BigVector<std::uint8_t>& open_flags() const { return *open_; }
    [[nodiscard]] std::size_t open_count() const { return open_count_; }

    [[nodiscard]] bool is_weighted() const { return !weights_->is_uniform(); }
    [[nodiscard]] const Weights& weights() const { return *weights_; }

    /// An open cell's weight as the user wrote it.
    [[nodiscard]] double weight(Point point) const { return weights_->unscaled(weights_->of(cell(point))); }

private:
    Grid(const Layout& layout, BigVector<std::uint8_t> open, std::shared_ptr<const Weights> weights)
        : Layout(layout), open_(std::make_shared<const BigVector<std::uint8_t>>(std::move(open))),
          flags_(open_->data()), open_count_(std::accumulate(open_->begin(), open_->end(), 0U)),
          weights_(std::move(weights)) {}

    std::shared_ptr<const BigVector<std::uint8_t>> open_;
    const std::uint8_t* flags_;
    std::size_t open_count_;
    std::shared_ptr<const Weights> weights_;
};

} // namespace gridpath
