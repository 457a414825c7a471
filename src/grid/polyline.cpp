#include "grid/polyline.hpp"

#include <algorithm>
#include <cmath>

namespace gridpath {

void Polyline::extend_along(std::span<const Point> points) {
    if (empty()) {
        waypoints_.reserve(points.size());
    }
    for (const Point point : points) {
        extend_to(point);
    }
}

void Polyline::expand_into(Route& route) const {
    route.path.reserve(empty() ? 0 : steps() + 1);
    for_each_cell([&](Point point) { route.path.push_back(point); });
}

void Polyline::reverse() { std::reverse(waypoints_.begin(), waypoints_.end()); }

std::size_t Polyline::steps() const {
    std::size_t total = 0;
    for (std::size_t leg = 1; leg < waypoints_.size(); ++leg) {
        total += steps_along(waypoints_[leg] - waypoints_[leg - 1]);
    }
    return total;
}

double Polyline::length() const {
    double total = 0;
    for (std::size_t leg = 1; leg < waypoints_.size(); ++leg) {
        total += std::sqrt(static_cast<double>(squared_length(waypoints_[leg] - waypoints_[leg - 1])));
    }
    return total;
}

int Polyline::steps_along(Point offset) { return std::max(std::abs(offset.x), std::abs(offset.y)); }

Point Polyline::part_of(Point offset, int numerator, int denominator) {
    const auto part = [&](double whole) { return static_cast<int>(std::lround(whole * numerator / denominator)); };
    return {part(offset.x), part(offset.y)};
}

} // namespace gridpath
