#pragma once

#include "grid/map_data.hpp"
#include "printer/data/table.hpp"

#include <functional>

namespace gridpath {

struct MatrixReport {
    std::span<const NamedPoint> places;
    /// The cell that stands for each.
    std::span<const Point> points;
    const Frame& frame;
    /// What the values are, as a JSON key.
    std::string_view kind;
    /// Row after row, and infinite for no route.
    std::span<const double> values;
};

/// As CSV or JSON, a part at a time.
void write_matrix(const MatrixReport& report, Format format, const std::function<void(std::string_view)>& write);

} // namespace gridpath
