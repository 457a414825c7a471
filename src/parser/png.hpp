#pragma once

#include "grid/big_vector.hpp"

#include <cstdint>
#include <string_view>

namespace gridpath {

struct Pixels {
    std::int64_t width = 0;
    std::int64_t height = 0;
    /// Grey, grey and alpha, RGB, or RGB and alpha.
    std::size_t channels = 0;
    /// Two bytes a sample, the high one first.
    bool wide = false;
    BigVector<std::uint8_t> samples;
};

/// The samples as they are stored, with no gamma applied: a map's greys are data.
Pixels decode_png(std::string_view bytes);

} // namespace gridpath
