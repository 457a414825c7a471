#include "parser/shapes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace gridpath {
namespace {

/// Above 0 if `b` is clockwise from `a`.
double cross(PlanePoint a, PlanePoint b) { return a.x * b.y - a.y * b.x; }

/// The box from (0, 0) to `size`, each corner a quarter of an ellipse.
Outline rounded_box(PlanePoint size, PlanePoint radii) {
    constexpr int steps = 16;
    Outline outline;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const PlanePoint centre{quarter == 0 || quarter == 3 ? size.x - radii.x : radii.x,
                                quarter < 2 ? size.y - radii.y : radii.y};
        for (int step = 0; step <= steps; ++step) {
            const PlanePoint spoke = rotated({1, 0}, 90.0 * quarter + 90.0 * step / steps);
            outline.push_back(centre + PlanePoint{spoke.x * radii.x, spoke.y * radii.y});
        }
    }
    return outline;
}

} // namespace

Bounds bounds_of(std::span<const PlanePoint> outline) {
    Bounds bounds{outline.front(), outline.front()};
    for (const PlanePoint point : outline) {
        bounds.low = {std::min(bounds.low.x, point.x), std::min(bounds.low.y, point.y)};
        bounds.high = {std::max(bounds.high.x, point.x), std::max(bounds.high.y, point.y)};
    }
    return bounds;
}

Outline rectangle(PlanePoint size) { return {{0, 0}, {size.x, 0}, size, {0, size.y}}; }
Outline ellipse(PlanePoint size) { return rounded_box(size, size * 0.5); }

Outline capsule(PlanePoint size) {
    const double radius = std::min(size.x, size.y) / 2;
    return rounded_box(size, {radius, radius});
}

PlanePoint rotated(PlanePoint position, double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    // A quarter turn must leave an edge exactly on the line between two cells.
    const bool is_square = std::fmod(degrees, 90) == 0;
    const double cosine = is_square ? std::round(std::cos(angle)) : std::cos(angle);
    const double sine = is_square ? std::round(std::sin(angle)) : std::sin(angle);
    return {position.x * cosine - position.y * sine, position.x * sine + position.y * cosine};
}

double area_of(std::span<const PlanePoint> polygon) {
    double twice = 0;
    for (std::size_t index = 2; index < polygon.size(); ++index) {
        twice += cross(polygon[index - 1] - polygon[0], polygon[index] - polygon[0]);
    }
    return std::abs(twice) / 2;
}

bool is_upright_rectangle(std::span<const PlanePoint> polygon) {
    const Bounds bounds = bounds_of(polygon);
    const PlanePoint size = bounds.high - bounds.low;
    return polygon.size() == 4 && area_of(polygon) >= size.x * size.y * (1 - 1e-12);
}

bool segments_meet(PlanePoint a, PlanePoint b, PlanePoint c, PlanePoint d) {
    constexpr double noise = 1e-9;
    const auto straddles = [](PlanePoint from, PlanePoint to, PlanePoint one, PlanePoint other) {
        const double one_side = cross(to - from, one - from);
        const double other_side = cross(to - from, other - from);
        return std::min(one_side, other_side) <= noise && std::max(one_side, other_side) >= -noise;
    };
    const Bounds first = bounds_of(std::array{a, b});
    const Bounds second = bounds_of(std::array{c, d});
    return first.low.x <= second.high.x + noise && second.low.x <= first.high.x + noise &&
           first.low.y <= second.high.y + noise && second.low.y <= first.high.y + noise && straddles(a, b, c, d) &&
           straddles(c, d, a, b);
}

bool is_inside(PlanePoint position, std::span<const PlanePoint> polygon) {
    bool inside = false;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const PlanePoint from = polygon[index];
        const PlanePoint to = polygon[(index + 1) % polygon.size()];
        if ((from.y > position.y) != (to.y > position.y) &&
            (cross(to - from, position - from) > 0) == (to.y > from.y)) {
            inside = !inside;
        }
    }
    return inside;
}

// Sutherland and Hodgman's clipping: each edge of `convex` in turn cuts off what lies outside it.
double shared_area(std::span<const PlanePoint> polygon, std::span<const PlanePoint> convex) {
    Outline left(polygon.begin(), polygon.end());
    Outline kept;
    for (std::size_t edge = 0; edge < convex.size(); ++edge) {
        const PlanePoint start = convex[edge];
        const PlanePoint along = convex[(edge + 1) % convex.size()] - start;
        kept.clear();
        for (std::size_t index = 0; index < left.size(); ++index) {
            const PlanePoint from = left[index];
            const PlanePoint to = left[(index + 1) % left.size()];
            const double from_depth = cross(along, from - start);
            const double to_depth = cross(along, to - start);
            if (from_depth >= 0) {
                kept.push_back(from);
            }
            if ((from_depth >= 0) != (to_depth >= 0)) {
                kept.push_back(from + (to - from) * (from_depth / (from_depth - to_depth)));
            }
        }
        std::swap(left, kept);
    }
    return area_of(left);
}

} // namespace gridpath
