#include "parser/text/dialect.hpp"

#include "base/strings.hpp"
#include "parser/text/grid_lines.hpp"
#include "parser/text/literal.hpp"
#include "parser/text/table_rows.hpp"

#include <algorithm>

namespace gridpath {
namespace {

bool is_row_of_numbers(std::string_view line) {
    const bool one_long_number = line.find_first_of("eE") != std::string_view::npos && contains(line, ".");
    return is_numeric_row(line) && (contains(trim(line), " ") || one_long_number);
}

/// Dots among numbers of several digits, as in `S . 12`.
bool is_aligned_drawing(std::string_view line) {
    const std::vector<std::string_view> fields = split(line.substr(0, 4096), " ");
    const auto is_long = [](std::string_view field) { return field.size() > 1; };
    const auto is_cell = [](std::string_view field) {
        return field.size() == 1 || (is_digit(field.back()) && is_digit(field[0]) && parse_number(field));
    };
    return std::ranges::count(fields, ".") > 0 && std::ranges::any_of(fields, is_long) &&
           std::ranges::all_of(fields, is_cell);
}

/// A drawing kept in one column of a spreadsheet, or as strings in code, has each row in quotes.
bool is_one_string(std::string_view line) {
    return trim(line).starts_with('"') && std::ranges::count(line, '"') == 2 && trim(line, " \t,;").ends_with('"');
}

/// Empty for a drawing.
std::optional<InputFormat> detect_table(const Lines& sample, const ReadOptions& options) {
    if (options.spacing == Spacing::packed || std::ranges::all_of(sample, is_one_string)) {
        return std::nullopt;
    }
    // Blanks that pad or follow commas are no separators, even if they are tabs.
    const bool tabs_pad_commas =
        std::ranges::any_of(sample, [](std::string_view line) { return contains(line, ",\t"); });
    for (const InputFormat format : {InputFormat::semicolons, InputFormat::tsv, InputFormat::csv}) {
        const char separator = separator_of(format);
        const auto parts_cells = [&](std::string_view line) { return is_one_of(separator, trim(line, " \t;")); };
        if (std::ranges::any_of(sample, parts_cells) && !(separator == '\t' && tabs_pad_commas) &&
            options.meaning_of({&separator, 1}) == nullptr) {
            return format;
        }
    }
    if (std::ranges::any_of(sample, is_row_of_numbers) || std::ranges::any_of(sample, is_aligned_drawing)) {
        return InputFormat::table;
    }
    return std::nullopt;
}

TextDialect table_dialect(InputFormat format, Lines lines, bool after_title, bool blank_has_meaning) {
    const bool is_numeric = std::ranges::any_of(sample_of(lines), is_numeric_row);
    const auto has_dot = [](std::string_view line) { return is_one_of('.', line); };
    const bool blank_is_floor =
        format != InputFormat::table && (blank_has_meaning || (!is_numeric && std::ranges::none_of(lines, has_dot)));
    const auto is_bare = [](std::string_view line) {
        return line.find_first_not_of(" \t,;\"") == std::string_view::npos;
    };
    if (after_title) {
        lines.erase(lines.begin(), std::ranges::find_if_not(lines, is_bare));
    }
    std::erase_if(lines, [&](std::string_view line) {
        return is_bare(line) && !(blank_is_floor && is_one_of(separator_of(format), line));
    });
    return {.format = format, .rows = std::move(lines), .blank_is_floor = blank_is_floor};
}

/// An empty line after every row is only spacing. One that stands out may part two grids.
void note_gap(const Source& source, const Lines& rows, Reading& reading) {
    std::vector<const char*> gaps;
    for (std::size_t index = 1; index < rows.size(); ++index) {
        std::string_view between(rows[index - 1].data(), rows[index].data());
        take_line(between);
        if (const char* start = between.data();
            between.find_first_of("\r\n") != std::string_view::npos && trim(take_line(between), " \t,;").empty()) {
            gaps.push_back(start);
        }
    }
    if (!gaps.empty() && gaps.size() + 1 < rows.size()) {
        reading.notes.push_back(fmt::format("the empty line {} is skipped, and the rows around it are one map",
                                            source.locate(gaps.front()).line));
    }
}

TextDialect detect_layout(const Source& source, const ReadOptions& options, Reading& reading) {
    if (options.format.value_or(InputFormat::literal) == InputFormat::literal) {
        if (const char* start = find_literal(source.text(), options)) {
            return {.format = InputFormat::literal, .literal = start};
        }
        if (options.format) {
            throw InputError("--input-format literal needs a list of rows in brackets, and there is none");
        }
    }
    Lines lines = grid_lines(source, options, reading.notes);
    const Lines sample = sample_of(lines);
    if (sample.empty()) {
        throw InputError("there is no map here: the file is empty, or all comments");
    }
    const std::optional<InputFormat> format = options.format ? options.format : detect_table(sample, options);
    if (format >= InputFormat::table) {
        if (format == InputFormat::table && options.spacing == Spacing::spaced) {
            reading.options_used.emplace("spacing");
        }
        return table_dialect(*format, std::move(lines), !reading.notes.empty(), options.meaning_of(" ") != nullptr);
    }
    if (std::ranges::all_of(sample, is_one_string)) {
        for (std::string_view& line : lines) {
            line = trim(trim(line, " \t,;"), "\"");
        }
    }
    return detect_drawing(source, std::move(lines), options, reading);
}

} // namespace

TextDialect detect_dialect(const Source& source, const ReadOptions& options, Reading& reading) {
    TextDialect dialect = detect_layout(source, options, reading);
    note_gap(source, dialect.rows, reading);
    return dialect;
}

} // namespace gridpath
