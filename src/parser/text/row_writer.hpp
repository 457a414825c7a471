#pragma once

#include "grid/layout.hpp"
#include "parser/sheet.hpp"

namespace gridpath {

/// Fills a Sheet from a text, cell by cell, and refuses rows that differ in length.
class RowWriter {
public:
    /// `expected_cells` only saves the sheet from growing.
    RowWriter(Sheet& sheet, const Source& source, std::size_t expected_cells) : sheet_(sheet), source_(source) {
        sheet_.codes.reserve(std::min<std::size_t>(expected_cells, max_cells));
    }

    void add(std::string_view token) {
        refuse_ellipsis(token);
        if (sheet_.codes.size() == max_cells) {
            throw InputError("more than the limit of {} cells", max_cells);
        }
        sheet_.codes.push_back(sheet_.code_of(token));
    }

    [[nodiscard]] std::size_t row_length() const { return sheet_.codes.size() - finished_; }

    /// `start` is where the row begins in the source.
    void end_row(const char* start) {
        if (sheet_.height > 0 && row_length() != static_cast<std::size_t>(sheet_.width)) {
            refuse_row(source_, start, row_length(), sheet_.width);
        }
        sheet_.width = static_cast<int>(row_length());
        ++sheet_.height;
        sheet_.row_starts.push_back(start);
        finished_ = sheet_.codes.size();
    }

    void refuse_ellipsis(std::string_view token) const {
        if (token == "...") {
            throw InputError(source_.locate(token.data()),
                             "'...' stands for cells that numpy left out of its printout; "
                             "write the array with numpy.savetxt instead");
        }
    }

    [[noreturn]] static void refuse_row(const Source& source, const char* start, std::size_t cells, std::size_t width) {
        throw InputError(source.locate(start),
                         "this row has {} cells where the first has {}; make all rows the same length", cells, width);
    }

private:
    Sheet& sheet_;
    const Source& source_;
    std::size_t finished_ = 0;
};

} // namespace gridpath
