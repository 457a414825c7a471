#include "parser/text/table_rows.hpp"

#include "base/strings.hpp"
#include "parser/input/decimal_commas.hpp"
#include "parser/input/tokenizer.hpp"
#include "parser/text/grid_lines.hpp"
#include "parser/text/row_writer.hpp"

#include <algorithm>
#include <utility>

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

/// Calls `visit(field)` for each cell of a line, with an empty field wherever two separators have none between them
/// or one begins the line. Blanks part cells only if `by_blanks`. Returns whether the line ends with a separator.
template <class Visit> bool for_each_cell(std::string_view line, const Syntax& syntax, bool by_blanks, Visit visit) {
    Tokenizer tokens(line, syntax);
    bool after_cell = false;
    bool after_separator = false;
    for (Token token = tokens.next(); token.kind != Token::end;) {
        after_separator = !token.is_cell();
        if (after_separator) {
            if (!std::exchange(after_cell, false)) {
                visit(token.text.substr(0, 0));
            }
            token = tokens.next();
            continue;
        }
        std::string_view field = token.text;
        for (token = tokens.next(); !by_blanks && token.is_cell(); token = tokens.next()) {
            field = {field.data(), token.text.data() + token.text.size()};
        }
        visit(field);
        after_cell = true;
    }
    return after_separator;
}

} // namespace

char separator_of(InputFormat format) {
    switch (format) {
    case InputFormat::csv:
        return ',';
    case InputFormat::semicolons:
        return ';';
    case InputFormat::tsv:
        return '\t';
    default:
        return ' ';
    }
}

void read_table(Sheet& sheet, const Source& source, const TextDialect& dialect) {
    const Lines& lines = dialect.rows;
    const char separator = separator_of(dialect.format);
    // Tabs between numbers may only line them up. Between drawn symbols each one counts, since a cell may be empty.
    const bool parted_by_blanks =
        separator == ' ' || (separator == '\t' && std::ranges::any_of(sample_of(lines), is_numeric_row));
    const Syntax syntax = Syntax::row(parted_by_blanks ? "" : std::string_view(&separator, 1))
                              .set(separator == ';' ? "" : ";", Syntax::blank);
    sheet.reading.format = parted_by_blanks ? "table" : "CSV";
    const std::size_t row_bytes = lines.empty() ? 0 : lines[0].size() + 2;
    RowWriter rows(sheet, source, std::min(source.bytes().size(), lines.size() * row_bytes) / 2 + lines.size());
    DecimalCommas decimal_commas;
    const auto add = [&](std::string_view field) {
        if (field.size() <= 1) {
            rows.add(field);
            return;
        }
        std::string_view plain;
        try {
            plain = decimal_commas.plain(trim(field), separator);
        } catch (const Error& error) {
            throw InputError(source.locate(field.data()), "{}", error.what());
        }
        rows.add(plain);
    };
    for (const std::string_view line : lines) {
        const bool ends_with_separator = for_each_cell(line, syntax, parted_by_blanks, add);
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

void question_column_labels(Sheet& sheet, const Source& source, const ReadOptions& options) {
    const int first = sheet.codes[0] == ' ' ? 1 : 0;
    bool labels = sheet.height > 1 && sheet.width - first >= 3;
    for (int column = 0; labels && first + column < sheet.width; ++column) {
        const Code code = sheet.codes[first + column];
        labels = sheet.number(code) == column || code == static_cast<Code>('A' + column % 26) ||
                 (column >= 26 && code >= Sheet::first_word);
    }
    if (labels && options.legend) {
        sheet.reading.notes.emplace_back("the first row looks like column labels, but is read as cells");
    } else if (labels) {
        throw InputError(source.locate(sheet.row_starts[0]),
                         "this row looks like column labels; save the map without a "
                         "header or an index, or add --legend if these are cells");
    }
}

} // namespace gridpath
