#include "parser/queries.hpp"

#include "parser/words.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gridpath {

namespace {

/// Which of start x, start y, goal x and goal y a heading such as `start_x`, `end row` or `y2` stands for.
std::optional<std::size_t> column_role(std::string heading) {
    std::erase_if(heading, [](char c) { return !is_letter(c) && !is_digit(c); });
    constexpr std::array<std::string_view, 2> ends{"start from source src s 1", "goal end to target dst g 2"};
    constexpr std::array<std::string_view, 2> axes{"x col column", "y row"};
    for (std::size_t role = 0; role < 4; ++role) {
        for (const std::string_view end : split(ends[role / 2], " ")) {
            for (const std::string_view axis : split(axes[role % 2], " ")) {
                if (heading == std::string(end).append(axis) || heading == std::string(axis).append(end)) {
                    return role;
                }
            }
        }
    }
    return std::nullopt;
}

} // namespace

bool is_scenario(std::string_view bytes) {
    std::string_view head = trim(without_byte_order_mark(bytes).substr(0, 256));
    const std::string line = lower(take_line(head));
    return line.starts_with("version") && parse_number(trim(std::string_view(line).substr(7), " \t,;"));
}

std::optional<double> QueryReader::share_read() const {
    if (!file_.size()) {
        return std::nullopt;
    }
    return static_cast<double>(bytes_read_ - unread_.size()) /
           static_cast<double>(std::max<std::size_t>({*file_.size(), bytes_read_, 1}));
}

bool QueryReader::has_whole_line() const {
    std::string_view rest = unread_;
    return take_line(rest).size() < unread_.size();
}

void QueryReader::refill() {
    if (unread_.size() == buffer_.size()) {
        throw Error(Location{name(), line_ + 1}, "this line is longer than the limit of {} bytes", buffer_bytes);
    }
    std::ranges::copy(unread_, buffer_.begin());
    const std::size_t count = file_.read(&buffer_[unread_.size()], buffer_.size() - unread_.size());
    unread_ = {buffer_.data(), unread_.size() + count};
    bytes_read_ += count;
    at_end_ = count == 0;
    if (after_carriage_return_ && unread_.starts_with('\n')) {
        unread_.remove_prefix(1);
    }
    after_carriage_return_ = false;
}

QueryReader::Outcome QueryReader::next(QueryLine& query, bool may_wait) {
    while (true) {
        while (!at_end_ && !has_whole_line()) {
            if (!may_wait && !file_.size()) {
                return Outcome::would_wait;
            }
            refill();
        }
        if (unread_.empty()) {
            return Outcome::end;
        }
        after_carriage_return_ = unread_.back() == '\r';
        const std::string_view line = take_line(unread_);
        after_carriage_return_ = after_carriage_return_ && unread_.empty();
        query.line = ++line_;
        if (parse(line_ == 1 ? without_byte_order_mark(line) : line, query)) {
            return Outcome::query;
        }
    }
}

double QueryReader::number_at(std::string_view line, std::size_t field) const {
    const std::optional<double> number = parse_number(fields_[field]);
    if (!number || !std::isfinite(*number)) {
        require_text(line, {name(), line_});
        throw Error(Location{name(), line_, static_cast<std::size_t>(fields_[field].data() - line.data()) + 1},
                    "{} is not a number", in_quotes(fields_[field]));
    }
    return *number;
}

bool QueryReader::parse(std::string_view line, QueryLine& query) {
    fields_.clear();
    for_each_field(line, syntax_, [&](std::string_view field) { fields_.push_back(field); });
    while (!fields_.empty() && fields_.back().empty()) {
        fields_.pop_back();
    }
    if (fields_.empty() || fields_[0].starts_with('#') || fields_[0].starts_with("//")) {
        return false;
    }
    if (!std::exchange(begun_, true) &&
        std::ranges::none_of(fields_, [](std::string_view field) { return parse_number(field).has_value(); })) {
        read_header(line);
        return false;
    }
    if (!fields_[0].empty() && lower(fields_[0].front()) == 'v' && gridpath::is_scenario(line)) {
        is_scenario_ = true;
        syntax_ = Syntax::row("");
        return false;
    }
    if (is_scenario_) {
        parse_scenario_line(line, query);
        return true;
    }
    if (fields_.size() > field_count_ || fields_.size() <= std::ranges::max(columns_)) {
        require_text(line, {name(), line_});
        throw Error(
            Location{name(), line_, 1},
            "this row has {} fields; a query is start_x,start_y,goal_x,goal_y, and a scenario begins with 'version 1'",
            fields_.size());
    }
    query.start = {number_at(line, columns_[0]), number_at(line, columns_[1])};
    query.goal = {number_at(line, columns_[2]), number_at(line, columns_[3])};
    return true;
}

/// A header that names all four columns may have them in any order, among others.
void QueryReader::read_header(std::string_view line) {
    require_text(line, {name(), line_});
    std::array<std::size_t, 4> columns{};
    columns.fill(line.size());
    bool by_rows = false;
    const std::vector<std::string_view> names = named_fields(line);
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (const std::optional<std::size_t> role = column_role(lower(names[index]))) {
            columns[*role] = index;
            by_rows = by_rows || contains(lower(names[index]), "row");
        }
    }
    if (std::ranges::max(columns) < names.size()) {
        columns_ = columns;
        field_count_ = names.size();
        names_rows_ = by_rows;
    }
}

/// The numbers are counted from the end, since a map's name may have spaces in it.
void QueryReader::parse_scenario_line(std::string_view line, QueryLine& query) const {
    constexpr std::size_t numbers = 7;
    if (fields_.size() < numbers + 2) {
        throw Error(Location{name(), line_, 1},
                    "this line has {} fields; a scenario's nine are bucket, map, width, height, start x, start y, goal "
                    "x, goal y, length",
                    fields_.size());
    }
    const std::size_t first = fields_.size() - numbers;
    const auto pair = [&](std::size_t offset) {
        return Coordinates{number_at(line, first + offset), number_at(line, first + offset + 1)};
    };
    query.map = {fields_[1].data(), fields_[first - 1].data() + fields_[first - 1].size()};
    query.map_size = pair(0);
    query.start = pair(2);
    query.goal = pair(4);
    const double length = number_at(line, first + 6);
    // Two decimals, or six significant digits and more; trailing zeros are dropped only from the latter.
    const std::size_t point = fields_.back().find('.');
    const bool two_decimals = point != std::string_view::npos && fields_.back().size() - point == 3;
    query.published = {length, std::max(length * 1e-5, two_decimals ? 0.0051 : 0)};
}

fs::path find_scenario_map(const fs::path& scenario, std::string_view written) {
    std::string portable(written);
    std::ranges::replace(portable, '\\', '/');
    const fs::path path = portable;
    const fs::path beside = scenario.parent_path() / path.filename();
    for (const fs::path& candidate : {path, scenario.parent_path() / path, beside}) {
        if (std::error_code ignored; candidate != "-" && fs::is_regular_file(candidate, ignored)) {
            return candidate;
        }
    }
    throw Error("cannot find the map {}, nor {}; name it with --map", in_quotes(written), in_quotes(beside.string()));
}

} // namespace gridpath
