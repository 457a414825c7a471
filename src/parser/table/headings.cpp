#include "parser/table/headings.hpp"

#include "base/strings.hpp"

#include <algorithm>

namespace gridpath {
namespace {

constexpr std::string_view start_words = "start from source src origin begin s";
constexpr std::string_view goal_words = "goal end to target destination dest dst finish g t";
constexpr std::string_view point_words = "pos position cell tile grid path point world";

/// `Start X (m)` is `startx`.
std::string bare_word(std::string_view heading) {
    std::string word = lower(heading.substr(0, heading.find_first_of("([", 1)));
    std::erase_if(word, [](char c) { return !is_letter(c) && !is_digit(c) && static_cast<unsigned char>(c) < 128; });
    return word;
}

/// An axis with what stands before or after it: `startx` or `x1`.
struct AxisWord {
    bool is_y;
    bool counts_cells;
    std::string_view qualifier;
};

std::vector<AxisWord> axis_readings(std::string_view word) {
    std::vector<AxisWord> readings;
    for (const std::string_view axis : {"column", "col", "row", "x", "y", "c", "r"}) {
        const bool is_y = is_among(axis, "y row r");
        const bool counts_cells = !is_among(axis, "x y");
        if (word.starts_with(axis)) {
            readings.push_back({is_y, counts_cells, word.substr(axis.size())});
        }
        if (word.ends_with(axis)) {
            readings.push_back({is_y, counts_cells, word.substr(0, word.size() - axis.size())});
        }
    }
    return readings;
}

/// `first_number` is that of the start, where the ends are numbered: x0 and x1, or x1 and x2.
std::optional<Heading> heading_of(std::string_view word, char first_number) {
    for (const AxisWord& axis : axis_readings(word)) {
        const char number = axis.qualifier.size() == 1 ? axis.qualifier[0] : ' ';
        if (is_among(axis.qualifier, start_words) || number == first_number) {
            return Heading{axis.is_y ? Column::start_y : Column::start_x, axis.counts_cells};
        }
        if (is_among(axis.qualifier, goal_words) || number == first_number + 1) {
            return Heading{axis.is_y ? Column::goal_y : Column::goal_x, axis.counts_cells};
        }
        if (axis.qualifier.empty() || is_among(axis.qualifier, point_words)) {
            return Heading{axis.is_y ? Column::y : Column::x, axis.counts_cells};
        }
    }
    if (is_among(word, "name place label id location station")) {
        return Heading{.column = Column::name, .is_loose = word != "name"};
    }
    for (const std::string_view noun : {"node", "id", "name", "place"}) {
        word.remove_suffix(word.size() > noun.size() && word.ends_with(noun) ? noun.size() : 0);
    }
    if (is_among(word, start_words) || is_among(word, "u node1 tail")) {
        return Heading{Column::start};
    }
    if (is_among(word, goal_words) || is_among(word, "v node2 head")) {
        return Heading{Column::goal};
    }
    if (is_among(word, "cost weight w distance dist length time km miles minutes")) {
        return Heading{.column = Column::cost, .is_loose = !is_among(word, "cost weight")};
    }
    return std::nullopt;
}

} // namespace

std::vector<std::optional<Heading>> read_headings(const Fields& fields) {
    std::vector<std::string> words;
    for (const Fields::Field& field : fields.all()) {
        words.push_back(bare_word(field.text));
    }
    const bool counts_from_zero = std::ranges::any_of(words, [](const std::string& word) {
        return std::ranges::any_of(axis_readings(word), [](const AxisWord& axis) { return axis.qualifier == "0"; });
    });
    std::vector<std::optional<Heading>> headings;
    for (std::size_t index = 0; index < words.size(); ++index) {
        std::optional<Heading>& heading = headings.emplace_back(heading_of(words[index], counts_from_zero ? '0' : '1'));
        if (const std::size_t bracket = fields[index].find_first_of("([", 1); heading && bracket != std::string::npos) {
            heading->unit = fields[index].substr(bracket);
        }
    }
    // In `x y x y`, the first pair is the start and the second the goal.
    for (const auto& [axis, ends] : {std::pair(Column::x, std::array{Column::start_x, Column::goal_x}),
                                     std::pair(Column::y, std::array{Column::start_y, Column::goal_y})}) {
        const auto is_axis = [axis = axis](const std::optional<Heading>& heading) {
            return heading && heading->column == axis;
        };
        if (std::ranges::count_if(headings, is_axis) == 2) {
            for (const Column end : ends) {
                (*std::ranges::find_if(headings, is_axis))->column = end;
            }
        }
    }
    return headings;
}

} // namespace gridpath
