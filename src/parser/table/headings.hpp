#pragma once

#include "parser/table/fields.hpp"

#include <cstdint>
#include <optional>

namespace gridpath {

/// What a column of a table can hold. `start` and `goal` are names: of places, or of an edge's two nodes.
enum class Column : std::uint8_t { start_x, start_y, goal_x, goal_y, x, y, start, goal, cost, name };
inline constexpr std::size_t column_kinds = 10;

constexpr bool holds_numbers(Column column) { return column < Column::start || column == Column::cost; }

struct Heading {
    Column column;
    /// It says row or column, which count cells whatever `--coords` is.
    bool counts_cells = false;
    /// It is a looser word for its column, such as `time` for a cost, and gives way to the proper one.
    bool is_loose = false;
    /// What stood in brackets after it.
    std::string_view unit{};
};

/// What each field means as a heading, by the one set of words that all tables share.
std::vector<std::optional<Heading>> read_headings(const Fields& fields);

} // namespace gridpath
