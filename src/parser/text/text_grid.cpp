#include "parser/text/text_grid.hpp"

#include "parser/legend.hpp"
#include "parser/text/literal.hpp"
#include "parser/text/table_rows.hpp"
#include "parser/text/thin_walls.hpp"

namespace gridpath {
namespace {

Sheet read_sheet(const Source& source, const ReadOptions& options) {
    Sheet sheet;
    const TextDialect dialect = detect_dialect(source, options, sheet.reading);
    sheet.reading.input_format = name_of(dialect.format, input_format_names);
    if (dialect.format == InputFormat::literal) {
        sheet.reading.format = "literal";
        read_literal(sheet, source, dialect.literal, options);
    } else if (dialect.format >= InputFormat::table) {
        read_table(sheet, source, dialect);
        if (dialect.format != InputFormat::table) {
            question_column_labels(sheet, source, options);
        }
    } else {
        const bool spaced = dialect.format == InputFormat::spaced;
        sheet.reading.format = spaced ? "text with spaces between cells" : "text";
        copy_characters(sheet, source, dialect.rows, dialect.blank_is_floor, spaced ? 2 : 1);
    }
    return sheet;
}

} // namespace

MapData read_text_grid(const Source& source, const ReadOptions& options) {
    // A drawing whose posts have a meaning as cells can be read by its characters, and is unless the user says
    // otherwise.
    const std::optional<std::string_view> post = options.format ? std::nullopt : first_post(source);
    if (options.thin_walls || options.format == InputFormat::thin_walls ||
        (post && !drawn_meaning(*post) && options.meaning_of(*post) == nullptr)) {
        return read_thin_walls(source, options);
    }
    Interpreter interpreter(read_sheet(source, options), options);
    if (post) {
        interpreter.reading().notes.emplace_back(
            "each character is a cell; for cells with walls between them, add --thin-walls");
    }
    return interpreter.finish(name_of(apply_text_legend(interpreter, source, options.legend), legend_names));
}

} // namespace gridpath
