#include "parser/text/text_grid.hpp"

#include "parser/legend.hpp"
#include "parser/text/literal.hpp"
#include "parser/text/table_rows.hpp"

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
    Interpreter interpreter(read_sheet(source, options), options);
    return interpreter.finish(name_of(apply_text_legend(interpreter, source, options.legend), legend_names));
}

} // namespace gridpath
