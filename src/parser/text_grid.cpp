#include "parser/text_grid.hpp"

#include "parser/grid_lines.hpp"
#include "parser/legend.hpp"
#include "parser/literal.hpp"
#include "parser/table_rows.hpp"
#include "parser/words.hpp"

namespace gridpath {
namespace {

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
        if (*separator != ' ' && !options.legend) {
            refuse_column_labels(sheet, source);
        }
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
