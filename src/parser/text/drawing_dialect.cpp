#include "base/strings.hpp"
#include "parser/text/dialect.hpp"

#include <algorithm>

namespace gridpath {
namespace {

bool is_blank(std::string_view row) { return trim(row).empty(); }

std::size_t common_indent(const Lines& rows) {
    std::size_t indent = std::string_view::npos;
    for (const std::string_view row : rows) {
        indent = std::min(indent, row.find_first_not_of(' '));
    }
    return indent == std::string_view::npos ? 0 : indent;
}

bool any_row_has(const Lines& rows, std::string_view characters) {
    return std::ranges::any_of(rows, [&](std::string_view row) {
        return std::ranges::any_of(characters, [&](char c) { return is_one_of(c, row); });
    });
}

bool every_other_column_is_blank(std::string_view row) {
    bool blank = true;
    for_each_character(
        row, [&](std::size_t column, std::string_view cell) { blank = blank && (column % 2 == 0 || cell == " "); });
    return blank;
}

/// Read as packed, a spaced map with one slip in it would have a gap in every wall.
void refuse_slip_in_spacing(const Source& source, const Lines& rows) {
    const auto is_spaced = [](std::string_view row) {
        return contains(trim(row), " ") && every_other_column_is_blank(trim(row));
    };
    if (2 * static_cast<std::size_t>(std::ranges::count_if(rows, is_spaced)) > rows.size()) {
        throw InputError(
            source.locate(std::ranges::find_if_not(rows, every_other_column_is_blank)->data()),
            "most rows have a space between every two cells, but this one does not line up with them; mend it, "
            "or add --spacing packed if the spaces are cells");
    }
}

/// A line of wall with a gap after every cell is no maze's wall, unless the gaps are only spacing.
bool shows_spaced_wall(const Lines& rows) {
    return rows.size() >= 3 && std::ranges::any_of(rows, [](std::string_view row) {
               return contains(row, "# # #") || contains(lower(row), "x x x") || contains(row, "█ █ █");
           });
}

/// Where spaces are cells, an empty line may be a row of them that an editor stripped.
void settle_empty_lines(const Source& source, Lines& rows) {
    const std::size_t width = count_characters(
        std::ranges::max(rows, {}, [](std::string_view row) { return is_blank(row) ? 0 : row.size(); }));
    const auto is_stray = [&](std::string_view row) { return is_blank(row) && row.size() < width; };
    rows.erase(std::find_if_not(rows.rbegin(), rows.rend(), is_stray).base(), rows.end());
    rows.erase(rows.begin(), std::ranges::find_if_not(rows, is_stray));
    const auto starts_with_wall = [](std::string_view row) {
        return !row.empty() && !is_one_of(lower(row.front()), " sgeab");
    };
    for (std::size_t index = 1; index + 1 < rows.size(); ++index) {
        const bool between_walls = starts_with_wall(rows[index - 1]) && starts_with_wall(rows[index + 1]);
        const bool double_spaced = index + 2 < rows.size() && rows[index + 2].empty();
        if (rows[index].empty() && (between_walls || double_spaced)) {
            throw InputError(
                source.locate(rows[index].data()),
                "this empty line could be a row of open cells or nothing; fill it with spaces, or delete it");
        }
    }
}

/// A dot or a 0 is the floor, unless `--cell` makes it something else.
bool has_floor_symbol(const Lines& rows, const ReadOptions& options) {
    return std::ranges::any_of(std::array<std::string_view, 2>{".", "0"}, [&](std::string_view symbol) {
        const Meaning* meaning = options.meaning_of(symbol);
        return (meaning == nullptr || meaning->role == Role::open) && any_row_has(rows, symbol);
    });
}

/// Spaces past the last column that has anything in it are cells only if every row has them. One stray space would
/// otherwise add a column of floor, and with it a way round the outside. Returns how many rows lost any.
std::size_t drop_stray_spaces(Lines& rows) {
    std::size_t drawn = 0;
    std::size_t shortest = std::string_view::npos;
    for (const std::string_view row : rows) {
        if (!is_blank(row)) {
            drawn = std::max(drawn, count_characters(trim_end(row)));
            shortest = std::min(shortest, count_characters(row));
        }
    }
    const std::size_t width = std::max(drawn, shortest);
    std::size_t trimmed = 0;
    for (std::string_view& row : rows) {
        if (const std::size_t length = count_characters(row); length > width) {
            row.remove_suffix(length - width);
            ++trimmed;
        }
    }
    return trimmed;
}

/// Do the spaces of `bare`, which has some inside its rows, only part the cells?
bool detect_spacing(const Source& source, const Lines& bare, std::size_t indent, bool has_floor) {
    const bool must_be_spaced = has_floor || shows_spaced_wall(bare);
    if (!std::ranges::all_of(bare, every_other_column_is_blank)) {
        if (must_be_spaced) {
            refuse_slip_in_spacing(source, bare);
        }
        return false;
    }
    if (!must_be_spaced && indent % 2 == 0) {
        throw InputError("every other column is blank, so the spaces could be open cells or only gaps between cells; "
                         "choose --spacing packed or --spacing spaced");
    }
    return must_be_spaced;
}

} // namespace

TextDialect detect_drawing(const Source& source, Lines rows, const ReadOptions& options, Reading& reading) {
    Lines bare;
    const std::size_t indent = common_indent(rows);
    for (const std::string_view row : rows) {
        if (!is_blank(row)) {
            bare.push_back(trim_end(row.substr(indent)));
        }
    }
    std::optional<Spacing> spacing = options.spacing;
    if (options.format == InputFormat::text || options.format == InputFormat::spaced) {
        spacing = options.format == InputFormat::text ? Spacing::packed : Spacing::spaced;
    }
    const bool has_inner_spaces = any_row_has(bare, " ");
    if (spacing == options.spacing && (has_inner_spaces || spacing == Spacing::packed)) {
        reading.options_used.emplace("spacing");
    }
    const bool has_floor = has_floor_symbol(bare, options);
    if (has_inner_spaces && (spacing ? spacing == Spacing::spaced : detect_spacing(source, bare, indent, has_floor))) {
        if (!std::ranges::all_of(bare, every_other_column_is_blank)) {
            throw InputError("a spaced map needs a space between every two cells, in columns that line up");
        }
        return {.format = InputFormat::spaced, .rows = std::move(bare), .blank_is_floor = !has_floor};
    }
    const bool all_spaces_count = options.spacing == Spacing::packed;
    if (!has_inner_spaces && !all_spaces_count && (has_floor || any_row_has(bare, "123456789"))) {
        return {.rows = std::move(bare)}; // another symbol is the floor, so the spaces were a margin
    }
    settle_empty_lines(source, rows);
    std::ranges::transform(rows, rows.begin(), [](std::string_view row) { return trim_end(row, "\t"); });
    if (const std::size_t trimmed = all_spaces_count ? 0 : drop_stray_spaces(rows); trimmed > 0) {
        reading.notes.push_back(fmt::format(
            "rows that run on in spaces past the map's edge ({}) are cut there; --spacing packed keeps them", trimmed));
    }
    return {.rows = std::move(rows), .blank_is_floor = !has_floor || all_spaces_count};
}

} // namespace gridpath
