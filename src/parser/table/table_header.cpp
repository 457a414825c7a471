// The part of TableReader that tells a header from a title, and finds the columns in it.

#include "parser/table/table_reader.hpp"

#include <algorithm>

namespace gridpath {

std::optional<TableReader::Places> TableReader::places_for(const std::vector<Column>& shape,
                                                           const std::vector<std::optional<Heading>>& headings) const {
    Places places;
    places.fill(absent);
    std::optional<std::pair<std::size_t, std::size_t>> rivals;
    for (const Column column : shape) {
        std::vector<std::size_t> found;
        for (const bool loose : {false, true}) {
            for (std::size_t place = 0;
                 place < headings.size() && (found.empty() || headings[found[0]]->is_loose == loose); ++place) {
                if (headings[place] && headings[place]->column == column && headings[place]->is_loose == loose) {
                    found.push_back(place);
                }
            }
        }
        places[static_cast<std::size_t>(column)] = found.empty() ? absent : found[0];
        rivals = found.size() > 1 ? std::pair(found[0], found[1]) : rivals;
    }
    // Beside a cost and nothing else, two columns are an edge's ends whatever they are called.
    const bool ends_are_the_rest =
        headings.size() == shape.size() && places[static_cast<std::size_t>(Column::cost)] != absent;
    for (const Column column : shape) {
        std::size_t& place = places[static_cast<std::size_t>(column)];
        for (std::size_t free = 0; ends_are_the_rest && place == absent; ++free) {
            place = std::ranges::count(places, free) == 0 ? free : absent;
        }
        if (place == absent || is_number(fields_[place])) {
            return std::nullopt;
        }
    }
    if (rivals) {
        throw InputError(Location{file_, line_number_}, "the columns {} and {} could both be meant; rename one",
                         in_quotes(fields_[rivals->first]), in_quotes(fields_[rivals->second]));
    }
    return places;
}

bool TableReader::adopt_header(char separator) {
    const std::vector<std::optional<Heading>> headings = read_headings(fields_);
    std::optional<Places> places;
    for (auto shape = kind_.shapes.begin(); shape != kind_.shapes.end() && !places; ++shape) {
        places = places_for(*shape, headings);
    }
    if (!places) {
        return false;
    }
    places_ = *places;
    separator_ = separator;
    header_size_ = fields_.size();
    find_kept_columns();
    std::vector<std::string> unused;
    for (std::size_t place = 0; place < headings.size(); ++place) {
        if (std::ranges::count(kept_places_, place) > 0 && std::ranges::count(places_, place) == 0) {
            continue;
        }
        if (std::ranges::count(places_, place) == 0) {
            unused.push_back(fields_[place].empty() ? fmt::format("column {}", place + 1) : in_quotes(fields_[place]));
        } else if (headings[place]) {
            counts_cells_ = counts_cells_ || headings[place]->counts_cells;
            if (!headings[place]->unit.empty()) {
                unused.push_back("the unit of " + in_quotes(fields_[place]));
            }
        }
    }
    if (!unused.empty()) {
        notes_.push_back("not used in the table: " + join_some(unused, 12));
    }
    return true;
}

void TableReader::find_kept_columns() {
    for (const std::string& name : kind_.kept) {
        const auto is_named = [&](const Fields::Field& field) { return lower(field.text) == lower(trim(name)); };
        if (const auto count = std::ranges::count_if(fields_.all(), is_named); count != 1) {
            throw MissingColumn{name, count == 0 ? "the header does not have it" : "the header has it more than once"};
        }
        kept_places_.push_back(std::ranges::find_if(fields_.all(), is_named) - fields_.all().begin());
    }
}

/// Above a header, any lines are a title. Without a header, only a line that nothing parts can be told from a bad row.
void TableReader::release_titles(bool before_header) {
    std::vector<std::string> titles;
    for (const HeldLine& line : held_) {
        if (line.text.starts_with("sep=")) {
            continue;
        }
        const bool is_one_field =
            separators_in(line.text) == " " && (separator_ != ' ' || !contains(trim(line.text), " "));
        const bool is_prose = !std::ranges::all_of(gridpath::split(line.text, " \t,;"), is_number);
        if (!before_header && !(is_one_field && is_prose)) {
            refuse(line);
        }
        titles.emplace_back(trim(line.text, " \t,;\""));
    }
    held_.clear();
    if (!titles.empty()) {
        notes_.push_back("skipped the title " + in_quotes(join(titles, " / ")));
    }
}

} // namespace gridpath
