#include "printer/data/table.hpp"

#include "base/strings.hpp"
#include "printer/data/json_object.hpp"

namespace gridpath {
namespace {

std::string spell(const Table::Value& value, Format format) {
    if (const auto* text = std::get_if<std::string>(&value)) {
        constexpr std::array escapes{printable, markdown_cell, csv_field, json_string, latex_text};
        return escapes.at(static_cast<std::size_t>(format))(*text);
    }
    if (const auto* number = std::get_if<double>(&value)) {
        return format == Format::latex && *number < 0 ? "$" + decimal(*number) + "$" : decimal(*number);
    }
    const bool for_people = format != Format::csv && format != Format::json;
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag ? (for_people ? "yes" : "true") : (for_people ? "no" : "false");
    }
    return for_people ? "-" : format == Format::json ? "null" : "";
}

std::string json_rows(const Table& table) {
    std::string out = "[";
    for (const auto& row : table.rows) {
        JsonObject object(out += &row == table.rows.data() ? "\n  " : ",\n  ");
        for (std::size_t column = 0; column < row.size(); ++column) {
            object.raw(table.columns[column], spell(row[column], Format::json));
        }
        object.close();
    }
    return out += "\n]\n";
}

struct Column {
    std::size_t width = 3;
    bool numeric = false;
};

std::string line_of(const std::vector<std::string>& cells, const std::vector<Column>& columns, Format format) {
    std::string line = format == Format::markdown ? "| " : "";
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const std::string padding(format == Format::csv ? 0 : columns[index].width - shown_width(cells[index]), ' ');
        line += index == 0 ? "" : format == Format::csv ? "," : format == Format::markdown ? " | " : "  ";
        line += columns[index].numeric ? padding + cells[index] : cells[index] + padding;
    }
    return format == Format::markdown ? line + " |" : line.substr(0, line.find_last_not_of(' ') + 1);
}

std::string latex_table(const Table& table, const std::vector<Column>& columns,
                        const std::vector<std::vector<std::string>>& lines) {
    std::string alignment;
    std::vector<std::string> headings;
    for (const Column& column : columns) {
        alignment += column.numeric ? 'r' : 'l';
        const std::string& name = table.columns[headings.size()];
        const std::size_t mark = name.find('_');
        const std::string unit = mark == std::string::npos ? "" : name.substr(mark + 1);
        const std::string shown = unit == "us" ? "$\\mu$s" : unit == "percent" ? "\\%" : unit == "mb" ? "MB" : unit;
        headings.push_back(name.substr(0, mark) + (unit.empty() ? "" : " (" + shown + ")"));
    }
    std::string out =
        fmt::format("\\begin{{tabular}}{{{}}}\n\\toprule\n{} \\\\\n\\midrule\n", alignment, join(headings, " & "));
    for (const std::vector<std::string>& cells : lines) {
        out += join(cells, " & ") + " \\\\\n";
    }
    return out + "\\bottomrule\n\\end{tabular}\n";
}

} // namespace

std::string print_table(const Table& table, Format format, const Screen& screen) {
    if (format == Format::json) {
        return json_rows(table);
    }
    std::vector<Column> columns;
    for (const std::string& name : table.columns) {
        columns.push_back({std::max<std::size_t>(name.size(), 3)});
    }
    std::vector<std::vector<std::string>> lines;
    for (const auto& row : table.rows) {
        std::vector<std::string>& cells = lines.emplace_back();
        for (Column& column : columns) {
            const Table::Value& value = row[cells.size()];
            cells.push_back(spell(value, format));
            column = {std::max(column.width, shown_width(cells.back())),
                      column.numeric || std::holds_alternative<double>(value)};
        }
    }
    if (format == Format::latex) {
        return latex_table(table, columns, lines);
    }
    const std::string header = line_of(table.columns, columns, format);
    std::string out = (format == Format::text ? screen.bold(header) : header) + '\n';
    if (format == Format::markdown) {
        std::vector<std::string> rules(columns.size());
        std::ranges::transform(columns, rules.begin(), [](Column column) {
            return std::string(column.width - 1, '-') + (column.numeric ? ':' : '-');
        });
        out += line_of(rules, columns, format) + '\n';
    }
    for (const auto& cells : lines) {
        out += line_of(cells, columns, format) + '\n';
    }
    return out;
}

} // namespace gridpath
