#pragma once

#include "gridpath/route.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <span>
#include <vector>

namespace gridpath {

/// Is `offset` along a row, a column or a diagonal?
inline bool is_grid_line(Point offset) {
    return offset.x == 0 || offset.y == 0 || std::abs(offset.x) == std::abs(offset.y);
}

/// These go between multiples of 0.5 and twice their values.
std::vector<Point> halves_of(std::span<const Position> positions);
std::vector<Position> positions_of(std::span<const Point> halves);

/// A line through cell centres, held as its two ends and the points between where it turns. It may break off, and jump.
class Polyline {
public:
    Polyline() = default;
    explicit Polyline(std::span<const Point> points) { extend_along(points); }

    explicit Polyline(const Route& route);

    /// A line that may also pass the corners of cells. `halves` are twice its coordinates.
    static Polyline through_halves(std::span<const Point> halves);

    /// These set the path of `route`: to the waypoints, or to every cell.
    void move_into(Route& route) &&;
    void expand_into(Route& route) const;

    /// Keeps all of `waypoints`, whether or not the line turns there.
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
        const bool has_leg = count >= 2 && (jumps_.empty() || jumps_.back() + 1 < count);
        if (has_leg && same_heading(waypoints_.back() - waypoints_[count - 2], point - waypoints_.back())) {
            waypoints_.back() = point;
        } else {
            waypoints_.push_back(point);
        }
    }

    /// The line must have a point already.
    void jump_to(Point point) {
        jumps_.push_back(waypoints_.size());
        waypoints_.push_back(point);
    }

    void extend_along(std::span<const Point> points);
    void append(const Polyline& other);
    void reverse();

    [[nodiscard]] bool empty() const { return waypoints_.empty(); }
    /// For a corner, the cell above it and to its left.
    [[nodiscard]] const std::vector<Point>& waypoints() const { return waypoints_; }
    /// Twice the exact coordinates of the waypoints. Empty unless it came from through_halves().
    [[nodiscard]] const std::vector<Point>& halves() const { return halves_; }
    /// The same for any line.
    [[nodiscard]] std::vector<Point> in_halves() const;
    /// Is the waypoint at `index` reached by a jump?
    [[nodiscard]] bool jumps_to(std::size_t index) const { return std::ranges::binary_search(jumps_, index); }
    [[nodiscard]] std::size_t jump_count() const { return jumps_.size(); }
    /// The ends of a jump are no turns.
    [[nodiscard]] std::size_t turns() const;
    /// A jump is one.
    [[nodiscard]] std::size_t steps() const;
    /// Measured with a ruler, in cells, and without the jumps.
    [[nodiscard]] double length() const;

    /// Visits each cell from end to end. A leg at an odd angle gives the cell nearest the line at each step.
    template <class Visit> void for_each_cell(Visit visit) const {
        if (!empty()) {
            visit(waypoints_.front());
        }
        for (std::size_t leg = 1; leg < waypoints_.size(); ++leg) {
            if (jumps_to(leg)) {
                visit(waypoints_[leg]);
                continue;
            }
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
        return cross(a, b) == 0 && std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y > 0;
    }
    static int steps_along(Point offset);
    static Point part_of(Point offset, int numerator, int denominator);

    void append(std::span<const Point> points, std::span<const std::size_t> jumps);

    std::vector<Point> waypoints_;
    std::vector<std::size_t> jumps_;
    std::vector<Point> halves_;
};

/// As Polyline::extend_to, for legs along the grid and without its branches, which a winding route mispredicts.
class TurningPoints {
public:
    TurningPoints(Point start, std::size_t most_legs) : points_(most_legs + 1), last_(points_.data()), here_(start) {
        *last_ = start;
    }

    [[nodiscard]] Point here() const { return here_; }

    void go_to(Point next) {
        const Point offset = sign(next - here_);
        const int step = offset.x + 3 * offset.y;
        last_ += static_cast<int>(step != 0) & static_cast<int>(step != heading_);
        heading_ = step != 0 ? step : heading_;
        *last_ = here_ = next;
    }

    Polyline finish() && {
        points_.resize(last_ + 1 - points_.data());
        return Polyline::with_waypoints(std::move(points_));
    }

private:
    std::vector<Point> points_;
    Point* last_;
    Point here_;
    int heading_ = 0;
};

} // namespace gridpath
