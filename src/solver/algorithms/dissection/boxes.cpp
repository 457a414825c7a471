#include "solver/algorithms/dissection/boxes.hpp"

namespace gridpath {

Boxes::Boxes(const Grid& grid) : boxes_(1), rows_(grid.height() + 2), columns_(grid.width() + 2) {
    boxes_.push_back(enclosed_by(grid, {-1, -1}, {grid.width(), grid.height()}));
    for (Point largest{grid.width(), grid.height()}; std::max(largest.x, largest.y) > longest_tile_side;
         ++tile_depth_) {
        const bool by_column = largest.x >= largest.y;
        (by_column ? largest.x : largest.y) /= 2;
        for (Id id = first_at(tile_depth_); id < first_at(tile_depth_ + 1); ++id) {
            Box& box = boxes_[id];
            const Point low = box.low;
            const Point high = box.high;
            const int cut = by_column ? (low.x + high.x) / 2 : (low.y + high.y) / 2;
            box.is_cut_by_column = by_column;
            box.cut = cut;
            box.separator = by_column ? along_column(grid, cut, low.y + 1, high.y - 1)
                                      : along_row(grid, cut, low.x + 1, high.x - 1);
            boxes_.push_back(enclosed_by(grid, low, by_column ? Point{cut, high.y} : Point{high.x, cut}));
            boxes_.push_back(enclosed_by(grid, by_column ? Point{cut, low.y} : Point{low.x, cut}, high));
        }
    }
}

Box Boxes::enclosed_by(const Grid& grid, Point low, Point high) {
    Box box{.low = low, .high = high};
    box.sides = {along_row(grid, low.y, low.x, high.x), along_row(grid, high.y, low.x, high.x),
                 along_column(grid, low.x, low.y + 1, high.y - 1), along_column(grid, high.x, low.y + 1, high.y - 1)};
    for (const Box::Range side : box.sides) {
        box.ring_size += side.size;
    }
    return box;
}

Box::Range Boxes::along_row(const Grid& grid, int y, int first, int last) {
    return along(grid, rows_[y + 1], {-1, y}, {1, 0}, first, last);
}

Box::Range Boxes::along_column(const Grid& grid, int x, int first, int last) {
    return along(grid, columns_[x + 1], {x, -1}, {0, 1}, first, last);
}

Box::Range Boxes::along(const Grid& grid, Line& line, Point origin, Point step, int first, int last) {
    if (line.empty()) {
        for (Point point = origin; point.x <= grid.width() && point.y <= grid.height(); point = point + step) {
            line.push_back(static_cast<std::uint32_t>(points_.size()));
            if (grid.is_open(point)) {
                points_.push_back(point);
            }
        }
        line.push_back(static_cast<std::uint32_t>(points_.size()));
    }
    return {line[first + 1], line[last + 2] - line[first + 1]};
}

Boxes::Id Boxes::tile_of(Point point) const {
    Id id = root;
    while (!is_tile(id)) {
        id = 2 * id + (boxes_[id].beyond_cut(point) > 0 ? 1 : 0);
    }
    return id;
}

std::size_t Boxes::bytes() const {
    std::size_t total = boxes_.size() * sizeof(Box) + points_.size() * sizeof(Point);
    for (const std::vector<Line>* lines : {&rows_, &columns_}) {
        for (const Line& line : *lines) {
            total += sizeof(Line) + line.size() * sizeof(std::uint32_t);
        }
    }
    return total;
}

} // namespace gridpath
