#pragma once

#include <span>
#include <vector>

namespace gridpath {

/// A place or an offset in a plane, with y down.
struct PlanePoint {
    double x = 0;
    double y = 0;

    friend PlanePoint operator+(PlanePoint a, PlanePoint b) { return {a.x + b.x, a.y + b.y}; }
    friend PlanePoint operator-(PlanePoint a, PlanePoint b) { return {a.x - b.x, a.y - b.y}; }
    friend PlanePoint operator*(PlanePoint a, double times) { return {a.x * times, a.y * times}; }
};

/// A polygon's corners, or the points along a line.
using Outline = std::vector<PlanePoint>;

struct Bounds {
    PlanePoint low;
    PlanePoint high;

    [[nodiscard]] PlanePoint middle() const { return (low + high) * 0.5; }
};

/// `outline` must have a point.
Bounds bounds_of(std::span<const PlanePoint> outline);

/// These three fill the box from (0, 0) to `size`.
Outline rectangle(PlanePoint size);
Outline ellipse(PlanePoint size);
Outline capsule(PlanePoint size);

/// Clockwise about (0, 0).
PlanePoint rotated(PlanePoint position, double degrees);

double area_of(std::span<const PlanePoint> polygon);
bool is_upright_rectangle(std::span<const PlanePoint> polygon);

/// Do the segments from `a` to `b` and from `c` to `d` have a point in common?
bool segments_meet(PlanePoint a, PlanePoint b, PlanePoint c, PlanePoint d);
bool is_inside(PlanePoint position, std::span<const PlanePoint> polygon);

/// The area that `polygon` shares with `convex`, whose corners run clockwise.
double shared_area(std::span<const PlanePoint> polygon, std::span<const PlanePoint> convex);

} // namespace gridpath
