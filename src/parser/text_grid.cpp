#include "parser/text_grid.hpp"

#include "parser/grid_lines.hpp"
#include "parser/legend.hpp"
#include "parser/literal.hpp"
#include "parser/row_writer.hpp"
#include "parser/tokenizer.hpp"
#include "parser/words.hpp"

namespace gridpath {
namespace {

/// A few lines with something on them, from both ends of the text.
Lines sample_of(const Lines& lines) {
    Lines sample;
    const auto take = [&](auto first, auto last, std::size_t total) {
        for (; first != last && sample.size() < total; ++first) {
            if (!trim(*first).empty()) {
                sample.push_back(*first);
            }
        }
    };
    take(lines.begin(), lines.end(), 3);
    take(lines.rbegin(), lines.rend(), 4);
    return sample;
}

/// The character that parts cells, or a space if blanks do. Empty for a drawing.
std::optional<char> find_separator(const Lines& sample, const ReadOptions& options) {
    if (options.spacing == Spacing::packed) {
        return std::nullopt;
    }
    const auto some_line = [&](auto test) { return std::ranges::any_of(sample, test); };
    for (const char separator : {';', '\t', ','}) {
        const auto is_cell = [&](const auto& cell) { return cell.first == std::string_view(&separator, 1); };
        const auto parts_cells = [&](std::string_view line) { return is_one_of(separator, trim(line, " \t;")); };
        // Blanks that pad or follow commas are no separators, even if they are tabs.
        const bool pads_commas =
            separator == '\t' && some_line([](std::string_view line) { return contains(line, ",\t"); });
        if (some_line(parts_cells) && !pads_commas && std::ranges::none_of(options.cells, is_cell)) {
            return separator;
        }
    }
    const auto is_table_row = [](std::string_view line) {
        const bool one_long_number = line.find_first_of("eE") != std::string_view::npos && contains(line, ".");
        return is_numeric_row(line) && (contains(trim(line), " ") || one_long_number);
    };
    const auto is_aligned_drawing = [](std::string_view line) {
        const std::vector<std::string_view> fields = split(line.substr(0, 4096), " ");
        return std::ranges::count(fields, ".") > 0 &&
               std::ranges::any_of(fields, [](std::string_view field) { return field.size() > 1; }) &&
               std::ranges::all_of(fields, [](std::string_view field) {
                   return field.size() == 1 || (is_digit(field.back()) && is_digit(field[0]) && parse_number(field));
               });
    };
    return some_line(is_table_row) || some_line(is_aligned_drawing) ? std::optional(' ') : std::nullopt;
}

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

void read_table(Sheet& sheet, const Source& source, const Lines& lines, char separator) {
    const Lines sample = sample_of(lines);
    const bool is_numeric = std::ranges::any_of(sample, is_numeric_row);
    // Tabs between numbers may only line them up. Between drawn symbols each one counts, since a cell may be empty.
    const bool parted_by_blanks = separator == ' ' || (separator == '\t' && is_numeric);
    const Dialect dialect = Dialect::row(parted_by_blanks ? "" : std::string_view(&separator, 1))
                                .set(separator == ';' ? "" : ";", Dialect::blank);
    const auto is_empty = [&](std::string_view line) {
        return line.find_first_not_of(" \t,;\"") == std::string_view::npos;
    };
    const auto first = std::ranges::find_if_not(lines, is_empty);
    const auto end = std::find_if_not(lines.rbegin(), lines.rend(), is_empty).base();
    sheet.format = parted_by_blanks ? "table" : "CSV";
    RowWriter rows(sheet, source,
                   std::min(source.bytes().size(), lines.size() * (sample[0].size() + 2)) / 2 + lines.size());
    std::string with_point;
    const auto add = [&](std::string_view field) {
        if (field.size() > 1 && is_one_of(',', field)) {
            with_point = field;
            std::ranges::replace(with_point, ',', '.');
            field = parse_number(with_point) ? with_point : field;
        }
        rows.add(field.size() > 1 ? trim(field) : field);
    };
    for (auto line = first; line < end; ++line) {
        if (is_empty(*line) && (is_numeric || !is_one_of(separator, *line))) {
            continue;
        }
        const bool ends_with_separator = for_each_field(*line, dialect, add);
        // A separator at the end of a line may or may not have an empty cell after it. The first row decides.
        const bool one_short = rows.row_length() + 1 == static_cast<std::size_t>(sheet.width);
        if (sheet.height == 0 ? ends_with_separator
                              : one_short && (ends_with_separator || sheet.codes[sheet.width - 1] == ' ')) {
            rows.add("");
        }
        rows.end_row(line->data());
    }
    drop_empty_columns(sheet);
}

Sheet read_lines(const Source& source, const ReadOptions& options) {
    Sheet sheet;
    Lines lines = grid_lines(source, options, sheet.notes);
    const Lines sample = sample_of(lines);
    if (sample.empty()) {
        throw Error("there is no map here: the file is empty, or all comments");
    }
    // A drawing kept in one column of a spreadsheet, or as strings in code, has each row in quotes.
    const auto is_one_string = [](std::string_view line) {
        return trim(line).starts_with('"') && std::ranges::count(line, '"') == 2 && trim(line, " \t,;").ends_with('"');
    };
    const bool quoted = std::ranges::all_of(sample, is_one_string);
    if (const std::optional<char> separator = find_separator(sample, options); separator && !quoted) {
        read_table(sheet, source, lines, *separator);
        return sheet;
    }
    for (std::string_view& line : lines) {
        line = quoted ? trim(trim(line, " \t,;"), "\"") : line;
    }
    sheet.format = "text";
    read_drawing(sheet, source, std::move(lines), options.spacing);
    return sheet;
}

} // namespace

Map read_text_grid(const Source& source, const ReadOptions& options) {
    std::optional<Sheet> literal = read_literal(source, options);
    Interpreter interpreter(literal ? std::move(*literal) : read_lines(source, options), options);
    return interpreter.finish(name_of(apply_text_legend(interpreter, source, options.legend), legend_names));
}

} // namespace gridpath
