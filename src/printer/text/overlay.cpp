#include "printer/text/overlay.hpp"

#include "grid/hexagons.hpp"

#include <fmt/format.h>

#include <map>

namespace gridpath {
namespace {

/// The nearest of the 256 colours that nearly every terminal has.
int terminal_colour(Ink ink) {
    if (ink >= Ink::terrain && ink < Ink::heat) {
        // The nearest colours to a gentle scale jump about in hue, so these are picked to darken steadily.
        constexpr std::array<int, std::size_t{2} * terrain_shades> ground{194, 151, 151, 108, 108, 65, 65, 22,
                                                                          152, 110, 110, 67,  67,  67, 24, 24};
        return ground[static_cast<int>(ink) - static_cast<int>(Ink::terrain)];
    }
    const Colour colour = colour_of(ink);
    if (colour.red == colour.green && colour.green == colour.blue && colour.red <= 238) {
        return 232 + (colour.red - 3) / 10;
    }
    const auto level = [](int value) { return value < 48 ? 0 : std::max(1, (value - 35) / 40); };
    return 16 + 36 * level(colour.red) + 6 * level(colour.green) + level(colour.blue);
}

/// Builds one coloured line, changing colour only where it has to.
class ColouredLine {
public:
    void put(Ink background, Ink foreground, std::string_view glyphs) {
        if (const std::pair inks{background, foreground}; inks != current_) {
            text_ += fmt::format("\033[48;5;{};38;5;{}m", terminal_colour(background), terminal_colour(foreground));
            current_ = inks;
        }
        text_ += glyphs;
    }

    void put_glyph(Ink ink, std::string_view glyph) {
        const Colour colour = colour_of(ink);
        put(ink, 3 * colour.red + 6 * colour.green + colour.blue > 1400 ? Ink::text : Ink::paper, glyph);
    }

    /// A cell two columns wide.
    void put_cell(Ink ink, std::string_view glyph) {
        put_glyph(ink, glyph);
        text_ += ' ';
    }

