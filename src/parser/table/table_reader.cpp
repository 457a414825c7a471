#include "parser/table/table_reader.hpp"

#include "parser/input/line_reader.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gridpath {
namespace {

constexpr std::size_t most_held_lines = 16;

} // namespace

bool TableReader::take(std::string_view line, std::size_t line_number) {
    if (in_quotes_) {
        unfinished_.append("\n").append(line);
        if (unfinished_.size() > max_line_bytes) {
            finish();
        }
        line = unfinished_;
    } else {
        line_number_ = line_number;
        const std::size_t first = line.find_first_not_of(" \t,;\"");
        if (first == std::string_view::npos && std::ranges::count(line, '"') % 2 == 0) {
            return false;
        }
        if (is_one_of(trim(line).front(), "#/`") && take_comment(trim(line))) {
            return false;
        }
    }
    const bool was_in_quotes = std::exchange(in_quotes_, false);
    const bool has_row = separator_ == 0 ? take_first(line) : take_row(line);
    if (in_quotes_ && kind_.is_line_by_line) {
        finish();
    }
    if (in_quotes_ && !was_in_quotes) {
        unfinished_ = line;
    }
    return has_row;
}

bool TableReader::take_comment(std::string_view line) {
    if (!line.starts_with('#')) {
        return line.starts_with("//") || line.starts_with("```");
    }
    if (is_among(line.substr(0, line.find_first_of(" \t,;")), "#N/A #DIV/0! #VALUE! #REF! #NAME? #NUM! #NULL!")) {
        return false; // a spreadsheet's formula has failed
    }
    const std::string_view rest = trim(line, "# \t");
    if (separator_ == 0) {
        // numpy.savetxt writes its header as a comment. Prose that happens to hold the words is told by its length.
        const char separator = separators_in(rest).front();
        const bool may_have_other_columns = separator != ' ' && std::ranges::count(kind_.shapes[0], Column::cost) == 0;
        if (fields_.split(rest, separator) &&
            (may_have_other_columns ||
             std::ranges::all_of(read_headings(fields_), &std::optional<Heading>::has_value)) &&
            adopt_header(separator)) {
            release_titles(true);
        }
        return true;
    }
    if (line.size() == 1 || line[1] == ' ' || separator_ == ' ' || !fields_.split(line, separator_) ||
        fields_.size() < kind_.shapes.back().size()) {
        return true;
    }
    if (header_size_ > 0 && std::ranges::count(places_, 0) == 0) {
        return false; // a spreadsheet does not quote a label such as #1
    }
    if (!std::exchange(noted_comment_, true)) {
        notes_.push_back(fmt::format("line {} begins with #, and is skipped as a comment; quote a name that begins so",
                                     line_number_));
    }
    return true;
}

bool TableReader::split(std::string_view record, char separator) {
    in_quotes_ = !fields_.split(separator == ' ' ? trim_end(record, " \t,;") : record, separator);
    if (header_size_ == 0) {
        fields_.drop_empty(separator == '\t');
    }
    return !in_quotes_;
}

bool TableReader::take_first(std::string_view record) {
    for (const char separator : separators_in(record)) {
        if (fields_.split(record, separator) && adopt_header(separator)) {
            release_titles(true);
            return false;
        }
        if (!split(record, separator)) {
            return false;
        }
        if (const std::vector<Column>* shape = adopt_shape(); shape != nullptr && is_row(*shape)) {
            if (!kind_.kept.empty()) {
                throw MissingColumn{kind_.kept.front(), "the table has no header"};
            }
            separator_ = separator;
            release_titles(false);
            return split(record, separator);
        }
    }
    require_text(record, {file_, line_number_});
    held_.push_back({std::string(record), line_number_});
    const bool is_all_numbers = std::ranges::all_of(fields_.all(), is_number, &Fields::Field::text);
    if (held_.size() > (kind_.is_line_by_line ? 0 : most_held_lines) || (is_all_numbers && fields_.size() > 1)) {
        refuse(held_.front());
    }
    return false;
}

bool TableReader::take_row(std::string_view record) {
    if (!split(record, separator_)) {
        return false;
    }
    // A row typed in by hand may have another separator than the rest.
    if (fields_.size() == 1 && split(record, separators_in(record).front()) && header_size_ > 0 &&
        !std::ranges::all_of(fields_.all(), is_number, &Fields::Field::text)) {
        split(record, separator_);
    }
    if (!in_quotes_ && (header_size_ > 0 ? fields_.size() > header_size_ : adopt_shape() == nullptr)) {
        require_text(record, {file_, line_number_});
        refuse_field_count();
    }
    const bool has_label = header_size_ > 0 && std::ranges::count(places_, 0) == 0;
    if (has_label && fields_[0].size() <= 11 && is_among(lower(trim(fields_[0], ": ")), "total totals sum subtotal")) {
        throw InputError(Location{file_, line_number_, 1},
                         "this row looks like totals; delete it, or give it another label");
    }
    return !in_quotes_;
}

