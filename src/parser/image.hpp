#pragma once

#include "grid/map.hpp"
#include "parser/settings.hpp"
#include "parser/sheet.hpp"

namespace gridpath {

/// Does this begin as a PNG or a PGM does?
bool is_image(std::string_view bytes);

enum class Transparency : std::uint8_t { shows_white, is_a_symbol };

/// Each pixel as its grey, a number from 0 to 255, or as the word `transparent` if it is not fully opaque.
Sheet read_pixels(const Source& source, Transparency transparency);

/// Dark is a wall.
Map read_image(const Source& source, const ReadOptions& options);

} // namespace gridpath
