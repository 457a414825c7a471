#include "parser/table/route_reader.hpp"

#include "parser/input/json.hpp"
#include "parser/input/tokenizer.hpp"
#include "parser/table/table_reader.hpp"

#include <cmath>
#include <set>

namespace gridpath {
namespace {

std::optional<Heading> heading_named(std::string_view word) {
    Fields fields;
    fields.split(word, ',');
    return fields.size() == 1 ? read_headings(fields)[0] : std::nullopt;
}

/// Empty unless `word` names an axis.
std::optional<Heading> axis_named(std::string_view word) {
    const std::optional<Heading> heading = heading_named(word);
    return heading && (heading->column == Column::x || heading->column == Column::y) ? heading : std::nullopt;
}

/// The point whose parts go by these names.
Point named_point(const Frame& frame, const Heading& heading, Coordinates x_and_y) {
    const bool is_in_metres = frame.coords() == Coords::world && !heading.counts_cells;
    return (is_in_metres ? frame : frame.with(Coords::xy)).point(x_and_y);
}

/// Empty unless `word` names a start or a goal, as a table's heading would.
std::optional<Column> end_named(std::string_view word) {
    const std::optional<Heading> heading = heading_named(word);
    const bool is_end = heading && (heading->column == Column::start || heading->column == Column::goal);
    return is_end ? std::optional(heading->column) : std::nullopt;
}

Point json_point(const Json& point, const Frame& frame) {
    if (point.is_array()) {
        if (point.size() != 2) {
            throw InputError("a point of the route has {} coordinates, not 2", point.size());
        }
        return frame.point({point[0].get<double>(), point[1].get<double>()});
    }
    Coordinates x_and_y{NAN, NAN};
    Heading heading{};
    for (const auto& member : point.items()) {
        if (const std::optional<Heading> axis = axis_named(member.key())) {
            heading = *axis;
            x_and_y[axis->column == Column::x ? 0 : 1] = member.value().get<double>();
        }
    }
    if (std::isnan(x_and_y[0] + x_and_y[1])) {
        throw InputError("{} is no point: it needs x and y, or row and col", in_quotes(point.dump()));
    }
    return named_point(frame, heading, x_and_y);
}

std::vector<Point> read_json_route(const Source& source, const Frame& frame) {
    const Json document = parse_json(source);
    return reading_json(R"(a route, which is a list of [x, y] or {"x": ..., "y": ...}, alone or under "path")", [&] {
        std::vector<Point> points;
        for (const Json& point : document.is_array() ? document : document.at("path")) {
            points.push_back(json_point(point, frame));
        }
        return points;
    });
}

/// Reads points as programs print them: `(0, 0) -> (1, 1)`, `[[0 0] [1 1]]` or `0,0 1,1`, perhaps after a label.
class ListReader {
public:
    ListReader(const Source& source, const Frame& frame) : source_(source), frame_(frame) {}

    std::vector<Point> read() {
        const Syntax syntax = Syntax::literal().set(">", Syntax::blank);
        std::string_view text = source_.text();
        for (const std::string_view word : split(text.starts_with('#') ? take_line(text) : "", "#(),: ")) {
            take_label(word);
        }
        Tokenizer tokens(text, syntax);
        for (Token token = tokens.next(); token.kind != Token::end; token = tokens.next()) {
            const bool is_call = token.kind == Token::word && is_letter(token.text[0]) &&
                                 tokens.peek().text.data() == tokens.position() && tokens.peek().text == "(";
            if (is_call && (contains(token.text, ".int") || contains(token.text, ".float"))) {
                tokens.next(); // numpy prints a number as np.int64(0)
                take_word(tokens.next().text);
                tokens.next();
            } else if (is_call && !is_among(lower(token.text.substr(token.text.rfind('.') + 1)),
                                            "array list tuple deque tensor path route")) {
                throw InputError(source_.locate(token.text.data()),
                                 "{} may change the route, and code is not run; print the result and paste that",
                                 in_quotes(token.text));
            } else if (token.is_cell()) {
                take_word(token.text);
            } else if (token.kind != Token::separator) {
                end_group(token.text.data(), token.kind == Token::close);
            }
        }
        end_group(tokens.position(), false);
        return std::move(points_);
    }

private:
    /// A label such as `path (row, col):` says which part comes first.
    void take_label(std::string_view word) {
        if (!first_axis_) {
            first_axis_ = axis_named(word);
        }
    }

    void take_word(std::string_view word) {
        if (const std::optional<double> number = parse_number(word); number && std::isfinite(*number)) {
            numbers_.push_back(*number);
        } else if (points_.empty() && numbers_.empty()) {
            take_label(word);
        } else if (word != "-" && word != "→") {
            throw InputError(source_.locate(word.data()), "{} is not a coordinate", in_quotes(word));
        }
    }

