#include "base/error.hpp"
#include "printer/picture/font.hpp"
#include "printer/picture/picture.hpp"

#include <png.h>

namespace gridpath {
namespace {

void fill_square(Canvas& pixels, Point corner, int side, Ink ink) {
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            pixels.set(corner.x + x, corner.y + y, ink);
        }
    }
}

void draw(Canvas& pixels, const Picture::Raster& raster) {
    for (int row = 0; row < raster.canvas.rows(); ++row) {
        for (int column = 0; column < raster.canvas.columns(); ++column) {
            fill_square(pixels, raster.corner + Point{column, row} * raster.block, raster.block,
                        raster.canvas.at(column, row));
        }
    }
}

void draw(Canvas& pixels, const Picture::Polygon& polygon) {
    const std::vector<Point>& corners = polygon.corners;
    const auto is_within = [&](Point pixel) {
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const Point edge = corners[(index + 1) % corners.size()] - corners[index];
            if (edge.x * (pixel.y - corners[index].y) < edge.y * (pixel.x - corners[index].x)) {
                return false;
            }
        }
        return true;
    };
    const auto [left, right] = std::ranges::minmax(corners, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Point::y);
    for (int y = top.y; y <= bottom.y; ++y) {
        for (int x = left.x; x <= right.x; ++x) {
            if (is_within({x, y})) {
                pixels.set(x, y, polygon.ink);
            }
        }
    }
}

void draw(Canvas& pixels, const Picture::Stroke& stroke) {
    std::vector<Point> nib;
    for (int y = -stroke.width / 2; y <= stroke.width / 2; ++y) {
        for (int x = -stroke.width / 2; x <= stroke.width / 2; ++x) {
            if (4 * (x * x + y * y) <= stroke.width * stroke.width) {
                nib.push_back({x, y});
            }
        }
    }
    Polyline(stroke.points).for_each_cell([&](Point point) {
        for (const Point offset : nib) {
            pixels.set(point.x + offset.x, point.y + offset.y, stroke.ink);
        }
    });
}

void draw(Canvas& pixels, const Picture::Label& label) {
    constexpr int dot = Picture::letter_height / Glyph::rows;
    Point corner = label.corner;
    for (const char character : label.text) {
        if ((character & 0xC0) == 0x80) {
            continue; // the rest of a character that already has its `?`
        }
        Layout(Glyph::columns, Glyph::rows).for_each_point([&](Point place) {
            if (glyph_for(character).has_dot(place.x, place.y)) {
                fill_square(pixels, corner + place * dot, dot, Ink::text);
            }
        });
        corner.x += Picture::letter_width;
    }
}

} // namespace

std::string to_png(const Canvas& canvas) {
    std::array<Colour, static_cast<std::size_t>(Ink::end)> palette{};
    for (std::size_t index = 0; index < palette.size(); ++index) {
        palette[index] = colour_of(static_cast<Ink>(index));
    }
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = canvas.columns();
    image.height = canvas.rows();
    image.format = PNG_FORMAT_RGB_COLORMAP;
    image.flags = PNG_IMAGE_FLAG_FAST;
    image.colormap_entries = palette.size();
    std::string bytes(2 * canvas.inks().size() + 4096, '\0');
    png_alloc_size_t size = bytes.size();
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, canvas.inks().data(), 0, palette.data()) == 0) {
        throw InputError("cannot make the PNG: {}", static_cast<const char*>(image.message));
    }
    bytes.resize(size);
    return bytes;
}

std::string to_png(const Picture& picture) {
    Canvas pixels(picture.width, picture.height, Ink::paper);
    const auto draw_shape = [&](const auto& shape) { draw(pixels, shape); };
    std::ranges::for_each(picture.rasters, draw_shape);
    std::ranges::for_each(picture.polygons, draw_shape);
    std::ranges::for_each(picture.strokes, draw_shape);
    std::ranges::for_each(picture.labels, draw_shape);
    return to_png(pixels);
}

} // namespace gridpath
