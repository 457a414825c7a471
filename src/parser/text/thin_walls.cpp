#include "parser/text/thin_walls.hpp"

#include "base/strings.hpp"
#include "parser/legend.hpp"
#include "parser/text/packed_rows.hpp"

#include <numeric>

namespace gridpath {
namespace {

enum class Stroke : std::uint8_t { blank, across, down, post, other };

Stroke stroke_of(std::string_view character) {
    if (character == " ") {
        return Stroke::blank;
    }
    if (contains("-─━═", character)) {
        return Stroke::across;
    }
    if (contains("|│┃║", character)) {
        return Stroke::down;
    }
    const bool is_box_drawing = character >= "─" && character <= "╿";
    return is_box_drawing || character == "o" || character == "+" ? Stroke::post : Stroke::other;
}

/// The characters of a drawing, on the lattice that its posts and lines give.
class Lattice {
public:
    explicit Lattice(const Source& source) : source_(source) {
        for (const std::string_view line : drawn_lines(source.text())) {
            Lines& row = rows_.emplace_back();
            for_each_character(line,
                               [&](std::size_t /*column*/, std::string_view character) { row.push_back(character); });
            line_starts_.push_back(line.data());
            indent_ = std::min(indent_, line.find_first_not_of(' '));
        }
        for (Lines& row : rows_) {
            row.erase(row.begin(), row.begin() + static_cast<std::ptrdiff_t>(std::min(indent_, row.size())));
            last_.x = std::max(last_.x, static_cast<int>(row.size()) - 1);
        }
        last_.y = static_cast<int>(rows_.size()) - 1;
        measure();
    }

    [[nodiscard]] Point cells() const { return {last_.x / pitch_.x, last_.y / pitch_.y}; }
    /// From one post to the next, in characters.
    [[nodiscard]] Point pitch() const { return pitch_; }
    [[nodiscard]] const char* row_start(int y) const { return line_starts_[y * pitch_.y + 1]; }

    /// A space if there is none.
    [[nodiscard]] std::string_view symbol_in(Point cell) const {
        std::string_view symbol = " ";
        Layout(pitch_.x - 1, pitch_.y - 1).for_each_point([&](Point inner) {
            const Point place = corner_of(cell) + inner + Point{1, 1};
            if (at(place) != " " && (at(place) != symbol || is_digit(symbol[0]))) {
                if (symbol != " ") {
                    refuse(place, "this cell has two symbols, or a weight of two digits");
                }
                symbol = at(place);
            }
        });
        return symbol;
    }

    /// `side` is north or west.
    [[nodiscard]] bool has_wall(Point cell, Direction side) const {
        const Point along = side == north ? Point{1, 0} : Point{0, 1};
        const int length = (side == north ? pitch_.x : pitch_.y) - 1;
        const Stroke line = side == north ? Stroke::across : Stroke::down;
        const Stroke first = stroke_of(at(corner_of(cell) + along));
        for (int step = 1; step <= length; ++step) {
            const Point place = corner_of(cell) + along * step;
            if (stroke_of(at(place)) != first || (first != line && first != Stroke::blank)) {
                refuse(place,
                       "between two posts there must be a whole wall or spaces, and a marker stands inside a cell");
            }
        }
        return first == line;
    }

private:
    [[nodiscard]] std::string_view at(Point place) const {
        return place.x < std::ssize(rows_[place.y]) ? rows_[place.y][place.x] : " ";
    }
    [[nodiscard]] Point corner_of(Point cell) const { return {cell.x * pitch_.x, cell.y * pitch_.y}; }

    [[noreturn]] void refuse(Point place, std::string_view problem) const {
        const bool is_drawn = place.x < std::ssize(rows_[place.y]);
        throw InputError(source_.locate(is_drawn ? at(place).data() : line_starts_[place.y]),
                         "{}; this is read as thin walls, and --input-format text makes each character a cell",
                         problem);
    }

