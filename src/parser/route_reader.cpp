#include "parser/route_reader.hpp"

#include "parser/json.hpp"
#include "parser/tokenizer.hpp"
#include "parser/words.hpp"

#include <cmath>

namespace gridpath {
namespace {

/// The coordinates that the user's frame makes of a point whose parts are named x and y.
Coordinates named(const Frame& frame, double x, double y) {
    return frame.coords() == Coords::rc ? Coordinates{y, x} : Coordinates{x, y};
}

std::vector<Point> read_json_route(const Source& source, const Frame& frame) {
    const Json document = parse_json(source);
    return reading_json(R"(a route, which is a list of [x, y] or {"x": ..., "y": ...}, alone or under "path")", [&] {
        std::vector<Point> points;
        for (const Json& point : document.is_array() ? document : document.at("path")) {
            if (point.is_array() && point.size() != 2) {
                throw Error("a point of the route has {} coordinates, not 2", point.size());
            }
            points.push_back(frame.point(point.is_array()
                                             ? Coordinates{point[0].get<double>(), point[1].get<double>()}
                                             : named(frame, point.at("x").get<double>(), point.at("y").get<double>())));
        }
        return points;
    });
}

/// Reads numbers two at a time. A bracket or the end of a line may not part the two.
class PairReader {
public:
    PairReader(const Source& source, const Frame& frame) : source_(source), frame_(frame) {}

    std::vector<Point> read() {
        for (std::string_view text = source_.text(); !text.empty();) {
            read_line(take_line(text));
        }
        return std::move(points_);
    }

private:
    void read_line(std::string_view line) {
        std::vector<std::string> words;
        const std::size_t points_before = points_.size();
        Tokenizer tokens(line, syntax_);
        for (Token token = tokens.next();; token = tokens.next()) {
            if (const std::optional<double> number = token.is_cell() ? parse_number(token.text) : std::nullopt;
                number && std::isfinite(*number)) {
                numbers_.push_back(*number);
            } else if (token.is_cell() && points_.empty() && numbers_.empty()) {
                words.push_back(lower(token.text));
            } else if (token.is_cell() && token.text != "-" && token.text != "→") {
                throw Error(source_.locate(token.text.data()), "{} is not a coordinate", in_quotes(token.text));
            } else if (token.kind == Token::open || token.kind == Token::close || token.kind == Token::end) {
                end_group(token.text.data());
            }
            if (token.kind == Token::end) {
                break;
            }
        }
        if (points_.size() == points_before && !words.empty()) {
            read_header(words);
        }
    }

    void read_header(const std::vector<std::string>& words) {
        const auto column = [&](std::string_view name, std::string_view other_name) {
            return static_cast<std::size_t>(
                std::ranges::find_if(
                    words, [&](const std::string& word) { return word == name || word.starts_with(other_name); }) -
                words.begin());
        };
        const std::array found{column("x", "col"), column("y", "row")};
        if (std::ranges::max(found) < words.size()) {
            columns_ = found;
        }
    }

    void end_group(const char* place) {
        if (columns_ && numbers_.size() > std::ranges::max(*columns_)) {
            points_.push_back(frame_.point(named(frame_, numbers_[(*columns_)[0]], numbers_[(*columns_)[1]])));
        } else if (numbers_.size() % 2 == 0) {
            for (std::size_t index = 0; index < numbers_.size(); index += 2) {
                points_.push_back(frame_.point({numbers_[index], numbers_[index + 1]}));
            }
        } else {
            throw Error(source_.locate(place), "a point has two coordinates, but there are {} numbers here",
                        numbers_.size());
        }
        numbers_.clear();
    }

    const Source& source_;
    const Frame& frame_;
    Syntax syntax_ = Syntax::literal().set(">", Syntax::blank);
    std::vector<double> numbers_;
    /// Where x and y stand, if a header said.
    std::optional<std::array<std::size_t, 2>> columns_;
    std::vector<Point> points_;
};

} // namespace

std::vector<Point> read_route(const Source& source, const Frame& frame) {
    return blaming({source.name()}, [&] {
        const bool has_objects = contains(source.text(), "{") && contains(source.text(), "\":");
        std::vector<Point> points = has_objects ? read_json_route(source, frame) : PairReader(source, frame).read();
        if (points.empty()) {
            throw Error("the route has no points; list them as JSON, as CSV rows x,y, or as (x, y)");
        }
        return points;
    });
}

} // namespace gridpath
