#pragma once

#include "grid/frame.hpp"
#include "printer/picture/picture.hpp"

namespace gridpath {

/// Lines over an x that begins at 0, and a logarithmic y.
struct Chart {
    struct Line {
        std::string name;
        /// In order of x, with y above 0.
        std::vector<Coordinates> points{};
    };

    std::string x_title;
    std::string y_title;
    std::vector<Line> lines{};
};

/// Throws if there is no point to draw.
Picture draw_chart(const Chart& chart);

} // namespace gridpath
