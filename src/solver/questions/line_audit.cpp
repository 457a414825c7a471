#include "solver/questions/line_audit.hpp"

namespace gridpath {
namespace {

Point cell_at(Point halves) { return {halves.x >> 1, halves.y >> 1}; }

/// Keeps to an open cell that the line is in or beside, for each piece of it between two lines of the grid.
class LineWalker {
public:
    LineWalker(const Topology& topology, Point start) : topology_(topology), grid_(topology.grid()), cell_(start) {}

    std::optional<Fault> follow(Point from, Point to) {
        const Point heading = sign(to - from);
        const std::int64_t width = std::abs(to.x - from.x);
        const std::int64_t height = std::abs(to.y - from.y);
        // A piece on a line of the grid has the cell `here` on one side, and `here + aside` on the other.
        const Point aside{heading.x == 0 ? from.x & 1 : 0, heading.y == 0 ? from.y & 1 : 0};
        Point here = cell_at(from + Point{std::max(heading.x, 0), std::max(heading.y, 0)});
        // How far along each axis the next line lies.
        std::int64_t across = 1 + (from.x & 1);
        std::int64_t down = 1 + (from.y & 1);
        while (heading != Point{}) {
            if (const std::optional<Fault> fault = enter(here, here + aside)) {
                return fault;
            }
            const bool meets_column = across < width && (down >= height || across * height <= down * width);
            const bool meets_row = down < height && (across >= width || across * height >= down * width);
            if (!meets_column && !meets_row) {
                break;
            }
            here = here + Point{meets_column ? heading.x : 0, meets_row ? heading.y : 0};
            across += meets_column ? 2 : 0;
            down += meets_row ? 2 : 0;
        }
        return std::nullopt;
    }

    [[nodiscard]] Point cell() const { return cell_; }
    [[nodiscard]] std::size_t steps() const { return steps_; }

private:
    [[nodiscard]] bool is_open(Point point) const { return grid_.contains(point) && grid_.is_open(point); }

    std::optional<Fault> enter(Point one, Point other) {
        if (!is_open(one) && !is_open(other)) {
            const Point blocked = grid_.contains(one) ? one : other;
            return Fault{grid_.contains(blocked) ? FaultKind::wall : FaultKind::outside, steps_ + 1, cell_, blocked};
        }
        const Point next = is_open(one) ? one : other;
        const bool is_pinched =
            next.x != cell_.x && next.y != cell_.y && !is_open({next.x, cell_.y}) && !is_open({cell_.x, next.y});
        if (is_pinched && !topology_.square_rule().joins_diagonally()) {
            return Fault{FaultKind::corner, steps_ + 1, cell_, next};
        }
        steps_ += next != cell_ ? 1 : 0;
        cell_ = next;
        return std::nullopt;
    }

    const Topology& topology_;
    const Grid& grid_;
    Point cell_;
    std::size_t steps_ = 0;
};

/// How many of the query's via points the line passes through, in their order.
std::size_t via_points_passed(const Query& query, std::span<const Point> halves) {
    std::size_t passed = 0;
    for (std::size_t index = 0; index < halves.size(); ++index) {
        Point from = halves[index == 0 ? 0 : index - 1];
        for (const Point to = halves[index]; passed < query.via.size(); from = query.via[passed++] * 2) {
            const Point before = query.via[passed] * 2 - from;
            const Point after = to - query.via[passed] * 2;
            if (cross(before, after) != 0 || std::int64_t{before.x} * after.x + std::int64_t{before.y} * after.y < 0) {
                break;
            }
        }
    }
    return passed;
}

} // namespace

Audit audit_line(const Problem& problem, const Query& query, std::span<const Point> halves) {
    const Point first = cell_at(halves.front());
    if (!problem.grid.contains(first) || !problem.grid.is_open(first)) {
        return {Fault{problem.grid.contains(first) ? FaultKind::wall : FaultKind::outside, 0, first, first}};
    }
    if (halves.front() != query.start * 2) {
        return {Fault{FaultKind::wrong_start, 0, first, query.start}};
    }
    LineWalker walker(problem.topology, first);
    Audit result;
    std::vector<Point> walked{halves.front()};
    for (std::size_t index = 1; index < halves.size() && !result.fault; ++index) {
        result.fault = walker.follow(halves[index - 1], halves[index]);
        walked.push_back(result.fault ? walker.cell() * 2 : halves[index]);
    }
    Polyline line = Polyline::through_halves(walked);
    const auto is_end = [&](Point goal) { return goal * 2 == halves.back(); };
    if (const std::size_t passed = via_points_passed(query, walked); !result.fault && passed < query.via.size()) {
        result.fault = {FaultKind::missed_via, walker.steps(), walker.cell(), query.via[passed]};
    } else if (!result.fault && std::ranges::none_of(query.goals, is_end)) {
        result.fault = {FaultKind::wrong_goal, walker.steps(), walker.cell(), query.goals.front()};
    } else if (!result.fault) {
        result.route.status = Status::found;
        result.route.cost = line.length() * problem.prices.shown(problem.prices.straight);
    }
    std::move(line).move_into(result.route);
    return result;
}

} // namespace gridpath