    void measure() {
        pitch_ = last_;
        for (int y = 0; y <= last_.y; ++y) {
            for (int x = 0; x < std::ssize(rows_[y]); ++x) {
                const Stroke stroke = stroke_of(rows_[y][x]);
                pitch_.x = stroke == Stroke::post || stroke == Stroke::down ? std::gcd(pitch_.x, x) : pitch_.x;
                pitch_.y = stroke == Stroke::post || stroke == Stroke::across ? std::gcd(pitch_.y, y) : pitch_.y;
                if (std::min(pitch_.x, pitch_.y) == 1) {
                    refuse({x, y}, "the posts and lines are not evenly spaced");
                }
            }
        }
        if (std::min(pitch_.x, pitch_.y) < 2) {
            throw InputError("thin walls need a drawing of posts and lines, with room for cells between them");
        }
        for (Point place; place.y <= last_.y; place.y += pitch_.y) {
            for (place.x = 0; place.x < std::ssize(rows_[place.y]); place.x += pitch_.x) {
                if (stroke_of(at(place)) == Stroke::other) {
                    refuse(place, "this symbol stands where a post would");
                }
            }
        }
    }

    const Source& source_;
    std::vector<Lines> rows_;
    std::vector<const char*> line_starts_;
    std::size_t indent_ = std::string_view::npos;
    Point last_;
    Point pitch_;
};

} // namespace

std::optional<std::string_view> first_post(const Source& source) {
    constexpr std::size_t head_size = 1 << 16;
    const std::string_view text = source.text();
    const Lines lines = drawn_lines(text.substr(0, text.find('\n', head_size)));
    if (lines.size() < 3) {
        return std::nullopt;
    }
    std::array<std::array<int, 5>, 2> counts{};
    std::optional<std::string_view> post;
    for (std::size_t row = 0; row < counts.size(); ++row) {
        for_each_character(lines[row].substr(0, lines[row].find(' ', 4096)),
                           [&](std::size_t /*column*/, std::string_view character) {
                               ++counts[row][static_cast<std::size_t>(stroke_of(character))];
                               post = !post && stroke_of(character) == Stroke::post ? character : post;
                           });
    }
    const auto count = [&](std::size_t row, Stroke stroke) { return counts[row][static_cast<std::size_t>(stroke)]; };
    const bool is_top_wall = count(0, Stroke::post) >= 2 && count(0, Stroke::across) > 0 &&
                             count(0, Stroke::other) + count(0, Stroke::down) == 0;
    return is_top_wall && count(1, Stroke::across) + count(1, Stroke::post) == 0 ? post : std::nullopt;
}

MapData read_thin_walls(const Source& source, const ReadOptions& options) {
    const Lattice lattice(source);
    const Layout layout(lattice.cells().x, lattice.cells().y);
    Sheet sheet;
    sheet.reading.format = "cells with thin walls";
    sheet.reading.input_format = name_of(InputFormat::thin_walls, input_format_names);
    sheet.reading.options_used.emplace("thin-walls");
    // Box-drawing leaves out the posts in a straight wall, so a maze with few junctions could have narrower cells.
    if (const Point pitch = lattice.pitch(); pitch.x > 2 * pitch.y || pitch.y > 2) {
        sheet.reading.notes.push_back(
            fmt::format("a cell is taken to be {} x {} characters, from one post to the next", pitch.x, pitch.y));
    }
    sheet.packed = true;
    sheet.resize(layout.width(), layout.height());
    auto code = sheet.codes.begin();
    layout.for_each_point([&](Point cell) { *code++ = sheet.code_of(lattice.symbol_in(cell)); });
    for (int y = 0; y < layout.height(); ++y) {
        sheet.row_starts.push_back(lattice.row_start(y));
    }
    Interpreter interpreter(std::move(sheet), options);
    MapData map = interpreter.finish(name_of(apply_text_legend(interpreter, source, options.legend), legend_names));

    Passages passages = map.grid.passages();
    Layout(layout.width() + 1, layout.height() + 1).for_each_point([&](Point cell) {
        if (cell.x < layout.width() && lattice.has_wall(cell, north)) {
            passages.add_thin_wall(cell, north);
        }
        if (cell.y < layout.height() && lattice.has_wall(cell, west)) {
            passages.add_thin_wall(cell, west);
        }
    });
    map.grid.set_passages(std::move(passages));
    return map;
}

} // namespace gridpath