    std::string finish() { return std::move(text_) + "\033[0m"; }

private:
    std::string text_;
    std::pair<Ink, Ink> current_{Ink::end, Ink::end};
};

std::string glyph_of(Ink ink) {
    return {is_fixture(ink) || (ink >= Ink::blocker && ink <= Ink::start) ? symbol_of(ink) : ' '};
}

constexpr std::array<std::string_view, 9> arrows{"→", "↓", "←", "↑", "↘", "↙", "↖", "↗", " "};
/// The diagonals are the keys of a numeric keypad.
constexpr std::string_view plain_arrows = ">v<^3179.";

/// A line in the colours of the floor, if there are colours.
std::string on_floor(std::string_view glyphs, const Screen& screen) {
    ColouredLine line;
    line.put(Ink::floor, Ink::text, glyphs);
    return screen.colour ? line.finish() : std::string(glyphs);
}

/// The thin wall on one side of the cell at `point`, as `glyph`.
std::string wall_or_gap(const Scene& scene, Point point, Direction side, std::string_view glyph) {
    return std::string(scene.has_thin_wall(point, side) ? glyph : " ");
}

/// `onward` has the route's step from each of its cells.
std::string glyph_at(const Scene& scene, const Screen& screen, bool flow, const std::map<Point, Direction>& onward,
                     Ink ink, Point point) {
    if (flow && ink >= Ink::heat && scene.field->reaches(point)) {
        const Direction back = scene.field->toward_start(point);
        return std::string(screen.colour ? arrows[back] : plain_arrows.substr(back, 1));
    }
    if (!screen.colour) {
        return {symbol_of(ink)};
    }
    if (const auto step = onward.find(point); ink == Ink::route && step != onward.end()) {
        return std::string(arrows[step->second]);
    }
    if (ink >= Ink::terrain && ink < Ink::heat && scene.shades_are_weights()) {
        return {static_cast<char>('0' + scene.grid.weights().of(scene.grid.cell(point)))};
    }
    return glyph_of(ink);
}

int half(int columns) { return std::max(columns / 2, 1); }

Window window_for(const Scene& scene, const Screen& screen) {
    if (screen.full) {
        return Window::whole(scene.grid, scene.grid.width(), scene.grid.height());
    }
    if (!screen.colour) {
        return Window::around(scene, screen.columns, screen.rows);
    }
    const Window roomy = Window::around(scene, half(screen.columns), screen.rows);
    const Window dense = Window::around(scene, screen.columns, 2 * screen.rows);
    return roomy.scale == 1 && (roomy.covers(scene.grid) || !dense.covers(scene.grid)) ? roomy : dense;
}

} // namespace

Overlay::Overlay(const Scene& scene, const Screen& screen, bool flow)
    : screen_(screen), window_(window_for(scene, screen)),
      last_cell_{std::min(window_.corner.x + window_.columns * window_.scale, scene.grid.width()) - 1,
                 std::min(window_.corner.y + window_.rows * window_.scale, scene.grid.height()) - 1},
      is_whole_(window_.covers(scene.grid)) {
    Canvas canvas(scene, window_);
    legend_ = legend_of(scene, canvas);
    canvas.draw_routes_and_marks(scene, window_);
    const bool roomy =
        window_.scale == 1 && window_.columns <= half(screen.columns) && (window_.rows <= screen.rows || screen.full);
    if (scene.grid.passages().has_bars()) {
        scene.grid.for_each_point([&](Point point) {
            has_thin_walls_ = has_thin_walls_ || scene.grid.passages().bars(point).thin_walls != 0;
        });
    }
    if (has_thin_walls_) {
        const bool are_shown = window_.scale == 1 && scene.hex == Hex::none;
        legend_.insert(legend_.begin(), {Ink::thin_wall, Ink::thin_wall,
                                         are_shown ? "thin wall" : "thin walls are not shown; --image has them"});
    }
    const bool needs_room = window_.scale == 1 && (has_thin_walls_ || scene.hex != Hex::none);
    if (screen.colour && !roomy && !flow && !needs_room) {
        draw_half_blocks(canvas);
    } else {
        draw_cells(scene, canvas, flow);
    }
    if (flow && !screen.colour) {
        legend_.back() = {Ink::paper, Ink::paper, "> v < ^ and, as on a keypad, 7 9 1 3 lead to the start"};
    }
}

void Overlay::draw_cells(const Scene& scene, const Canvas& canvas, bool flow) {
    std::map<Point, Direction> onward;
    if (screen_.colour) {
        std::optional<Point> last;
        for (const Point point : scene.cells_under(scene.route)) {
            onward[last.value_or(point)] = direction_of(point - last.value_or(point));
            last = point;
        }
    }
    const bool is_arranged = window_.scale == 1 && (has_thin_walls_ || scene.hex != Hex::none);
    const bool spaced = canvas.columns() <= std::min(40, half(screen_.columns));
    std::vector<std::vector<std::string>> cells(is_arranged ? canvas.rows() : 0);
    for (int row = 0; row < canvas.rows(); ++row) {
        ColouredLine coloured;
        std::string plain;
        for (int column = 0; column < canvas.columns(); ++column) {
            const Ink ink = canvas.at(column, row);
            const std::string glyph =
                glyph_at(scene, screen_, flow, onward, ink, window_.corner + Point{column, row} * window_.scale);
            if (is_arranged) {
                ColouredLine alone;
                alone.put_glyph(ink, glyph);
                cells[row].push_back(screen_.colour ? alone.finish() : glyph);
            } else if (screen_.colour) {
                coloured.put_cell(ink, glyph);
            } else {
                plain.append(spaced && column > 0 ? " " : "") += glyph;
            }
        }
        if (!is_arranged) {
            lines_.push_back(screen_.colour ? coloured.finish() : plain);
        }
    }
    if (is_arranged && scene.hex != Hex::none) {
        arrange_hexagons(scene.hex, cells);
    } else if (is_arranged) {
        arrange_between_walls(scene, cells);
    }
}

void Overlay::arrange_hexagons(Hex hex, const Glyphs& cells) {
    const int lines_per_row = pushes_columns(hex) ? 2 : 1;
    for (int index = 0; index < lines_per_row * window_.rows; ++index) {
        const int row = index / lines_per_row;
        std::string line;
        for (int column = 0; column < window_.columns; ++column) {
            const bool pushed = is_pushed(hex, window_.corner + Point{column, row});
            if (pushes_columns(hex)) {
                line.append(pushed == (index % 2 == 1) ? cells[row][column] : " ") += ' ';
            } else {
                line += pushed ? ' ' + cells[row][column] : cells[row][column] + ' ';
            }
        }
        lines_.push_back(std::move(line));
    }
}

void Overlay::arrange_between_walls(const Scene& scene, const Glyphs& cells) {
    const auto add_rule = [&](int row, Direction side) {
        std::string line = " ";
        for (int column = 0; column < window_.columns; ++column) {
            line.append(wall_or_gap(scene, window_.corner + Point{column, row}, side, "-")) += ' ';
        }
        lines_.push_back(on_floor(line, screen_));
    };
    add_rule(0, north);
    for (int row = 0; row < window_.rows; ++row) {
        std::string line = on_floor(wall_or_gap(scene, window_.corner + Point{0, row}, west, "|"), screen_);
        for (int column = 0; column < window_.columns; ++column) {
            line.append(cells[row][column]) +=
                on_floor(wall_or_gap(scene, window_.corner + Point{column, row}, east, "|"), screen_);
        }
        lines_.push_back(std::move(line));
        add_rule(row, south);
    }
}

void Overlay::draw_half_blocks(const Canvas& canvas) {
    for (int row = 0; row < canvas.rows(); row += 2) {
        ColouredLine line;
        for (int column = 0; column < canvas.columns(); ++column) {
            line.put(row + 1 < canvas.rows() ? canvas.at(column, row + 1) : Ink::wall, canvas.at(column, row), "▀");
        }
        lines_.push_back(line.finish());
    }
}

std::string Overlay::caption(const Frame& frame) const {
    std::string out;
    for (const LegendEntry& entry : legend_) {
        std::string swatch(1, symbol_of(entry.first));
        if (screen_.colour) {
            ColouredLine line;
            const int span = static_cast<int>(entry.last) - static_cast<int>(entry.first);
            for (int part = 0; part <= std::min(span, 3); ++part) {
                line.put_cell(shade(entry.first, part * span / 3), glyph_of(entry.first));
            }
            swatch = line.finish();
        } else if (entry.last != entry.first) {
            swatch += {'-', symbol_of(entry.last)};
        }
        out += fmt::format("{}{} {}", out.empty() ? "" : "  ", swatch == " " ? "" : swatch, screen_.dim(entry.label));
    }
    out += '\n';
    if (!is_whole_ || window_.scale > 1) {
        out += screen_.dim(fmt::format("showing {} to {}{}; --full shows every cell", frame.text(window_.corner),
                                       frame.text(last_cell_),
                                       window_.scale > 1 ? fmt::format(" at 1:{}", window_.scale) : "")) +
               '\n';
    }
    return out;
}

std::string Overlay::text(const Frame& frame) const {
    std::string out;
    for (const std::string& line : lines_) {
        out.append(line) += '\n';
    }
    return out.append("\n").append(caption(frame));
}

std::string side_by_side(const std::vector<std::string>& titles, const std::vector<Overlay>& overlays,
                         const Screen& screen) {
    constexpr std::size_t gap = 3;
    const std::size_t width =
        gap + std::max(shown_width(overlays[0].lines()[0]), shown_width(std::ranges::max(titles, {}, shown_width)));
    const std::size_t across = std::max<std::size_t>(1, (std::min(screen.columns, 120) + gap) / width);
    std::string out;
    for (std::size_t first = 0; first < overlays.size(); first += across) {
        const std::size_t end = std::min(first + across, overlays.size());
        for (std::size_t row = 0; row <= overlays[0].lines().size(); ++row) {
            for (std::size_t index = first; index < end; ++index) {
                const std::string part = row == 0 ? screen.bold(titles[index]) : overlays[index].lines()[row - 1];
                out += index + 1 < end ? part + std::string(width - shown_width(part), ' ') : part + '\n';
            }
        }
        out += '\n';
    }
    return out;
}

} // namespace gridpath
