#pragma once

#include "parser/settings.hpp"
#include "parser/sheet.hpp"

#include <utf8.h>

namespace gridpath {

/// Views into a Source's text.
using Lines = std::vector<std::string_view>;

std::size_t count_characters(std::string_view text);

/// The lines of a drawing that has no title, without comments, spaces at their ends, or empty lines around them.
Lines drawn_lines(std::string_view text);

/// Calls `visit(column, character)`. `row` is valid UTF-8.
template <class Visit> void for_each_character(std::string_view row, Visit visit) {
    std::size_t column = 0;
    for (const char* at = row.data(); at != row.data() + row.size(); ++column) {
        const char* first = at;
        utf8::unchecked::next(at);
        visit(column, std::string_view(first, at));
    }
}

/// Reads each character as a cell, or with a `stride` of 2 every other one. A short row is an error unless
/// `fill_short_rows`, which adds spaces.
void copy_characters(Sheet& sheet, const Source& source, const Lines& rows, bool fill_short_rows,
                     std::size_t stride = 1);

} // namespace gridpath
