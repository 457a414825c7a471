#include "grid/polyline.hpp"

#include <algorithm>
#include <cmath>

namespace gridpath {

void Route::extend_along(std::span<const Point> points) {
    if (empty()) {
        corners_.reserve(points.size());
    }
    for (const Point point : points) {
        extend_to(point);
    }
}

void Route::reverse() { std::reverse(corners_.begin(), corners_.end()); }

std::size_t Route::steps() const {
    std::size_t total = 0;
    for (std::size_t leg = 1; leg < corners_.size(); ++leg) {
        total += steps_along(corners_[leg] - corners_[leg - 1]);
    }
    return total;
}

double Route::length() const {
    double total = 0;
    for (std::size_t leg = 1; leg < corners_.size(); ++leg) {
        total += std::sqrt(static_cast<double>(squared_length(corners_[leg] - corners_[leg - 1])));
    }
    return total;
}

int Route::steps_along(Point offset) { return std::max(std::abs(offset.x), std::abs(offset.y)); }

Point Route::part_of(Point offset, int numerator, int denominator) {
    const auto part = [&](double whole) { return static_cast<int>(std::lround(whole * numerator / denominator)); };
    return {part(offset.x), part(offset.y)};
}

} // namespace gridpath
