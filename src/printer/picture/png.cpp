#include "base/error.hpp"
#include "printer/picture/picture.hpp"

#include <png.h>

namespace gridpath {
namespace {

using Palette = std::array<Colour, static_cast<std::size_t>(Ink::end)>;

Palette whole_palette() {
    Palette palette{};
    for (std::size_t index = 0; index < palette.size(); ++index) {
        palette[index] = colour_of(static_cast<Ink>(index));
    }
    return palette;
}

/// Paints shapes with smooth edges. A Point is the middle of its pixel.
class Painter {
public:
    Painter(int width, int height)
        : width_(width), height_(height), pixels_(static_cast<std::size_t>(width) * height, colour_of(Ink::paper)) {}

    [[nodiscard]] const Colour* pixels() const { return pixels_.data(); }

    void draw(const Picture::Raster& raster) {
        std::vector<Colour> line;
        for (int row = 0; row < raster.canvas.rows(); ++row) {
            line.clear();
            for (int column = 0; column < raster.canvas.columns(); ++column) {
                line.insert(line.end(), raster.block,
                            palette_[static_cast<std::size_t>(raster.canvas.at(column, row))]);
            }
            for (int y = row * raster.block; y < (row + 1) * raster.block; ++y) {
                std::ranges::copy(line, &at(raster.corner + Point{0, y}));
            }
        }
    }

    void draw(const Picture::Polygon& polygon) {
        const std::vector<Point>& corners = polygon.corners;
        const auto [left, right] = std::ranges::minmax(corners, {}, &Point::x);
        const auto [top, bottom] = std::ranges::minmax(corners, {}, &Point::y);
        for (Point pixel{0, top.y}; pixel.y <= bottom.y; ++pixel.y) {
            for (pixel.x = left.x; pixel.x <= right.x; ++pixel.x) {
                double depth = HUGE_VAL;
                for (std::size_t index = 0; index < corners.size(); ++index) {
                    const Point edge = corners[(index + 1) % corners.size()] - corners[index];
                    depth = std::min(depth, static_cast<double>(cross(edge, pixel - corners[index])) /
                                                std::hypot(edge.x, edge.y));
                }
                blend(pixel, polygon.ink, depth + 0.75);
            }
        }
    }

    void draw(const Picture::Stroke& stroke) {
        for (std::size_t index = 0; index < stroke.points.size(); ++index) {
            const bool is_disc = stroke.is_dotted || stroke.points.size() == 1;
            if (is_disc || index > 0) {
                draw_segment(stroke.points[is_disc ? index : index - 1], stroke.points[index], stroke);
            }
        }
    }

    void draw(const Picture::Label& label) {
        for (const typeface::Glyph glyph : typeface::lay_out(label.text).glyphs) {
            const typeface::Coverage coverage = typeface::coverage_of(glyph);
            const Point corner = label.corner + coverage.corner + Point{0, typeface::capital_height};
            for (int index = 0; index < std::ssize(coverage.pixels); ++index) {
                blend(corner + Point{index % coverage.width, index / coverage.width}, Ink::text,
                      coverage.pixels[index] / 255.0);
            }
        }
    }

private:
    Colour& at(Point pixel) { return pixels_[static_cast<std::size_t>(pixel.y) * width_ + pixel.x]; }

    void blend(Point pixel, Ink ink, double share) {
        if (share <= 0 || pixel.x < 0 || pixel.y < 0 || pixel.x >= width_ || pixel.y >= height_) {
            return;
        }
        const int part = static_cast<int>(std::min(share, 1.0) * 256);
        const auto mix = [&](int under, int over) {
            return static_cast<std::uint8_t>(under + (over - under) * part / 256);
        };
        const Colour over = palette_[static_cast<std::size_t>(ink)];
        Colour& under = at(pixel);
        under = {mix(under.red, over.red), mix(under.green, over.green), mix(under.blue, over.blue)};
    }

    void draw_segment(Point from, Point to, const Picture::Stroke& stroke) {
        const Point along = to - from;
        const double squared = std::max(static_cast<double>(squared_length(along)), 1.0);
        const int reach = stroke.width / 2 + 1;
        for (int y = std::min(from.y, to.y) - reach; y <= std::max(from.y, to.y) + reach; ++y) {
            // Only the part of the segment within reach of this row matters.
            const auto x_at = [&](int row, int level_x) {
                return along.y == 0
                           ? level_x
                           : from.x + along.x * std::clamp(static_cast<double>(row - from.y) / along.y, 0.0, 1.0);
            };
            const auto [left, right] = std::minmax({x_at(y - reach, from.x), x_at(y + reach, to.x)});
            for (int x = static_cast<int>(left) - reach; x <= right + reach; ++x) {
                const Point offset = Point{x, y} - from;
                const double share = std::clamp((offset.x * along.x + offset.y * along.y) / squared, 0.0, 1.0);
                const double across = offset.x - share * along.x;
                const double down = offset.y - share * along.y;
                blend({x, y}, stroke.ink, (stroke.width + 1) / 2.0 - std::sqrt(across * across + down * down));
            }
        }
    }

    int width_;
    int height_;
    Palette palette_ = whole_palette();
    std::vector<Colour> pixels_;
};

/// With a palette, `pixels` are Inks, and else Colours.
std::string encode(int width, int height, const void* pixels, const Palette* palette) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = width;
    image.height = height;
    image.format = palette == nullptr ? PNG_FORMAT_RGB : PNG_FORMAT_RGB_COLORMAP;
    image.flags = PNG_IMAGE_FLAG_FAST;
    image.colormap_entries = palette == nullptr ? 0 : std::tuple_size_v<Palette>;
    png_alloc_size_t size = std::size_t{4} * width * height + 4096;
    BigVector<char> bytes(size);
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels, 0, palette) == 0) {
        throw InputError("cannot make the PNG: {}", static_cast<const char*>(image.message));
    }
    return {bytes.data(), size};
}

} // namespace

std::string to_png(const Canvas& canvas) {
    const Palette palette = whole_palette();
    return encode(canvas.columns(), canvas.rows(), canvas.inks().data(), &palette);
}

std::string to_png(const Picture& picture) {
    Painter painter(picture.width, picture.height);
    const auto draw = [&](const auto& shape) { painter.draw(shape); };
    std::ranges::for_each(picture.rasters, draw);
    std::ranges::for_each(picture.polygons, draw);
    std::ranges::for_each(picture.strokes, draw);
    std::ranges::for_each(picture.labels, draw);
    return encode(picture.width, picture.height, painter.pixels(), nullptr);
}

} // namespace gridpath
