#pragma once

#include "grid/walkways.hpp"

namespace gridpath {

/// The cells in reach of a start if every key in reach can be fetched. Where a step cannot be taken back, that may be
/// more than any one walk has.
struct Reach {
    Reach(const Walkways& ways, Point start);

    /// By Cell.
    std::vector<bool> cells;
    KeySet keys = 0;
};

} // namespace gridpath
