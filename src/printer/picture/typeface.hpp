#pragma once

#include "gridpath/point.hpp"

#include <string>
#include <vector>

/// DejaVu Sans, which is built into the program so that pictures are the same on every machine.
namespace gridpath::typeface {

/// In pixels.
inline constexpr int size = 16;
inline constexpr int capital_height = 12;

struct Glyph {
    /// 0 for a character that the typeface lacks.
    int index;
    /// From the beginning of the text.
    float x;
};

struct Line {
    std::vector<Glyph> glyphs;
    int width = 0;
};

/// `text` is valid UTF-8.
Line lay_out(std::string_view text);

/// How much of each pixel a glyph covers, from 0 to 255, row after row.
struct Coverage {
    /// Of the first pixel, from where the text begins on its baseline.
    Point corner;
    int width = 0;
    std::vector<std::uint8_t> pixels;
};

Coverage coverage_of(Glyph glyph);
/// As an SVG path, from the glyph's own origin.
std::string outline_of(int index);

} // namespace gridpath::typeface
