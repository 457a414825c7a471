#include "parser/packed_rows.hpp"

#include "parser/row_writer.hpp"
#include "parser/words.hpp"

#include <algorithm>
#include <numeric>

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
        throw Error(source.locate(std::ranges::find_if_not(rows, every_other_column_is_blank)->data()),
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
            throw Error(source.locate(rows[index].data()),
                        "this empty line could be a row of open cells or nothing; fill it with spaces, or delete it");
        }
    }
}

} // namespace

std::size_t count_characters(std::string_view text) {
    return std::accumulate(text.begin(), text.end(), 0U,
                           [](unsigned count, char c) { return count + static_cast<unsigned>((c & 0xC0) != 0x80); });
}

void copy_characters(Sheet& sheet, const Source& source, const Lines& rows, bool fill_short_rows, std::size_t stride) {
    std::vector<std::size_t> lengths(rows.size());
    std::ranges::transform(rows, lengths.begin(), count_characters);
    const auto cells = [&](std::size_t length) { return (length + stride - 1) / stride; };
    for (std::size_t y = 0; y < rows.size() && !fill_short_rows; ++y) {
        if (cells(lengths[y]) != cells(lengths[0])) {
            RowWriter::refuse_row(source, rows[y].data(), cells(lengths[y]), cells(lengths[0]));
        }
    }
    const std::size_t width = rows.empty() ? 0 : cells(std::ranges::max(lengths));
    sheet.resize(static_cast<std::int64_t>(width), static_cast<std::int64_t>(rows.size()));
    sheet.packed = true;
    if (const auto short_rows =
            std::ranges::count_if(lengths, [&](std::size_t length) { return cells(length) < width; });
        short_rows > 0) {
        sheet.notes.push_back(fmt::format("short rows ({}) are filled with open cells", short_rows));
    }
    for (std::size_t y = 0; y < rows.size(); ++y) {
        Code* out = &sheet.codes[y * width];
        if (stride == 1 && lengths[y] == rows[y].size()) {
            std::ranges::copy(rows[y], out);
        } else {
            for_each_character(rows[y], [&](std::size_t column, std::string_view cell) {
                if (column % stride == 0) {
                    out[column / stride] = sheet.code_of(cell);
                }
            });
        }
        std::fill(out + cells(lengths[y]), out + width, ' ');
        sheet.row_starts.push_back(rows[y].data());
    }
}

void read_drawing(Sheet& sheet, const Source& source, Lines rows, std::optional<Spacing> spacing) {
    Lines bare;
    const std::size_t indent = common_indent(rows);
    for (const std::string_view row : rows) {
        if (!is_blank(row)) {
            bare.push_back(trim_end(row.substr(indent)));
        }
    }
    const bool has_inner_spaces = any_row_has(bare, " ");
    const bool has_floor_symbol = any_row_has(bare, ".0");
    const bool spaced = has_inner_spaces && spacing != Spacing::packed &&
                        (spacing || has_floor_symbol || indent % 2 == 0 || shows_spaced_wall(bare)) &&
                        std::ranges::all_of(bare, every_other_column_is_blank);
    if (spacing == Spacing::spaced && has_inner_spaces && !spaced) {
        throw Error("--spacing spaced needs a space between every two cells, in columns that line up");
    }
    if (!spaced && !spacing && has_inner_spaces && (has_floor_symbol || shows_spaced_wall(bare))) {
        refuse_slip_in_spacing(source, bare);
    }
    if (spaced) {
        if (!spacing && !has_floor_symbol && !shows_spaced_wall(bare)) {
            throw Error("every other column is blank, so the spaces could be open cells or only gaps between cells; "
                        "choose --spacing packed or --spacing spaced");
        }
        sheet.format = "text with spaces between cells";
        copy_characters(sheet, source, bare, !has_floor_symbol, 2);
    } else if (!has_inner_spaces && spacing != Spacing::packed &&
               (has_floor_symbol || any_row_has(bare, "123456789"))) {
        copy_characters(sheet, source, bare, false); // another symbol is the floor, so these spaces are a margin
    } else {
        settle_empty_lines(source, rows);
        std::ranges::transform(rows, rows.begin(), [](std::string_view row) { return trim_end(row, "\t"); });
        copy_characters(sheet, source, rows, !has_floor_symbol || spacing == Spacing::packed);
    }
}

} // namespace gridpath
