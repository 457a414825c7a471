#include "grid/layout.hpp"

#include "base/error.hpp"

#include <bit>

namespace gridpath {

void require_allowed_size(std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1) {
        throw InputError("a map of {} x {} has no cells", width, height);
    }
    if (width > max_cells / height) {
        throw InputError("a map of {} x {} is past the limit of {} cells", width, height, max_cells);
    }
}

Layout::Layout(std::int64_t width, std::int64_t height)
    : width_(static_cast<int>(width)), height_(static_cast<int>(height)) {
    require_allowed_size(width, height);
    constexpr int cell_bits = 30; // a map one cell wide has three array cells for each of its own
    reciprocal_shift_ = cell_bits + static_cast<int>(std::bit_width(static_cast<unsigned>(stride())));
    reciprocal_ = (std::uint64_t{1} << reciprocal_shift_) / stride() + 1;
}

} // namespace gridpath
