#pragma once

#include "gridpath/point.hpp"

#include <cstddef>
#include <cstdint>

namespace gridpath {

/// An index into an array that a Layout describes.
enum Cell : std::uint32_t {};

/// The cell that lies `shift` further on in the array.
constexpr Cell shifted(Cell cell, int shift) { return static_cast<Cell>(cell + shift); }

inline constexpr std::int64_t max_cells = std::int64_t{1} << 28;

/// Throws unless a map of this size has at least one cell and at most max_cells.
void require_allowed_size(std::int64_t width, std::int64_t height);

/// Where each Point of a map lies in a flat array with a border one cell thick.
class Layout {
public:
    Layout(std::int64_t width, std::int64_t height);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] int stride() const { return width_ + 2; }
    [[nodiscard]] std::size_t area() const { return static_cast<std::size_t>(width_) * height_; }
    [[nodiscard]] std::size_t array_size() const { return static_cast<std::size_t>(stride()) * (height_ + 2); }

    [[nodiscard]] bool contains(Point point) const {
        return point.x >= 0 && point.y >= 0 && point.x < width_ && point.y < height_;
    }

    /// Valid for the map and its border.
    [[nodiscard]] Cell cell(Point point) const { return static_cast<Cell>((point.y + 1) * stride() + point.x + 1); }

    [[nodiscard]] Point point(Cell cell) const {
        const auto row = static_cast<int>((cell * reciprocal_) >> reciprocal_shift_);
        return {static_cast<int>(cell) - row * stride() - 1, row - 1};
    }

    /// What one step adds to a Cell.
    [[nodiscard]] int shift(Direction direction) const {
        return offset_of(direction).y * stride() + offset_of(direction).x;
    }

    template <class Visit> void for_each_point(Visit visit) const {
        for (int y = 0; y < height_; ++y) {
            for (int x = 0; x < width_; ++x) {
                visit(Point{x, y});
            }
        }
    }

private:
    int width_;
    int height_;
    // A multiplication and a shift divide any Cell by the stride exactly.
    int reciprocal_shift_ = 0;
    std::uint64_t reciprocal_ = 0;
};

} // namespace gridpath
