#include "support/plane_reference.hpp"

#include <algorithm>
#include <cmath>

namespace reference {
namespace {

/// Is the spot inside the area that walls cover, rather than in the open or on its edge?
bool is_buried(const World& world, double x, double y) {
    for (const double near_x : {x - 1e-6, x + 1e-6}) {
        for (const double near_y : {y - 1e-6, y + 1e-6}) {
            if (world.is_open(static_cast<int>(std::lround(near_x / 2)), static_cast<int>(std::lround(near_y / 2)))) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

bool is_pinch(const World& world, Spot spot) {
    const auto open = [&](int x, int y) { return world.is_open((spot.first + x) / 2, (spot.second + y) / 2); };
    return spot.first % 2 != 0 && spot.second % 2 != 0 && open(-1, -1) == open(1, 1) && open(1, -1) == open(-1, 1) &&
           open(1, 1) != open(1, -1);
}

bool line_is_free(const World& world, Spot from, Spot to) {
    const int across = to.first - from.first;
    const int down = to.second - from.second;
    // The line meets the grid's lines only at multiples of one part in so many.
    const int parts = std::max(std::abs(across), 1) * std::max(std::abs(down), 1);
    for (int part = 0; part < parts; ++part) {
        const double share = (part + 0.5) / parts;
        if (is_buried(world, from.first + across * share, from.second + down * share)) {
            return false;
        }
        if (part > 0 && across * part % parts == 0 && down * part % parts == 0 && world.open_sides > 0 &&
            is_pinch(world, {from.first + across * part / parts, from.second + down * part / parts})) {
            return false;
        }
    }
    return true;
}

double Plane::sight(Spot from, Spot to) const {
    return line_is_free(world_, from, to) ? std::hypot(to.first - from.first, to.second - from.second) / 2 : HUGE_VAL;
}

Plane::Plane(const World& world) : world_(world) {
    for (int y = -1; y < 2 * world.height(); y += 2) {
        for (int x = -1; x < 2 * world.width(); x += 2) {
            if (!is_buried(world, x, y) && (world.open_sides == 0 || !is_pinch(world, {x, y}))) {
                corners_.emplace_back(x, y);
            }
        }
    }
    for (const Spot& from : corners_) {
        std::vector<double>& row = distances_.emplace_back();
        for (const Spot& to : corners_) {
            row.push_back(sight(from, to));
        }
    }
    for (std::size_t middle = 0; middle < corners_.size(); ++middle) {
        for (std::vector<double>& row : distances_) {
            for (std::size_t to = 0; to < row.size(); ++to) {
                row[to] = std::min(row[to], row[middle] + distances_[middle][to]);
            }
        }
    }
}

double Plane::distance(Spot from, Spot to) const {
    std::vector<double> last_legs;
    last_legs.reserve(corners_.size());
    for (const Spot& corner : corners_) {
        last_legs.push_back(sight(corner, to));
    }
    double least = sight(from, to);
    for (std::size_t first = 0; first < corners_.size(); ++first) {
        const double first_leg = sight(from, corners_[first]);
        for (std::size_t last = 0; last < corners_.size() && first_leg < least; ++last) {
            least = std::min(least, first_leg + distances_[first][last] + last_legs[last]);
        }
    }
    return least;
}

} // namespace reference
