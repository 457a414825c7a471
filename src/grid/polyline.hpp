#pragma once

#include "gridpath/route.hpp"

#include <cstddef>
#include <cstdlib>
#include <span>
#include <vector>

namespace gridpath {

/// Is `offset` along a row, a column or a diagonal?
inline bool is_grid_line(Point offset) {
    return offset.x == 0 || offset.y == 0 || std::abs(offset.x) == std::abs(offset.y);
}

/// A line through cell centres, held as its two ends and the points between where it turns.
class Polyline {
public:
    Polyline() = default;
    explicit Polyline(std::span<const Point> points) { extend_along(points); }

    explicit Polyline(const Route& route) : Polyline(std::span(route.path)) {}

    /// These set the path of `route`: to the waypoints, or to every cell.
    void move_into(Route& route) && { route.path = std::move(waypoints_); }
    void expand_into(Route& route) const;

    /// The line must turn at each of `waypoints` but the first and the last.
    static Polyline with_waypoints(std::vector<Point> waypoints) {
        Polyline route;
        route.waypoints_ = std::move(waypoints);
        return route;
    }

    /// Continues in a straight line to `point`.
    void extend_to(Point point) {
        const std::size_t count = waypoints_.size();
        if (count >= 1 && waypoints_.back() == point) {
            return;
        }
        if (count >= 2 && same_heading(waypoints_.back() - waypoints_[count - 2], point - waypoints_.back())) {
            waypoints_.back() = point;
        } else {
            waypoints_.push_back(point);
        }
    }

    void extend_along(std::span<const Point> points);
    void reverse();

    [[nodiscard]] bool empty() const { return waypoints_.empty(); }
    [[nodiscard]] const std::vector<Point>& waypoints() const { return waypoints_; }
    [[nodiscard]] std::size_t turns() const { return waypoints_.size() < 2 ? 0 : waypoints_.size() - 2; }
    [[nodiscard]] std::size_t steps() const;
    /// Measured with a ruler, in cells.
    [[nodiscard]] double length() const;

    /// Visits each cell from end to end. A leg at an odd angle gives the cell nearest the line at each step.
    template <class Visit> void for_each_cell(Visit visit) const {
        if (!empty()) {
            visit(waypoints_.front());
        }
        for (std::size_t leg = 1; leg < waypoints_.size(); ++leg) {
            const Point from = waypoints_[leg - 1];
            const Point offset = waypoints_[leg] - from;
            const int count = steps_along(offset);
            const bool on_grid = is_grid_line(offset);
            for (int step = 1; step <= count; ++step) {
                visit(from + (on_grid ? sign(offset) * step : part_of(offset, step, count)));
            }
        }
    }

    friend bool operator==(const Polyline&, const Polyline&) = default;

private:
    static bool same_heading(Point a, Point b) {
        return std::int64_t{a.x} * b.y == std::int64_t{a.y} * b.x &&
               std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y > 0;
    }
    static int steps_along(Point offset);
    static Point part_of(Point offset, int numerator, int denominator);

    std::vector<Point> waypoints_;
};

} // namespace gridpath
