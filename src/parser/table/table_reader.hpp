#pragma once

#include "base/error.hpp"
#include "base/strings.hpp"
#include "grid/frame.hpp"
#include "parser/input/decimal_commas.hpp"
#include "parser/table/headings.hpp"

#include <functional>

namespace gridpath {

/// What one kind of table holds.
struct TableKind {
    /// The sets of columns that it may have, each in the order that it has without a header.
    std::vector<std::vector<Column>> shapes;
    /// Finishes a complaint about a line, such as "an edge is 'from to cost'".
    std::string_view help;
    /// Could this be the name of a start or a goal? Asked only to tell the first row from a title.
    std::function<bool(std::string_view)> is_name = [](std::string_view /*name*/) { return true; };
    /// More columns that the header must have, by these very headings in any letter case.
    std::vector<std::string> kept{};
    /// Each line is a row or a fault at once: there is no title, and no line break in quotes.
    bool is_line_by_line = false;
};

/// Thrown for a kept column that a table lacks. It is no Error, since no later line could mend it.
struct MissingColumn {
    std::string name;
    std::string_view reason;
};

/// The one reader of queries, places, edges and routes. It takes a line at a time, so its memory is constant.
class TableReader {
public:
    TableReader(std::string file, TableKind kind) : file_(std::move(file)), kind_(std::move(kind)) {}

    /// Returns whether `line` completes a row, which can be read until the next call while `line` lasts.
    bool take(std::string_view line, std::size_t line_number);
    /// Throws if the last lines were left waiting for a row or a closing quote.
    void finish();

    [[nodiscard]] bool has_header() const { return header_size_ > 0; }
    [[nodiscard]] bool has(Column column) const { return place_of(column) != absent; }
    /// These throw if the field is empty, or no finite number.
    [[nodiscard]] std::string_view text(Column column) const;
    double number(Column column);
    /// The point in the column `x` and the one after it, with `frame` for coordinates that no header explains.
    Point point(Column x, const Frame& frame);

    /// The row's fields in the kind's `kept` columns. Empty before a header.
    [[nodiscard]] std::vector<std::string> kept_fields() const;

    [[nodiscard]] Location locate(Column column) const;
    [[nodiscard]] std::size_t line_number() const { return line_number_; }
    /// What was skipped or not used since the last call.
    std::vector<std::string> take_notes();

private:
    static constexpr std::size_t absent = -1;
    using Places = std::array<std::size_t, column_kinds>;

    struct HeldLine {
        std::string text;
        std::size_t number;
    };

    [[nodiscard]] std::size_t place_of(Column column) const { return places_[static_cast<std::size_t>(column)]; }

    bool take_comment(std::string_view line);
    bool take_first(std::string_view record);
    bool take_row(std::string_view record);
    bool split(std::string_view record, char separator);
    bool adopt_header(char separator);
    [[nodiscard]] std::optional<Places> places_for(const std::vector<Column>& shape,
                                                   const std::vector<std::optional<Heading>>& headings) const;
    /// Null unless a shape has as many columns as there are fields.
    const std::vector<Column>* adopt_shape();
    [[nodiscard]] bool is_row(const std::vector<Column>& shape) const;
    void release_titles(bool before_header);
    void find_kept_columns();
    /// Drops the held lines, so that reading may go on.
    [[noreturn]] void refuse(const HeldLine& line);
    [[noreturn]] void refuse_field_count() const;

    std::string file_;
    TableKind kind_;
    Fields fields_;
    DecimalCommas decimal_commas_;
    /// Of the header or the first row; 0 before those.
    char separator_ = 0;
    /// 0 without a header.
    std::size_t header_size_ = 0;
    bool counts_cells_ = false;
    Places places_{};
    std::vector<std::size_t> kept_places_;
    /// Lines before the first row, which may be a title.
    std::vector<HeldLine> held_;
    /// The lines so far of a record with a line break in quotes.
    std::string unfinished_;
    bool in_quotes_ = false;
    std::size_t line_number_ = 0;
    std::vector<std::string> notes_;
    bool noted_comment_ = false;
    bool noted_axes_ = false;
};

/// Calls `visit()` for each row of a whole text.
template <class Visit> void for_each_row(std::string_view text, TableReader& table, Visit visit) {
    for (std::size_t line_number = 1; !text.empty(); ++line_number) {
        if (table.take(take_line(text), line_number)) {
            visit();
        }
    }
    table.finish();
}

} // namespace gridpath
