#include "grid/polyline.hpp"

#include <algorithm>
#include <cmath>

namespace gridpath {

std::vector<Point> halves_of(std::span<const Position> positions) {
    std::vector<Point> halves(positions.size());
    std::ranges::transform(positions, halves.begin(), [](Position position) {
        return Point{static_cast<int>(2 * position.x), static_cast<int>(2 * position.y)};
    });
    return halves;
}

std::vector<Position> positions_of(std::span<const Point> halves) {
    std::vector<Position> positions(halves.size());
    std::ranges::transform(halves, positions.begin(), [](Point half) { return Position{half.x / 2.0, half.y / 2.0}; });
    return positions;
}

Polyline::Polyline(const Route& route) {
    if (route.line.empty()) {
        append(route.path, route.jumps);
    } else {
        *this = through_halves(halves_of(route.line));
    }
}

Polyline Polyline::through_halves(std::span<const Point> halves) {
    Polyline line(halves);
    line.halves_ = line.waypoints_;
    for (Point& point : line.waypoints_) {
        point = {point.x >> 1, point.y >> 1};
    }
    return line;
}

std::vector<Point> Polyline::in_halves() const {
    std::vector<Point> halves = halves_;
    for (std::size_t index = halves.size(); index < waypoints_.size(); ++index) {
        halves.push_back(waypoints_[index] * 2);
    }
    return halves;
}

void Polyline::move_into(Route& route) && {
    if (halves_.empty()) {
        route.path = std::move(waypoints_);
        route.jumps = std::move(jumps_);
    } else {
        route.line = positions_of(halves_);
    }
}

void Polyline::append(const Polyline& other) {
    if (other.halves_.empty()) {
        append(other.waypoints_, other.jumps_);
        return;
    }
    std::vector<Point> halves = in_halves();
    halves.insert(halves.end(), other.halves_.begin(), other.halves_.end());
    *this = through_halves(halves);
}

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
    std::ranges::reverse(halves_);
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
    const std::vector<Point>& points = halves_.empty() ? waypoints_ : halves_;
    double total = 0;
    for (std::size_t leg = 1; leg < points.size(); ++leg) {
        total += jumps_to(leg) ? 0 : std::sqrt(static_cast<double>(squared_length(points[leg] - points[leg - 1])));
    }
    return halves_.empty() ? total : total / 2;
}

int Polyline::steps_along(Point offset) { return std::max(std::abs(offset.x), std::abs(offset.y)); }

Point Polyline::part_of(Point offset, int numerator, int denominator) {
    const auto part = [&](double whole) { return static_cast<int>(std::lround(whole * numerator / denominator)); };
    return {part(offset.x), part(offset.y)};
}

} // namespace gridpath
