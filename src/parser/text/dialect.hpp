#pragma once

#include "parser/text/packed_rows.hpp"

namespace gridpath {

/// How one text spells its grid. All guessing ends with this; the readers take it as fact.
struct TextDialect {
    InputFormat format = InputFormat::text;
    /// Without titles, comments or margins. Empty for a literal.
    Lines rows{};
    /// Where a literal begins.
    const char* literal = nullptr;
    /// In a drawing, spaces fill a short row. In a table, a row of bare separators is a row of blank cells.
    bool blank_is_floor = false;
};

/// Works out what `options` do not state. Adds to `reading` what it skips, and the options that it obeys.
TextDialect detect_dialect(const Source& source, const ReadOptions& options, Reading& reading);

/// The part of detect_dialect() for rows of characters: are their spaces cells, a margin, or gaps between cells?
TextDialect detect_drawing(const Source& source, Lines rows, const ReadOptions& options, Reading& reading);

} // namespace gridpath
