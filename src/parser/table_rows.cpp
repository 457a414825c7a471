#include "parser/table_rows.hpp"

#include "parser/grid_lines.hpp"
#include "parser/row_writer.hpp"
#include "parser/tokenizer.hpp"
#include "parser/words.hpp"

#include <algorithm>

namespace gridpath {
namespace {

/// Drops the columns at the right that are empty in every row: spreadsheets pad rows to the widest line.
/// Where other cells are empty too, those are the floor, and so are these.
void drop_empty_columns(Sheet& sheet) {
    const auto row = [&](int y) { return sheet.codes.begin() + std::ptrdiff_t{y} * sheet.width; };
    int width = 0;
    for (int y = 0; y < sheet.height; ++y) {
        int used = sheet.width;
        while (used > width && row(y)[used - 1] == ' ') {
            --used;
        }
        width = used;
    }
    if (width == sheet.width ||
        std::ranges::count(sheet.codes, ' ') > std::ptrdiff_t{sheet.width - width} * sheet.height) {
        return;
    }
    for (int y = 1; y < sheet.height; ++y) {
        std::copy(row(y), row(y) + width, sheet.codes.begin() + std::ptrdiff_t{y} * width);
    }
    sheet.resize(width, sheet.height);
}

/// Turns the decimal commas of one table into points, and refuses a mark that could group thousands instead.
class DecimalCommas {
public:
    DecimalCommas(const Source& source, char separator) : source_(source), separator_(separator) {}

    /// Valid until the next call.
    std::string_view plain(std::string_view field) {
        const bool may_group =
            field.size() > 4 && field.size() < 8 && field[0] != '0' && is_one_of(field[field.size() - 4], ",.");
        if (!is_one_of(',', field)) {
            doubtful_ = may_group && doubtful_.empty() ? field : doubtful_;
        } else {
            with_point_ = field;
            std::ranges::replace(with_point_, ',', '.');
            if (!parse_number(with_point_)) {
                return field;
            }
            doubtful_ = may_group && separator_ == ',' ? field : doubtful_;
            field = with_point_;
            has_commas_ = true;
        }
        if (has_commas_ && !doubtful_.empty()) {
            throw Error(source_.locate(doubtful_.data()),
                        "the mark in {} could be a decimal point or group thousands; save the numbers without "
                        "grouping, with one kind of decimal mark",
                        in_quotes(doubtful_));
        }
        return field;
    }

private:
    const Source& source_;
    char separator_;
    bool has_commas_ = false;
    std::string_view doubtful_;
    std::string with_point_;
};

} // namespace

void read_table(Sheet& sheet, const Source& source, const Lines& lines, char separator) {
    const Lines sample = sample_of(lines);
    const bool is_numeric = std::ranges::any_of(sample, is_numeric_row);
    // Tabs between numbers may only line them up. Between drawn symbols each one counts, since a cell may be empty.
    const bool parted_by_blanks = separator == ' ' || (separator == '\t' && is_numeric);
    const Dialect dialect = Dialect::row(parted_by_blanks ? "" : std::string_view(&separator, 1))
                                .set(separator == ';' ? "" : ";", Dialect::blank);
    // Where the floor is left blank, a row of nothing but separators is a row of floor.
    const bool blank_is_floor =
        !is_numeric && std::ranges::none_of(lines, [](std::string_view line) { return is_one_of('.', line); });
    sheet.format = parted_by_blanks ? "table" : "CSV";
    RowWriter rows(sheet, source,
                   std::min(source.bytes().size(), lines.size() * (sample[0].size() + 2)) / 2 + lines.size());
    DecimalCommas decimal_commas(source, separator);
    const auto add = [&](std::string_view field) {
        rows.add(field.size() > 1 ? decimal_commas.plain(trim(field)) : field);
    };
    for (const std::string_view line : lines) {
        const bool after_title = sheet.height == 0 && !sheet.notes.empty();
        if (line.find_first_not_of(" \t,;\"") == std::string_view::npos &&
            (!blank_is_floor || after_title || parted_by_blanks || !is_one_of(separator, line))) {
            continue;
        }
        const bool ends_with_separator = for_each_field(line, dialect, add);
        // A separator at the end of a line may or may not have an empty cell after it. The first row decides.
        const bool one_short = rows.row_length() + 1 == static_cast<std::size_t>(sheet.width);
        if (sheet.height == 0 ? ends_with_separator
                              : one_short && (ends_with_separator || sheet.codes[sheet.width - 1] == ' ')) {
            rows.add("");
        }
        rows.end_row(line.data());
    }
    require_allowed_size(sheet.width, sheet.height);
    drop_empty_columns(sheet);
}

void refuse_column_labels(const Sheet& sheet, const Source& source) {
    const int first = sheet.codes[0] == ' ' ? 1 : 0;
    bool labels = sheet.height > 1 && sheet.width - first >= 3;
    for (int column = 0; labels && first + column < sheet.width; ++column) {
        const Code code = sheet.codes[first + column];
        labels = sheet.number(code) == column || code == static_cast<Code>('A' + column % 26) ||
                 (column >= 26 && code >= Sheet::first_word);
    }
    if (labels) {
        throw Error(source.locate(sheet.row_starts[0]), "this row looks like column labels; save the map without a "
                                                        "header or an index, or add --legend if these are cells");
    }
}

} // namespace gridpath
