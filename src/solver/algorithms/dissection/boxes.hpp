#pragma once

#include "grid/grid.hpp"

#include <span>

namespace gridpath {

/// A rectangle of a map. Its *ring* is the open cells around it, and its *separator* those of the row or column that
/// halves it. The two together, separator first, are its *front*.
struct Box {
    /// Consecutive numbers of cells along a line.
    struct Range {
        std::uint32_t first = 0;
        std::uint32_t size = 0;
    };

    /// The corners of the ring.
    Point low;
    Point high;
    bool is_cut_by_column = false;
    /// The separator's row or column.
    int cut = 0;
    /// Empty in a tile, which is a box that is not halved.
    Range separator{};
    /// The top and the bottom of the ring with its corners, then the left and the right.
    std::array<Range, 4> sides{};
    std::uint32_t ring_size = 0;

    [[nodiscard]] std::uint32_t front_size() const { return separator.size + ring_size; }
    [[nodiscard]] bool has_inside(Point point) const {
        return point.x > low.x && point.x < high.x && point.y > low.y && point.y < high.y;
    }
    /// Below 0 in the first half, above it in the second, and 0 on the line between them.
    [[nodiscard]] int beyond_cut(Point point) const { return (is_cut_by_column ? point.x : point.y) - cut; }
};

/// A nested dissection: a map is halved again and again, down to tiles. Box 1 is the map, and the halves of box n are
/// 2n and 2n + 1. All tiles lie at one depth.
class Boxes {
public:
    using Id = std::uint32_t;

    static constexpr Id root = 1;
    static constexpr int longest_tile_side = 16;

    explicit Boxes(const Grid& grid);

    static Id first_at(int depth) { return Id{1} << depth; }

    [[nodiscard]] const Box& operator[](Id id) const { return boxes_[id]; }
    [[nodiscard]] Id end() const { return static_cast<Id>(boxes_.size()); }
    [[nodiscard]] int tile_depth() const { return tile_depth_; }
    [[nodiscard]] bool is_tile(Id id) const { return id >= first_at(tile_depth_); }
    /// A tile that has `point` inside it or on its ring.
    [[nodiscard]] Id tile_of(Point point) const;
    [[nodiscard]] std::size_t bytes() const;

    /// Above the number of every open cell on a separator's line.
    [[nodiscard]] std::size_t number_count() const { return points_.size(); }
    /// For a cell of a separator.
    [[nodiscard]] std::uint32_t number_of(Point point) const {
        return rows_[point.y + 1].empty() ? in_column(point) : in_row(point);
    }
    [[nodiscard]] std::span<const Point> points(Box::Range range) const {
        return {points_.data() + range.first, range.size};
    }

    /// Calls `visit(index, point)` in order.
    template <class Visit> void for_each_on_ring(const Box& box, Visit visit) const {
        std::uint32_t index = 0;
        for (const Box::Range side : box.sides) {
            for (const Point point : points(side)) {
                visit(index++, point);
            }
        }
    }

    [[nodiscard]] std::uint32_t index_on_ring(const Box& box, Point point) const {
        const auto& [top, bottom, left, right] = box.sides;
        if (point.y == box.low.y || point.y == box.high.y) {
            return in_row(point) + (point.y == box.low.y ? -top.first : top.size - bottom.first);
        }
        return in_column(point) + top.size + bottom.size +
               (point.x == box.low.x ? -left.first : left.size - right.first);
    }

    [[nodiscard]] std::uint32_t index_on_front(const Box& box, Point point) const {
        if (box.has_inside(point)) {
            return (box.is_cut_by_column ? in_column(point) : in_row(point)) - box.separator.first;
        }
        return box.separator.size + index_on_ring(box, point);
    }

private:
    /// For each place along a row or column, from the border on and one past it, the number of the next open cell.
    using Line = std::vector<std::uint32_t>;

    [[nodiscard]] std::uint32_t in_row(Point point) const { return rows_[point.y + 1][point.x + 1]; }
    [[nodiscard]] std::uint32_t in_column(Point point) const { return columns_[point.x + 1][point.y + 1]; }

    /// The open cells from `first` to `last`. These number the whole line when they first meet it.
    Box::Range along_row(const Grid& grid, int y, int first, int last);
    Box::Range along_column(const Grid& grid, int x, int first, int last);
    Box::Range along(const Grid& grid, Line& line, Point origin, Point step, int first, int last);
    Box enclosed_by(const Grid& grid, Point low, Point high);

    std::vector<Box> boxes_;
    int tile_depth_ = 0;
    /// Empty where no box has a side.
    std::vector<Line> rows_;
    std::vector<Line> columns_;
    /// By number. A cell where two lines cross has two.
    std::vector<Point> points_;
};

} // namespace gridpath
