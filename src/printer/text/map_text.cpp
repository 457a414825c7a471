#include "printer/text/map_text.hpp"

#include <fmt/format.h>

namespace gridpath {
namespace {

std::size_t offset_in_text(const Grid& grid, Point point) {
    return static_cast<std::size_t>(point.y) * (grid.width() + 1) + point.x;
}

std::string rows_of(const Grid& grid, char wall) {
    std::string text(offset_in_text(grid, {0, grid.height()}), '\n');
    grid.for_each_point([&](Point point) {
        const Weight weight = grid.weights().of(grid.cell(point));
        const std::array symbols{wall, weight == 1 ? '.' : static_cast<char>('0' + weight)};
        text[offset_in_text(grid, point)] = symbols[static_cast<std::size_t>(grid.is_open(point))];
    });
    return text;
}

} // namespace

std::string ascii_map(const Grid& grid, std::optional<Ends> ends) {
    std::string text = rows_of(grid, '#');
    if (ends) {
        text[offset_in_text(grid, ends->goal)] = 'G';
        text[offset_in_text(grid, ends->start)] = 'S';
    }
    return text;
}

std::string moving_ai_map(const Grid& grid) {
    return fmt::format("type octile\nheight {}\nwidth {}\nmap\n", grid.height(), grid.width()) + rows_of(grid, '@');
}

void append_scenario_line(std::string& out, std::string_view map_name, const Grid& grid, Ends ends, double length) {
    fmt::format_to(std::back_inserter(out), "{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{:.8f}\n",
                   static_cast<std::int64_t>(length / 4), map_name, grid.width(), grid.height(), ends.start.x,
                   ends.start.y, ends.goal.x, ends.goal.y, length);
}

} // namespace gridpath
