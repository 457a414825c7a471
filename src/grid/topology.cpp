#include "grid/topology.hpp"

namespace gridpath {

FaultKind Topology::objection(Point from, Direction step) const {
    if (is_diagonal(step) && !square_rule_.has_diagonals()) {
        return FaultKind::diagonal;
    }
    return grid_.is_open(from + offset_of(step)) ? FaultKind::corner : FaultKind::wall;
}

std::vector<Point> Topology::walls_against(Point from, Direction step) const {
    const Point to = from + offset_of(step);
    const Point one_side{from.x, to.y};
    const Point other_side{to.x, from.y};
    std::vector<Point> walls{to};
    if (is_diagonal(step) && !square_rule_.allows_diagonal(grid_.is_open(one_side), grid_.is_open(other_side))) {
        walls.insert(walls.begin(), {one_side, other_side});
    }
    std::erase_if(walls, [&](Point point) { return !grid_.contains(point) || grid_.is_open(point); });
    return walls;
}

} // namespace gridpath
