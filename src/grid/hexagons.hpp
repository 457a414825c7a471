#pragma once

#include "gridpath/options.hpp"
#include "gridpath/point.hpp"

namespace gridpath {

constexpr bool pushes_columns(Hex hex) { return hex == Hex::odd_q || hex == Hex::even_q; }

/// Is the row or column of `point` one of those that are pushed by half a cell?
constexpr bool is_pushed(Hex hex, Point point) {
    const bool is_odd = ((pushes_columns(hex) ? point.x : point.y) & 1) != 0;
    return hex != Hex::none && is_odd == (hex == Hex::odd_r || hex == Hex::odd_q);
}

/// Where a cell lies, in half cells.
constexpr Point in_halves(Hex hex, Point point) {
    const Point push = pushes_columns(hex) ? Point{0, 1} : Point{1, 0};
    return is_pushed(hex, point) ? point * 2 + push : point * 2;
}

/// A hexagon touches its four straight neighbours, and the two diagonal ones on the side that it is pushed to.
constexpr bool touches(Hex hex, Point from, Direction step) {
    const int side = pushes_columns(hex) ? offset_of(step).y : offset_of(step).x;
    return !is_diagonal(step) || (side > 0) == is_pushed(hex, from);
}

} // namespace gridpath
