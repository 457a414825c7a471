#include "printer/picture/typeface.hpp"

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <fmt/format.h>
#include <stb/stb_truetype.h>
#include <utf8.h>

// Its pages are not read from the disk until a picture has text.
asm(".pushsection .rodata\n"
    "gridpath_typeface:\n"
    ".incbin \"" GRIDPATH_TYPEFACE "\"\n"
    ".popsection");
extern "C" [[gnu::visibility("hidden")]] const unsigned char gridpath_typeface[]; // NOLINT(modernize-avoid-c-arrays)

namespace gridpath::typeface {
namespace {

const stbtt_fontinfo* font() {
    static const stbtt_fontinfo info = [] {
        stbtt_fontinfo opened{};
        stbtt_InitFont(&opened, gridpath_typeface, 0);
        return opened;
    }();
    return &info;
}

float scale() { return stbtt_ScaleForMappingEmToPixels(font(), size); }

} // namespace

Line lay_out(std::string_view text) {
    Line line;
    int units = 0;
    for (const char* at = text.data(); at != text.data() + text.size();) {
        const int index = stbtt_FindGlyphIndex(font(), static_cast<int>(utf8::next(at, text.data() + text.size())));
        units += line.glyphs.empty() ? 0 : stbtt_GetGlyphKernAdvance(font(), line.glyphs.back().index, index);
        line.glyphs.push_back({index, static_cast<float>(units) * scale()});
        int advance = 0;
        stbtt_GetGlyphHMetrics(font(), index, &advance, nullptr);
        units += advance;
    }
    line.width = static_cast<int>(std::ceil(static_cast<float>(units) * scale()));
    return line;
}

Coverage coverage_of(Glyph glyph) {
    const float shift = glyph.x - std::floor(glyph.x);
    Point low;
    Point high;
    stbtt_GetGlyphBitmapBoxSubpixel(font(), glyph.index, scale(), scale(), shift, 0, &low.x, &low.y, &high.x, &high.y);
    const Point box = high - low;
    Coverage coverage{low + Point{static_cast<int>(std::floor(glyph.x)), 0}, box.x,
                      std::vector<std::uint8_t>(static_cast<std::size_t>(box.x) * box.y)};
    stbtt_MakeGlyphBitmapSubpixel(font(), coverage.pixels.data(), box.x, box.y, box.x, scale(), scale(), shift, 0,
                                  glyph.index);
    return coverage;
}

std::string outline_of(int index) {
    stbtt_vertex* vertices = nullptr;
    const int count = stbtt_GetGlyphShape(font(), index, &vertices);
    const auto point = [](int x, int y) {
        return fmt::format("{:.2f} {:.2f}", static_cast<float>(x) * scale(), static_cast<float>(-y) * scale());
    };
    std::string path;
    for (const stbtt_vertex* vertex = vertices; vertex != vertices + count; ++vertex) {
        path += vertex->type == STBTT_vmove   ? "M"
                : vertex->type == STBTT_vline ? "L"
                                              : "Q" + point(vertex->cx, vertex->cy) + " ";
        path += point(vertex->x, vertex->y);
    }
    stbtt_FreeShape(font(), vertices);
    return path;
}

} // namespace gridpath::typeface