const std::vector<Column>* TableReader::adopt_shape() {
    const auto shape = std::ranges::find(kind_.shapes, fields_.size(), &std::vector<Column>::size);
    if (shape == kind_.shapes.end()) {
        return nullptr;
    }
    places_.fill(absent);
    for (std::size_t place = 0; place < shape->size(); ++place) {
        places_[static_cast<std::size_t>((*shape)[place])] = place;
    }
    return &*shape;
}

bool TableReader::is_row(const std::vector<Column>& shape) const {
    return std::ranges::all_of(shape, [&](Column column) {
        const std::string_view field = fields_[place_of(column)];
        return holds_numbers(column) ? is_number(field) : kind_.is_name(field);
    });
}

std::vector<std::string> TableReader::kept_fields() const {
    std::vector<std::string> kept;
    kept.reserve(kept_places_.size());
    for (const std::size_t place : kept_places_) {
        kept.emplace_back(fields_[place]);
    }
    return kept;
}

void TableReader::refuse(const HeldLine& line) {
    const std::vector<HeldLine> dropped = std::exchange(held_, {}); // `line` lies in it
    line_number_ = line.number;
    split(line.text, separators_in(line.text).front());
    in_quotes_ = false;
    const auto looks_numeric = [](std::string_view field) {
        return is_number(field) || field.find_first_of("0123456789") == 0;
    };
    if (std::ranges::any_of(fields_.all(), looks_numeric, &Fields::Field::text)) {
        const std::vector<Column>* shape = adopt_shape();
        if (shape == nullptr) {
            refuse_field_count();
        }
        for (const Column column : *shape) {
            if (holds_numbers(column)) {
                number(column);
            }
        }
    }
    throw InputError(Location{file_, line.number, 1}, "{} is neither a header that is known nor a row; {}",
                     in_quotes(trim(line.text)), kind_.help);
}

void TableReader::refuse_field_count() const {
    const Location where{file_, line_number_, 1};
    if (header_size_ > 0) {
        throw InputError(where, "this row has {} fields, but the header has {}; quote a field that holds the separator",
                         fields_.size(), header_size_);
    }
    throw InputError(where, "this row has {} fields; {}", fields_.size(), kind_.help);
}

void TableReader::finish() {
    if (std::exchange(in_quotes_, false)) {
        throw InputError(Location{file_, line_number_}, "a quote opens in this row and never closes");
    }
    if (!held_.empty()) {
        refuse(held_.front());
    }
}

Location TableReader::locate(Column column) const {
    const std::size_t place = place_of(column);
    return {file_, line_number_, place < fields_.size() ? fields_.all()[place].offset + 1 : 0};
}

std::string_view TableReader::text(Column column) const {
    const std::string_view field = fields_[place_of(column)];
    if (field.empty()) {
        throw InputError(locate(column), "field {} of this row is empty; {}", place_of(column) + 1, kind_.help);
    }
    return field;
}

double TableReader::number(Column column) {
    const std::string_view field = text(column);
    std::optional<double> value = field.size() <= 4 ? parse_number(field) : std::nullopt;
    if (!value) {
        try {
            value = parse_number(decimal_commas_.plain(without_comment(field), separator_));
        } catch (const Error& error) {
            throw InputError(locate(column), "{}", error.what());
        }
    }
    if (!value || !std::isfinite(*value)) {
        require_text(field, {file_, line_number_});
        throw InputError(locate(column), "{} is not a {}number", in_quotes(field), value ? "finite " : "");
    }
    return *value;
}

Point TableReader::point(Column x, const Frame& frame) {
    const auto y = static_cast<Column>(static_cast<int>(x) + 1);
    const Coordinates given{number(x), number(y)};
    if (counts_cells_) {
        return frame.with(Coords::xy).point(given);
    }
    if (header_size_ == 0 || frame.coords() != Coords::rc) {
        return frame.point(given);
    }
    // Under --coords rc, batch writes the row first beneath its usual header, and must be able to read that back.
    if (x == Column::x) {
        return frame.with(Coords::xy).point(given);
    }
    const bool is_y_first = place_of(y) < place_of(x);
    if (!std::exchange(noted_axes_, true)) {
        notes_.push_back(fmt::format("with --coords rc, the first column of each end, for {}, holds the row; headings "
                                     "such as start_row and start_col leave no doubt",
                                     is_y_first ? 'y' : 'x'));
    }
    return (is_y_first ? frame.with(Coords::xy) : frame).point(given);
}

std::vector<std::string> TableReader::take_notes() { return std::exchange(notes_, {}); }

} // namespace gridpath
