#include "parser/table/queries.hpp"

#include <algorithm>
#include <cmath>

namespace gridpath {
namespace {

std::optional<double> scenario_version(std::string_view bytes) {
    std::string_view head = trim(without_byte_order_mark(bytes).substr(0, 256));
    const std::string line = lower(take_line(head));
    return line.starts_with("version") ? parse_number(trim(std::string_view(line).substr(7), " \t,;")) : std::nullopt;
}

} // namespace

bool is_scenario(std::string_view bytes) { return scenario_version(bytes).has_value(); }

QueryReader::QueryReader(const fs::path& path, Gazetteer gazetteer, QueryReading reading)
    : lines_(path), gazetteer_(std::move(gazetteer)), reading_(std::move(reading)),
      table_(lines_.name(),
             {{{Column::start_x, Column::start_y, Column::goal_x, Column::goal_y}, {Column::start, Column::goal}},
              "a query is start_x,start_y,goal_x,goal_y or the names of two places on the map, other columns need a "
              "header, and a scenario begins with 'version 1'",
              [this](std::string_view name) { return is_place(name); },
              reading_.kept,
              reading_.keeps_going}) {}

bool QueryReader::is_place(std::string_view name) const {
    gazetteer_.frame(); // a map that cannot be read is reported as that
    try {
        gazetteer_.locate(name);
        return true;
    } catch (const Error&) {
        return false;
    }
}

LineReader::Outcome QueryReader::next(QueryLine& query, bool may_wait) {
    for (std::string_view line;;) {
        const LineReader::Outcome outcome = lines_.next(line, may_wait);
        query.fault.reset();
        try {
            if (outcome == LineReader::Outcome::end) {
                table_.finish();
            }
            if (outcome != LineReader::Outcome::ready || parse(line, query)) {
                return outcome;
            }
        } catch (const MissingColumn& missing) {
            throw InputError(Location{lines_.name(), lines_.line_number()}, "cannot keep the column {}: {}",
                             in_quotes(missing.name), missing.reason);
        } catch (const Error& error) {
            query.fault = error.placed_at({lines_.name(), lines_.line_number()});
            if (!reading_.keeps_going) {
                throw Error(*query.fault);
            }
            query.line = lines_.line_number();
            query.kept = outcome == LineReader::Outcome::end ? std::vector<std::string>() : table_.kept_fields();
            return LineReader::Outcome::ready;
        }
    }
}

bool QueryReader::parse(std::string_view line, QueryLine& query) {
    if (!is_table_ && !line.empty() && !is_digit(line[0])) {
        if (const std::optional<double> version = scenario_version(line)) {
            if (version != 1) {
                throw InputError("this scenario has version {}, and only version 1 is known", *version);
            }
            is_scenario_ = true;
            return false;
        }
    }
    if (is_scenario_) {
        return parse_scenario_line(line, query);
    }
    if (!table_.take(line, lines_.line_number())) {
        return false;
    }
    is_table_ = true;
    query.line = table_.line_number();
    query.kept = table_.kept_fields();
    if (table_.has(Column::start)) {
        query.ends = {gazetteer_.locate(table_.text(Column::start)), gazetteer_.locate(table_.text(Column::goal))};
    } else {
        const Frame& frame = gazetteer_.frame();
        query.ends = {table_.point(Column::start_x, frame), table_.point(Column::goal_x, frame)};
    }
    return true;
}

/// The numbers are counted from the end, since a map's name may have spaces in it.
bool QueryReader::parse_scenario_line(std::string_view line, QueryLine& query) {
    constexpr std::size_t numbers = 7;
    query.line = lines_.line_number();
    fields_.split(line, ' ');
    if (fields_.size() == 0) {
        return false;
    }
    if (fields_.size() < numbers + 2) {
        throw InputError(
            Location{lines_.name(), query.line, 1},
            "this line has {} fields; a scenario's nine are bucket, map, width, height, start x, start y, goal "
            "x, goal y, length",
            fields_.size());
    }
    const std::size_t first = fields_.size() - numbers;
    const auto number = [&](std::size_t offset) {
        const Fields::Field& field = fields_.all()[first + offset];
        const double value = parse_number(field.text).value_or(NAN);
        if (!std::isfinite(value)) {
            require_text(line, {lines_.name(), query.line});
            throw InputError(Location{lines_.name(), query.line, field.offset + 1}, "{} is not a number",
                             in_quotes(field.text));
        }
        return value;
    };
    const std::size_t map_offset = fields_.all()[1].offset;
    query.map = first == 2 ? fields_[1] : trim(line.substr(map_offset, fields_.all()[first].offset - map_offset));
    query.map_size = {number(0), number(1)};
    const Frame plain; // a scenario's coordinates are x,y by definition
    query.ends = {plain.point({number(2), number(3)}), plain.point({number(4), number(5)})};
    // Two decimals, or six significant digits and more; trailing zeros are dropped only from the latter.
    const std::string_view written = fields_[first + 6];
    const bool two_decimals = written.size() >= 3 && written[written.size() - 3] == '.';
    const double length = number(6);
    query.published = {length, std::max(length * 1e-5, two_decimals ? 0.0051 : 0),
                       parse_number(fields_[0]).value_or(0)};
    query.kept.clear();
    for (const std::string& name : reading_.kept) {
        if (!is_among(lower(name), "bucket length")) {
            throw MissingColumn{name, "a scenario has bucket and length"};
        }
        query.kept.emplace_back(lower(name) == "bucket" ? fields_[0] : written);
    }
    return true;
}

fs::path find_scenario_map(const fs::path& scenario, std::string_view written, const std::optional<fs::path>& folder) {
    std::string portable(written);
    std::ranges::replace(portable, '\\', '/');
    const fs::path path = portable;
    const fs::path base = folder.value_or(scenario.parent_path());
    const fs::path beside = base / path.filename();
    for (const fs::path& candidate :
         {folder ? base / path.relative_path() : base / path, beside, folder ? beside : path}) {
        if (std::error_code ignored; candidate != "-" && fs::is_regular_file(candidate, ignored)) {
            return candidate;
        }
    }
    throw InputError("cannot find the map {}, nor {}; name it or its folder with --map", in_quotes(written),
                     in_quotes(beside.string()));
}

} // namespace gridpath
