#pragma once

#include "parser/settings.hpp"
#include "parser/sheet.hpp"

namespace gridpath {

/// Does this begin as a PNG, a JPEG, a BMP or any kind of Netpbm image does?
bool is_image(std::string_view bytes);

enum class PixelReading : std::uint8_t {
    /// A grey from 0 to 255, as it shows on white paper.
    on_white,
    /// The same, but the word `transparent` for a pixel that is not fully opaque.
    transparency_apart,
    /// The level as it is stored, on white paper.
    as_data,
};

Sheet read_pixels(const Source& source, PixelReading how);

/// Dark is a wall, unless a legend says what the levels mean.
MapData read_image(const Source& source, const ReadOptions& options);

} // namespace gridpath
