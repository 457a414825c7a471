#include "parser/text/packed_rows.hpp"

#include "base/strings.hpp"
#include "parser/text/row_writer.hpp"

#include <algorithm>
#include <numeric>

namespace gridpath {

std::size_t count_characters(std::string_view text) {
    return std::accumulate(text.begin(), text.end(), 0U,
                           [](unsigned count, char c) { return count + static_cast<unsigned>((c & 0xC0) != 0x80); });
}

Lines drawn_lines(std::string_view text) {
    Lines lines;
    while (!text.empty()) {
        const std::string_view line = trim_end(take_line(text));
        const bool is_comment = trim(line).starts_with("//") || trim(line).starts_with("# gridpath");
        if (!is_comment && (!line.empty() || !lines.empty())) {
            lines.push_back(line);
        }
    }
    while (!lines.empty() && lines.back().empty()) {
        lines.pop_back();
    }
    return lines;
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
        sheet.reading.notes.push_back(fmt::format("short rows ({}) are filled with open cells", short_rows));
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

} // namespace gridpath
