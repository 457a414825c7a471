#include "printer/picture/picture.hpp"

#include "printer/escape.hpp"
#include "printer/text/screen.hpp"

namespace gridpath {
namespace {

constexpr int spacing = 16;
constexpr int line_height = 26;
constexpr int least_panel_width = 400;

int panels_across(std::size_t panels) { return static_cast<int>(std::ceil(std::sqrt(static_cast<double>(panels)))); }
int text_width(std::string_view text) { return static_cast<int>(shown_width(text)) * Picture::letter_width; }

} // namespace

PictureBuilder::PictureBuilder(const Grid& grid, std::size_t panels)
    : across_(panels_across(panels)),
      window_(Window::whole(grid, panels == 1 ? 2048 : 1024, panels == 1 ? 2048 : 1024)),
      block_(std::clamp((panels == 1 ? 1280 : 520) / std::max(window_.columns, window_.rows), 1, 40)),
      panel_size_{std::max(window_.columns * block_, least_panel_width) + spacing,
                  window_.rows * block_ + line_height + spacing} {
    picture_.width = spacing + across_ * panel_size_.x;
}

Point PictureBuilder::middle_of(Point cell, Point corner) const {
    return corner + Point{cell.x / window_.scale, cell.y / window_.scale} * block_ + Point{block_ / 2, block_ / 2};
}

void PictureBuilder::add(const Scene& scene, std::string_view title, bool flow) {
    const Point top{spacing + added_ % across_ * panel_size_.x, spacing + added_ / across_ * panel_size_.y};
    const Point corner = top + Point{0, line_height};
    ++added_;
    picture_.height = top.y + panel_size_.y;
    picture_.labels.push_back({top, printable(title)});
    picture_.width = std::max(picture_.width, top.x + text_width(picture_.labels.back().text) + spacing);
    picture_.rasters.push_back({corner, block_, Canvas(scene, window_)});
    for (LegendEntry& entry : legend_of(scene, picture_.rasters.back().canvas)) {
        if (std::ranges::find(legend_, entry.first, &LegendEntry::first) == legend_.end()) {
            legend_.push_back(std::move(entry));
        }
    }
    if (flow && block_ >= 8) {
        add_flow(*scene.field, corner);
    }

    std::vector<Point> line;
    for (const Point point : scene.route.waypoints()) {
        if (line.empty() || line.back() != middle_of(point, corner)) {
            line.push_back(middle_of(point, corner));
        }
    }
    const auto outlined = [&](const std::vector<Point>& points, int width, Ink ink, Ink outline) {
        picture_.strokes.push_back({points, width + 2, outline});
        picture_.strokes.push_back({points, width, ink});
    };
    if (!line.empty()) {
        outlined(line, std::max(3, block_ / 3), Ink::route, Ink::text);
    }
    for (const Mark& mark : scene.marks) {
        if (scene.grid.contains(mark.point)) {
            outlined({middle_of(mark.point, corner)}, std::max(mark.ink == Ink::blocker ? 7 : 13, block_ * 3 / 4),
                     mark.ink, Ink::paper);
        }
        // The goal is a ring, so that its colour is not all that tells it from the start.
        if (scene.grid.contains(mark.point) && mark.ink == Ink::goal) {
            picture_.strokes.push_back({{middle_of(mark.point, corner)}, std::max(5, block_ / 4), Ink::paper});
        }
    }
}

void PictureBuilder::add_flow(const CostField& field, Point corner) {
    Layout(window_.columns, window_.rows).for_each_point([&](Point cell) {
        if (field.reaches(cell)) {
            const Point step = offset_of(field.toward_start(cell));
            const Point tip = middle_of(cell, corner) + step * (block_ / 4);
            const auto barb = [&](int side) {
                return tip + Point{-step.x - side * step.y, -step.y + side * step.x} * std::max(1, block_ / 8);
            };
            picture_.strokes.push_back({{tip - step * (block_ / 2), tip, barb(1), tip, barb(-1)}, 1, Ink::text});
        }
    });
}

Picture PictureBuilder::finish() {
    Point at{spacing, picture_.height};
    for (const LegendEntry& entry : legend_) {
        const int span = static_cast<int>(entry.last) - static_cast<int>(entry.first);
        Canvas swatch(span == 0 ? 1 : 6, 1, entry.first);
        for (int column = 1; column < swatch.columns(); ++column) {
            swatch.set(column, 0, shade(entry.first, column * span / (swatch.columns() - 1)));
        }
        const int indent = swatch.columns() * Picture::letter_height + 8;
        const int width = indent + text_width(entry.label) + spacing;
        if (at.x > spacing && at.x + width > picture_.width) {
            at = {spacing, at.y + line_height};
        }
        picture_.rasters.push_back({at, Picture::letter_height, std::move(swatch)});
        picture_.labels.push_back({at + Point{indent, 0}, entry.label});
        at.x += width;
        picture_.width = std::max(picture_.width, at.x);
    }
    picture_.height = at.y + Picture::letter_height + spacing;
    return std::move(picture_);
}

} // namespace gridpath
