#pragma once

#include "grid/passages.hpp"
#include "grid/weights.hpp"

#include <algorithm>
#include <memory>
#include <numeric>

namespace gridpath {

/// A map of walls and weighted open cells. Its border is wall, so no loop checks bounds. Copies share their cells.
class Grid : public Layout {
public:
    /// `open` is 1 or 0 for each Cell of `layout`, and 0 on the border.
    Grid(const Layout& layout, BigVector<std::uint8_t> open, Weights weights = {})
        : Grid(layout, std::move(open), std::make_shared<Weights>(std::move(weights)),
               std::make_shared<const Passages>(layout)) {}

    /// The same terrain with fewer cells open.
    [[nodiscard]] Grid narrowed_to(BigVector<std::uint8_t> open) const {
        return {*this, std::move(open), weights_, passages_};
    }
    /// A copy that shares nothing that can be edited.
    [[nodiscard]] Grid detached() const { return reweighed(weights()); }
    [[nodiscard]] Grid reweighed(Weights weights) const {
        return {*this, open_flags(), std::make_shared<Weights>(std::move(weights)), passages_};
    }

    [[nodiscard]] const Passages& passages() const { return *passages_; }
    /// For this copy alone.
    void set_passages(Passages passages) { passages_ = std::make_shared<const Passages>(std::move(passages)); }

    [[nodiscard]] bool is_open(Cell cell) const { return flags_[cell] != 0; }
    [[nodiscard]] bool is_open(Point point) const { return is_open(cell(point)); }
    [[nodiscard]] const BigVector<std::uint8_t>& open_flags() const { return cells_->flags; }
    [[nodiscard]] std::size_t open_count() const { return cells_->open_count; }

    [[nodiscard]] bool is_weighted() const { return !weights_->is_uniform(); }
    [[nodiscard]] const Weights& weights() const { return *weights_; }
    /// An open cell's weight as the user wrote it.
    [[nodiscard]] double weight(Point point) const { return weights_->unscaled(weights_->of(cell(point))); }

    /// These two change every copy.
    void set_open(Point point, bool is_open) {
        cells_->open_count += static_cast<int>(is_open) - flags_[cell(point)];
        flags_[cell(point)] = static_cast<std::uint8_t>(is_open);
        if (is_open && weights_->of(cell(point)) == 0) {
            set_weight(point, weights_->lightest());
        }
    }
    void set_weight(Point point, Weight weight) { weights_->set(cell(point), weight); }

private:
    struct Cells {
        BigVector<std::uint8_t> flags;
        std::size_t open_count = std::accumulate(flags.begin(), flags.end(), 0U);
    };

    Grid(const Layout& layout, BigVector<std::uint8_t> open, std::shared_ptr<Weights> weights,
         std::shared_ptr<const Passages> passages)
        : Layout(layout), cells_(std::make_shared<Cells>(Cells{std::move(open)})), flags_(cells_->flags.data()),
          weights_(std::move(weights)), passages_(std::move(passages)) {}

    std::shared_ptr<Cells> cells_;
    std::uint8_t* flags_;
    std::shared_ptr<Weights> weights_;
    std::shared_ptr<const Passages> passages_;
};

} // namespace gridpath
