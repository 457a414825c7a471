#include "printer/picture/picture.hpp"

#include "base/decimal.hpp"
#include "grid/hexagons.hpp"
#include "printer/escape.hpp"

#include <fmt/format.h>

#include <filesystem>

namespace gridpath {
namespace {

constexpr int spacing = 16;
constexpr int line_height = 26;
constexpr int least_panel_width = 400;

int panels_across(std::size_t panels) { return static_cast<int>(std::ceil(std::sqrt(static_cast<double>(panels)))); }
int text_width(std::string_view text) { return typeface::lay_out(text).width; }

constexpr int swatch_side = 14;
/// In pixels. A smaller cell is tinted instead.
constexpr int least_dotted_cell = 8;

bool is_explored(Ink ink) { return ink == Ink::closed || ink == Ink::open; }
/// An expanded cell has a dot, and one of the frontier a ring.
void add_dots(Picture& picture, const std::vector<Point>& points, int width, Ink state) {
    picture.strokes.push_back({points, width, Ink::goal, true});
    if (state == Ink::open) {
        picture.strokes.back().width += 2;
        picture.strokes.push_back({points, width - 1, Ink::paper, true});
    }
}

} // namespace

Picture picture_of(const Answer& answer, bool shows_explored) {
    Scene scene = answer.scene();
    scene.log = shows_explored ? answer.log : nullptr;
    const Route& route = answer.route;
    const std::optional<double> metres = answer.context.map.metres_of(route);
    PictureBuilder builder(answer.context.map, 1);
    builder.add(scene,
                fmt::format("{}: {}, {}{}", std::filesystem::path(answer.context.name).filename().string(),
                            answer.algorithm->name, route.exists() ? "cost " + short_decimal(route.cost) : "no route",
                            metres ? fmt::format(", {:.2f} m", *metres) : ""));
    return builder.finish();
}

double round_number_below(double value) {
    const double power = std::pow(10, std::floor(std::log10(value)));
    return power * (value >= 5 * power ? 5 : value >= 2 * power ? 2 : 1);
}

PictureBuilder::PictureBuilder(const MapData& map, std::size_t panels)
    : world_(map.world), across_(panels_across(panels)),
      window_(Window::whole(map.grid, panels == 1 ? 2048 : 1024, panels == 1 ? 2048 : 1024)),
      block_(std::clamp((panels == 1 ? 1280 : 520) / std::max(window_.columns, window_.rows), 1, 40)),
      panel_size_{std::max(window_.columns * block_, least_panel_width) + spacing,
                  window_.rows * block_ + line_height + spacing} {
    picture_.width = spacing + across_ * panel_size_.x;
}

Point PictureBuilder::middle_of(Point cell, Point corner) const {
    const Point halves = in_halves(hex_, {cell.x / window_.scale, cell.y / window_.scale}) + Point{1, 1};
    return corner + Point{halves.x * block_ / 2, halves.y * block_ / 2};
}

void PictureBuilder::add(const Scene& scene, std::string_view title, bool flow) {
    const Point top{spacing + added_ % across_ * panel_size_.x, spacing + added_ / across_ * panel_size_.y};
    const Point corner = top + Point{0, line_height};
    ++added_;
    picture_.height = top.y + panel_size_.y;
    picture_.labels.push_back({top, printable(title)});
    picture_.width = std::max(picture_.width, top.x + text_width(picture_.labels.back().text) + spacing);
    has_dots_ = scene.grid.is_weighted() && block_ >= least_dotted_cell;
    Scene ground = scene;
    ground.log = has_dots_ ? nullptr : scene.log;
    const Canvas canvas(ground, window_);
    hex_ = block_ >= 6 ? scene.hex : Hex::none;
    if (hex_ == Hex::none) {
        picture_.rasters.push_back({corner, block_, canvas});
    } else {
        add_hexagons(canvas, corner);
    }
    if (block_ >= 3 && scene.grid.passages().has_bars()) {
        add_thin_walls(scene, corner);
    }
    if (has_dots_ && scene.log != nullptr) {
        add_explored(scene, corner);
    }
    for (LegendEntry& entry : legend_of(scene, has_dots_ ? Canvas(scene, window_) : canvas)) {
        const auto is_listed = [&](const LegendEntry& listed) {
            return listed.first == entry.first || listed.label == entry.label;
        };
        if (std::ranges::none_of(legend_, is_listed)) {
            legend_.push_back(std::move(entry));
        }
    }
    if (flow && block_ >= 8) {
        add_flow(*scene.field, corner);
    }

    add_route(scene.route, corner);
    if (block_ >= 8) {
        add_fixtures(scene, canvas, corner);
    }
    const auto outlined = [&](const std::vector<Point>& points, int width, Ink ink, Ink outline) {
        picture_.strokes.push_back({points, width + 2, outline});
        picture_.strokes.push_back({points, width, ink});
    };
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

void PictureBuilder::add_explored(const Scene& scene, Point corner) {
    for (const CellState state : {CellState::closed, CellState::open}) {
        std::vector<Point> middles;
        scene.grid.for_each_point([&](Point cell) {
            if (scene.walkable.is_open(cell) && scene.log->state(cell) == state) {
                middles.push_back(middle_of(cell, corner));
            }
        });
        add_dots(picture_, middles, std::max(3, block_ / 6), state == CellState::open ? Ink::open : Ink::closed);
    }
}

int PictureBuilder::add_scale_bar(Point corner, double metres_per_cell) {
    constexpr double most_pixels = 200;
    const double metres_per_pixel = metres_per_cell * window_.scale / block_;
    const double metres = round_number_below(most_pixels * metres_per_pixel);
    const Point end = corner + Point{static_cast<int>(std::lround(metres / metres_per_pixel)), 0};
    const Point down{0, swatch_side - 4};
    picture_.strokes.push_back({{corner, corner + down, end + down, end}, 2, Ink::text});
    picture_.labels.push_back({end + Point{8, 1}, decimal(metres) + " m"});
    return end.x - corner.x + 8 + text_width(picture_.labels.back().text);
}

void PictureBuilder::add_route(const Polyline& route, Point corner) {
    std::vector<std::vector<Point>> stretches;
    for (const Point halves : route.halves()) {
        stretches.resize(1);
        const auto pixel = [&](int half) { return (half + 1) * block_ / (2 * window_.scale); };
        stretches[0].push_back(corner + Point{pixel(halves.x), pixel(halves.y)});
    }
    const auto extend_to = [&](Point point) {
        if (stretches.back().empty() || stretches.back().back() != middle_of(point, corner)) {
            stretches.back().push_back(middle_of(point, corner));
        }
    };
    const std::vector<Point>& waypoints = route.waypoints();
    for (std::size_t index = 0; index < waypoints.size() && route.halves().empty(); ++index) {
        if (index > 0 && route.jumps_to(index)) {
            picture_.strokes.push_back(
                {{middle_of(waypoints[index - 1], corner), middle_of(waypoints[index], corner)}, 1, Ink::route});
        }
        if (index == 0 || route.jumps_to(index)) {
            stretches.emplace_back();
        } else if (hex_ != Hex::none) { // a column of hexagons zigzags
            Polyline(std::span(waypoints).subspan(index - 1, 2)).for_each_cell(extend_to);
        }
        extend_to(waypoints[index]);
    }
    const int width = std::max(3, block_ / 3);
    for (const std::vector<Point>& stretch : stretches) {
        picture_.strokes.push_back({stretch, width + 2, Ink::text});
        picture_.strokes.push_back({stretch, width, Ink::route});
    }
}

void PictureBuilder::add_hexagons(const Canvas& canvas, Point corner) {
    const int side = block_ / 2 - 1;
    const int shoulder = block_ / 3;
    const int tip = 2 * block_ / 3 - 1;
    Layout(canvas.columns(), canvas.rows()).for_each_point([&](Point cell) {
        Picture::Polygon hexagon{
            {{0, -tip}, {side, -shoulder}, {side, shoulder}, {0, tip}, {-side, shoulder}, {-side, -shoulder}},
            canvas.at(cell.x, cell.y)};
        for (Point& point : hexagon.corners) {
            point = middle_of(cell, corner) + (pushes_columns(hex_) ? Point{-point.y, point.x} : point);
        }
        picture_.polygons.push_back(std::move(hexagon));
    });
    picture_.width = std::max(picture_.width, corner.x + canvas.columns() * block_ + block_ / 2 + spacing);
    picture_.height += block_ / 2;
}

void PictureBuilder::add_thin_walls(const Scene& scene, Point corner) {
    scene.grid.for_each_point([&](Point cell) {
        for (const Direction side : all_directions) {
            if (scene.has_thin_wall(cell, side) &&
                (hex_ == Hex::none ? !is_diagonal(side) : touches(hex_, cell, side))) {
                const Point across = middle_of(cell + offset_of(side), corner) - middle_of(cell, corner);
                const Point middle = middle_of(cell, corner) + Point{across.x / 2, across.y / 2};
                const int share = hex_ == Hex::none ? 2 : 3;
                const Point along{-across.y / share, across.x / share};
                picture_.strokes.push_back({{middle - along, middle + along}, std::max(1, block_ / 8), Ink::thin_wall});
            }
        }
    });
}

void PictureBuilder::add_fixtures(const Scene& scene, const Canvas& canvas, Point corner) {
    const Passages& passages = scene.grid.passages();
    scene.grid.for_each_point([&](Point cell) {
        const Ink ink = canvas.at(cell.x, cell.y);
        const Point middle = middle_of(cell, corner);
        if (ink >= Ink::one_way && ink < Ink::portal) {
            add_arrow(middle,
                      toward(cell, static_cast<Direction>(static_cast<int>(ink) - static_cast<int>(Ink::one_way))),
                      std::max(1, block_ / 12));
        } else if (is_fixture(ink)) {
            picture_.strokes.push_back({{middle}, block_ * 3 / 5 + 2, Ink::text});
            picture_.strokes.push_back({{middle}, block_ * 3 / 5, ink == Ink::door ? Ink::paper : ink});
        }
        if ((ink == Ink::key || ink == Ink::door) && block_ >= 2 * typeface::capital_height) {
            const std::string name =
                passages.names_of(ink == Ink::key ? passages.given_at(cell) : passages.needed_at(cell)).front();
            const std::string letter = name[0] > ' ' && name[0] <= '~' ? name.substr(0, 1) : "?";
            picture_.labels.push_back({middle - Point{text_width(letter) / 2, typeface::capital_height / 2}, letter});
        }
    });
}

Point PictureBuilder::toward(Point cell, Direction step) const {
    return middle_of(cell + offset_of(step), {}) - middle_of(cell, {});
}

void PictureBuilder::add_arrow(Point middle, Point step, int width) {
    const Point half{step.x / 4, step.y / 4};
    const auto barb = [&](int side) {
        return middle + half + Point{(-half.x - side * half.y) / 2, (-half.y + side * half.x) / 2};
    };
    picture_.strokes.push_back({{middle - half, middle + half, barb(1), middle + half, barb(-1)}, width, Ink::text});
}

void PictureBuilder::add_flow(const CostField& field, Point corner) {
    Layout(window_.columns, window_.rows).for_each_point([&](Point cell) {
        if (field.reaches(cell)) {
            add_arrow(middle_of(cell, corner), toward(cell, field.toward_start(cell)), 1);
        }
    });
}

Picture PictureBuilder::finish() {
    Point at{spacing, picture_.height};
    if (world_) {
        at.x += add_scale_bar(at, world_->resolution) + 2 * spacing;
    }
    for (const LegendEntry& entry : legend_) {
        const int span = static_cast<int>(entry.last) - static_cast<int>(entry.first);
        Canvas swatch(span == 0 ? 1 : 6, 1, entry.first);
        for (int column = 1; column < swatch.columns(); ++column) {
            swatch.set(column, 0, shade(entry.first, column * span / (swatch.columns() - 1)));
        }
        const int indent = swatch.columns() * swatch_side + 8;
        const int width = indent + text_width(entry.label) + spacing;
        if (at.x > spacing && at.x + width > picture_.width) {
            at = {spacing, at.y + line_height};
        }
        if (has_dots_ && is_explored(entry.first)) {
            add_dots(picture_, {at + Point{swatch_side / 2, swatch_side / 2}}, 6, entry.first);
        } else {
            picture_.rasters.push_back({at, swatch_side, std::move(swatch)});
        }
        picture_.labels.push_back({at + Point{indent, 1}, entry.label});
        at.x += width;
        picture_.width = std::max(picture_.width, at.x);
    }
    picture_.height = at.y + swatch_side + spacing;
    return std::move(picture_);
}

} // namespace gridpath
