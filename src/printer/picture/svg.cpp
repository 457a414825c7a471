#include "printer/picture/picture.hpp"

extern "C" {
#include <b64/cencode.h>
}
#include <fmt/format.h>
#include <pugixml.hpp>

#include <map>
#include <set>
#include <sstream>

namespace gridpath {
namespace {

using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

pugi::xml_node add(pugi::xml_node parent, const char* name, Attributes attributes) {
    pugi::xml_node node = parent.append_child(name);
    for (const auto& [key, value] : attributes) {
        node.append_attribute(key) = value.c_str();
    }
    return node;
}

std::string hex(Ink ink) {
    const Colour colour = colour_of(ink);
    return fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
}

std::string path_through(std::span<const Point> points, bool is_dotted = false) {
    std::string path;
    for (const Point point : points) {
        path += fmt::format("{}{} {}", path.empty() ? "M" : is_dotted ? "h0M" : "L", point.x, point.y);
    }
    return path;
}

std::string base64(const std::string& bytes) {
    std::string text(2 * bytes.size() + 8, '\0');
    base64_encodestate state;
    base64_init_encodestate(&state);
    auto size = base64_encode_block(bytes.data(), static_cast<int>(bytes.size()), text.data(), &state);
    size += base64_encode_blockend(&text[size], &state);
    text.resize(size);
    std::erase(text, '\n');
    return text;
}

/// A small raster is one path for each ink. A large one would take a viewer long to draw that way, and is a PNG.
void add_raster(pugi::xml_node svg, const Picture::Raster& raster) {
    constexpr std::size_t most_drawn_blocks = 20'000;
    const Canvas& canvas = raster.canvas;
    const pugi::xml_node group =
        add(svg, "g",
            {{"transform", fmt::format("translate({} {}) scale({})", raster.corner.x, raster.corner.y, raster.block)},
             {"shape-rendering", "crispEdges"}});
    if (canvas.inks().size() > most_drawn_blocks) {
        add(group, "image",
            {{"width", std::to_string(canvas.columns())},
             {"height", std::to_string(canvas.rows())},
             {"image-rendering", "optimizeSpeed"},
             {"style", "image-rendering:pixelated"},
             {"href", "data:image/png;base64," + base64(to_png(canvas))}});
        return;
    }
    std::map<Ink, std::string> paths;
    for (int row = 0; row < canvas.rows(); ++row) {
        for (int first = 0, end = 1; first < canvas.columns(); ++end) {
            if (end == canvas.columns() || canvas.at(end, row) != canvas.at(first, row)) {
                paths[canvas.at(first, row)] += fmt::format("M{0} {1}h{2}v1H{0}z", first, row, end - first);
                first = end;
            }
        }
    }
    for (const auto& [ink, path] : paths) {
        add(group, "path", {{"fill", hex(ink)}, {"d", path}});
    }
}

/// Text is drawn as outlines, which no viewer's fonts can change, under unseen text that can be searched and copied.
/// What the typeface lacks is left to the viewer.
void add_labels(pugi::xml_node svg, std::span<const Picture::Label> labels) {
    const pugi::xml_node outlines = svg.append_child("defs");
    const pugi::xml_node group = add(svg, "g",
                                     {{"font-family", "DejaVu Sans, sans-serif"},
                                      {"font-size", std::to_string(typeface::size)},
                                      {"fill", hex(Ink::text)}});
    std::set<int> defined;
    for (const Picture::Label& label : labels) {
        const std::vector<typeface::Glyph> glyphs = typeface::lay_out(label.text).glyphs;
        const bool is_drawn = std::ranges::count(glyphs, 0, &typeface::Glyph::index) == 0;
        const std::string baseline = std::to_string(label.corner.y + typeface::capital_height);
        for (const typeface::Glyph glyph : is_drawn ? glyphs : std::vector<typeface::Glyph>()) {
            if (defined.insert(glyph.index).second) {
                add(outlines, "path",
                    {{"id", fmt::format("g{}", glyph.index)}, {"d", typeface::outline_of(glyph.index)}});
            }
            add(group, "use",
                {{"href", fmt::format("#g{}", glyph.index)},
                 {"x", fmt::format("{:.2f}", static_cast<float>(label.corner.x) + glyph.x)},
                 {"y", baseline}});
        }
        add(group, "text",
            {{"x", std::to_string(label.corner.x)}, {"y", baseline}, {"fill-opacity", is_drawn ? "0" : "1"}})
            .text() = label.text.c_str();
    }
}

} // namespace

std::string to_svg(const Picture& picture) {
    pugi::xml_document document;
    const std::string width = std::to_string(picture.width);
    const std::string height = std::to_string(picture.height);
    const pugi::xml_node svg = add(document, "svg",
                                   {{"xmlns", "http://www.w3.org/2000/svg"},
                                    {"width", width},
                                    {"height", height},
                                    {"viewBox", "0 0 " + width + " " + height}});
    add(svg, "rect", {{"width", width}, {"height", height}, {"fill", hex(Ink::paper)}});
    for (const Picture::Raster& raster : picture.rasters) {
        add_raster(svg, raster);
    }
    for (const Picture::Polygon& polygon : picture.polygons) {
        add(svg, "path", {{"fill", hex(polygon.ink)}, {"d", path_through(polygon.corners) + "z"}});
    }
    const pugi::xml_node strokes =
        add(svg, "g", {{"fill", "none"}, {"stroke-linecap", "round"}, {"stroke-linejoin", "round"}});
    for (const Picture::Stroke& stroke : picture.strokes) {

        if (!stroke.points.empty()) {
            add(strokes, "path",
                {{"stroke", hex(stroke.ink)},
                 {"stroke-width", std::to_string(stroke.width)},
                 {"d", path_through(stroke.points, stroke.is_dotted) + "h0"}});
        }
    }
    add_labels(svg, picture.labels);
    std::ostringstream out;
    document.save(out, " ");
    return std::move(out).str();
}

} // namespace gridpath