    void end_group(const char* place, bool is_bracketed) {
        if (numbers_.size() % 2 != 0 || (is_bracketed && numbers_.size() > 2 && !points_.empty())) {
            throw InputError(source_.locate(place), "a point has two coordinates, but there are {} numbers here",
                             numbers_.size());
        }
        for (std::size_t index = 0; index < numbers_.size(); index += 2) {
            const double first = numbers_[index];
            const double second = numbers_[index + 1];
            if (!first_axis_) {
                points_.push_back(frame_.point({first, second}));
            } else if (first_axis_->column == Column::x) {
                points_.push_back(named_point(frame_, *first_axis_, {first, second}));
            } else {
                points_.push_back(named_point(frame_, *first_axis_, {second, first}));
            }
        }
        numbers_.clear();
    }

    const Source& source_;
    const Frame& frame_;
    std::vector<double> numbers_;
    std::optional<Heading> first_axis_;
    std::vector<Point> points_;
};

/// A table has a point on each of several lines, and its last has no brackets or arrows among its numbers.
bool is_table(std::string_view text) {
    std::size_t rows = 0;
    std::string_view last;
    while (!text.empty()) {
        const std::string_view line = trim(take_line(text));
        if (line.find_first_of("0123456789") != std::string_view::npos && !begins_comment(line)) {
            last = line;
        }
        rows += line.empty() ? 0 : 1;
    }
    const bool has_arrows = contains(last, "->") || contains(last, "→");
    const std::size_t bracket = last.find_first_of("([{");
    const bool has_bracketed_number = bracket != std::string_view::npos && bracket + 1 < last.size() &&
                                      is_one_of(last[bracket + 1], "0123456789-([{ ");
    return rows > 1 && !has_arrows && !has_bracketed_number && !last.empty() && !is_one_of(last.back(), "]}") &&
           !parse_number(trim(last, ","));
}

std::vector<Point> read_table_route(const Source& source, const Frame& frame, std::vector<std::string>& notes) {
    TableReader table(source.name(), {{{Column::x, Column::y}}, "a point is x,y, and other columns need a header"});
    std::vector<Point> points;
    for_each_row(source.text(), table, [&] { points.push_back(table.point(Column::x, frame)); });
    notes = table.take_notes();
    return points;
}

} // namespace

bool has_route_lines(const Source& source) {
    std::string_view text = trim(source.text());
    const std::string_view first = trim(take_line(text));
    return first.starts_with('{') && first.ends_with('}') && contains(first, "\":") &&
           (trim(text).starts_with('{') || first.starts_with(R"({"map": )"));
}

std::vector<ListedRoute> read_route_lines(const Source& source, const Frame& frame, const Frame& path_frame,
                                          std::vector<std::string>& notes) {
    std::vector<ListedRoute> routes;
    std::set<std::string> unused;
    std::vector<std::string> errors;
    for_each_json_line(
        source, "a route with its \"path\", which batch writes with --path turns",
        [&](const Json& row, std::size_t line) {
            ListedRoute route{line, {}, {}, {}, row.value("status", ""), row.value("map", ""), {}};
            for (const auto& member : row.items()) {
                if (is_among(member.key(), "path map status cost expanded nanos length_m line message")) {
                    continue;
                }
                if (const std::optional<Column> end = end_named(member.key()); end && member.value().is_structured()) {
                    std::optional<Point>& point = end == Column::start ? route.start : route.goal;
                    point = json_point(member.value(), frame);
                } else {
                    unused.insert(in_quotes(member.key()));
                }
            }
            if (row.contains("cost") && row["cost"].is_number()) {
                route.cost = row["cost"].get<double>();
            }
            if (route.status == "error") {
                errors.push_back(std::to_string(line));
                return;
            }
            for (const Json& point : row.at("path")) {
                route.points.push_back(json_point(point, path_frame));
            }
            if (route.points.empty() && (!route.start || !route.goal)) {
                throw InputError("the route has no points, and no start and goal");
            }
            routes.push_back(std::move(route));
        });
    if (!unused.empty()) {
        notes.push_back("keys that are not used: " + join_some(std::vector(unused.begin(), unused.end()), 12));
    }
    if (!errors.empty()) {
        notes.push_back("skipped the rows that are errors, in line " + join_some(errors, 8));
    }
    if (routes.empty()) {
        throw InputError(Location{source.name()}, "there is no route in it");
    }
    return routes;
}

std::vector<Point> read_route(const Source& source, const Frame& frame, std::vector<std::string>& notes) {
    return with_location({source.name()}, [&] {
        const std::string_view text = trim(source.text());
        std::vector<Point> points;
        if (!text.empty() && is_one_of(text[0], "[{") && contains(text, "\":")) {
            points = read_json_route(source, frame);
        } else if (is_table(text)) {
            points = read_table_route(source, frame, notes);
        } else {
            points = ListReader(source, frame).read();
        }
        if (points.empty()) {
            throw InputError("the route has no points; list them as JSON, as CSV rows x,y, or as (x, y)");
        }
        return points;
    });
}

} // namespace gridpath
