#pragma once

#include <span>
#include <vector>

namespace gridpath {

/// A place or an offset in a plane, with y down.
struct Position {
    double x = 0;
    double y = 0;

    friend Position operator+(Position a, Position b) { return {a.x + b.x, a.y + b.y}; }
    friend Position operator-(Position a, Position b) { return {a.x - b.x, a.y - b.y}; }
    friend Position operator*(Position a, double times) { return {a.x * times, a.y * times}; }
};

/// A polygon's corners, or the points along a line.
using Outline = std::vector<Position>;

struct Bounds {
    Position low;
    Position high;

    [[nodiscard]] Position middle() const { return (low + high) * 0.5; }
};

/// `outline` must have a point.
Bounds bounds_of(std::span<const Position> outline);

/// These three fill the box from (0, 0) to `size`.
Outline rectangle(Position size);
Outline ellipse(Position size);
Outline capsule(Position size);

/// Clockwise about (0, 0).
Position rotated(Position position, double degrees);

double area_of(std::span<const Position> polygon);
bool is_upright_rectangle(std::span<const Position> polygon);

/// Do the segments from `a` to `b` and from `c` to `d` have a point in common?
bool segments_meet(Position a, Position b, Position c, Position d);
bool is_inside(Position position, std::span<const Position> polygon);

/// The area that `polygon` shares with `convex`, whose corners run clockwise.
double shared_area(std::span<const Position> polygon, std::span<const Position> convex);

} // namespace gridpath
