#pragma once

#include "base/big_vector.hpp"

#include <cstdint>
#include <string_view>

namespace gridpath {

/// A decoded image, row after row from the top. No gamma is applied: a map's greys are data.
struct Pixels {
    std::string_view format;
    std::int64_t width = 0;
    std::int64_t height = 0;
    /// Grey, grey and alpha, RGB, or RGB and alpha.
    std::size_t channels = 1;
    /// The level of white. Above 255, a sample is two bytes, the high one first.
    unsigned white = 255;
    /// As in a PBM, where 1 is black.
    bool is_inverted = false;
    /// What the levels in the file were multiplied by, to fill a byte.
    unsigned stretch = 1;
    bool has_palette = false;
    BigVector<std::uint8_t> samples;
};

Pixels decode_png(std::string_view bytes);
/// Turned as its EXIF data says, which is how every viewer shows it.
Pixels decode_jpeg(std::string_view bytes);
Pixels decode_bmp(std::string_view bytes);
/// PBM, PGM and PPM, plain or raw, and PAM.
Pixels decode_netpbm(std::string_view bytes);

} // namespace gridpath
