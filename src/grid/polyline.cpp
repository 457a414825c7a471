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

void Polyline::append(std::span<const Point> points, std::span<const std::size_t> jumps) {
    std::size_t first = 0;
    for (const std::size_t jump : jumps) {
        extend_along(points.subspan(first, jump - first));
        jump_to(points[jump]);
        first = jump;
    }
    extend_along(points.subspan(first));
}

void Polyline::expand_into(Route& route) const {
    route.path.reserve(empty() ? 0 : steps() + 1);
    for_each_cell([&](Point point) { route.path.push_back(point); });
    std::size_t cells = 0;
    for (std::size_t leg = 1; route.jumps.size() < jumps_.size(); ++leg) {
        cells += jumps_to(leg) ? 1 : steps_along(waypoints_[leg] - waypoints_[leg - 1]);
        if (jumps_to(leg)) {
            route.jumps.push_back(cells);
        }
    }
}

void Polyline::reverse() {
    std::ranges::reverse(waypoints_);
    std::ranges::reverse(jumps_);
    for (std::size_t& jump : jumps_) {
        jump = waypoints_.size() - jump;
    }
}

std::size_t Polyline::turns() const {
    std::size_t total = 0;
    for (std::size_t index = 1; index + 1 < waypoints_.size(); ++index) {
        total += jumps_to(index) || jumps_to(index + 1) ? 0 : 1;
    }
    return total;
}

std::size_t Polyline::steps() const {
    std::size_t total = 0;
    for (std::size_t leg = 1; leg < waypoints_.size(); ++leg) {
        total += jumps_to(leg) ? 1 : steps_along(waypoints_[leg] - waypoints_[leg - 1]);
    }
    return total;
}

double Polyline::length() const {
    double total = 0;
    for (std::size_t leg = 1; leg < waypoints_.size(); ++leg) {
        total +=
            jumps_to(leg) ? 0 : std::sqrt(static_cast<double>(squared_length(waypoints_[leg] - waypoints_[leg - 1])));
    }
    return total;
}

int Polyline::steps_along(Point offset) { return std::max(std::abs(offset.x), std::abs(offset.y)); }

Point Polyline::part_of(Point offset, int numerator, int denominator) {
    const auto part = [&](double whole) { return static_cast<int>(std::lround(whole * numerator / denominator)); };
    return {part(offset.x), part(offset.y)};
}

} // namespace gridpath
