#include "grid/frame.hpp"

#include "base/decimal.hpp"
#include "base/error.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace gridpath {
namespace {

/// Far outside any map, yet safe to subtract.
int bounded(double index) { return static_cast<int>(std::clamp(index, -5e8, 5e8)); }

/// Drops the noise that a sum leaves around 0.
double tidy(double metres) { return std::abs(metres) < 0.01 ? std::round(metres * 1e8) / 1e8 : metres; }

void require_no_stagger(Hex stagger, Point odd) {
    if (stagger != Hex::none && odd != Point{}) {
        throw InputError("a staggered map has no coordinates for the corners of its cells; use -a theta");
    }
}

/// Writes `whole`, plus a half if `odd` is 1, in at most 14 characters.
char* write_coordinate(char* out, int whole, int odd) {
    constexpr int most_digits = 11;
    if (odd == 0) {
        return std::to_chars(out, out + most_digits, whole).ptr;
    }
    if (whole < 0) {
        *out++ = '-';
    }
    out = std::to_chars(out, out + most_digits, whole < 0 ? -whole - 1 : whole).ptr;
    return std::copy_n(".5", 2, out);
}

} // namespace

double World::x_at(double column) const { return tidy(left + column * resolution); }
double World::y_at(double row) const { return tidy(bottom + (rows - row) * resolution); }

Point from_staggered(Hex stagger, Point stored) {
    if (stagger == Hex::none) {
        return stored;
    }
    const Point halves = in_halves(stagger, stored);
    const Point screen = pushes_columns(stagger) ? Point{stored.x, halves.y} : Point{halves.x, stored.y};
    const Point even = screen - in_halves(stagger, {});
    return {(even.x + even.y) / 2, (even.y - even.x) / 2};
}

Point to_staggered(Hex stagger, Point square) {
    if (stagger == Hex::none) {
        return square;
    }
    const Point screen = Point{square.x - square.y, square.x + square.y} + in_halves(stagger, {});
    return pushes_columns(stagger) ? Point{screen.x, screen.y >> 1} : Point{screen.x >> 1, screen.y};
}

Frame::Frame(Coords coords, Point origin, const std::optional<World>& world, Hex stagger)
    : coords_(coords), origin_(origin), world_(world.value_or(World{})), stagger_(stagger) {
    if (coords == Coords::world && !world) {
        throw InputError("--coords world needs a ROS map, whose YAML gives a resolution and an origin");
    }
}

Frame Frame::with(Coords coords) const {
    Frame other(coords, origin_, std::nullopt, stagger_);
    other.is_halved_ = is_halved_;
    return other;
}

Frame Frame::halved() const {
    Frame other = *this;
    other.is_halved_ = true;
    return other;
}

Point Frame::halves(Coordinates given) const {
    if (coords_ == Coords::world) {
        // A position in metres stands for its cell, unless it is a corner as nearly as it could be written.
        const double column = (given[0] - world_.left) / world_.resolution;
        const double row = world_.rows - (given[1] - world_.bottom) / world_.resolution;
        const bool is_corner = std::hypot(column - std::round(column), row - std::round(row)) < 1e-3;
        return is_corner ? Point{bounded(std::round(column)), bounded(std::round(row))} * 2 - Point{1, 1}
                         : cell(given) * 2;
    }
    const Coordinates whole{std::floor(given[0]), std::floor(given[1])};
    if (2 * given[0] != std::floor(2 * given[0]) || 2 * given[1] != std::floor(2 * given[1])) {
        throw InputError("{},{} is neither a cell's centre, such as 1,2, nor its corner, such as 0.5,1.5",
                         decimal(given[0]), decimal(given[1]));
    }
    const Point odd{given[0] != whole[0] ? 1 : 0, given[1] != whole[1] ? 1 : 0};
    require_no_stagger(stagger_, odd);
    const Point point = cell(whole);
    return Point{bounded(2.0 * point.x), bounded(2.0 * point.y)} + (coords_ == Coords::rc ? Point{odd.y, odd.x} : odd);
}

Point Frame::cell(Coordinates given) const {
    if (coords_ == Coords::world) {
        // A position on the line between two cells belongs to the later one, whatever the division rounds to.
        const auto index = [&](double metres) { return bounded(std::floor(metres / world_.resolution + 1e-9)); };
        return {index(given[0] - world_.left), world_.rows - 1 - index(given[1] - world_.bottom)};
    }
    const Point whole{bounded(given[0]), bounded(given[1])};
    if ((whole.x != given[0] && given[0] != std::floor(given[0])) ||
        (whole.y != given[1] && given[1] != std::floor(given[1]))) {
        throw InputError("{},{} is not a cell: cells have whole coordinates (for metres, use --coords world)",
                         decimal(given[0]), decimal(given[1]));
    }
    return from_staggered(stagger_, coords_ == Coords::rc ? Point{whole.y, whole.x} : whole) - origin_;
}

Coordinates Frame::coordinates(Point point) const {
    const Point odd = is_halved_ ? Point{point.x & 1, point.y & 1} : Point{};
    const Point cell = is_halved_ ? Point{point.x >> 1, point.y >> 1} : point;
    if (coords_ == Coords::world) {
        return {world_.x_at(cell.x + (odd.x + 1) / 2.0), world_.y_at(cell.y + (odd.y + 1) / 2.0)};
    }
    require_no_stagger(stagger_, odd);
    const Point named = to_staggered(stagger_, cell + origin_);
    const Coordinates xy{named.x + odd.x / 2.0, named.y + odd.y / 2.0};
    return coords_ == Coords::rc ? Coordinates{xy[1], xy[0]} : xy;
}

void Frame::append(std::string& out, Point point, std::string_view separator) const {
    if (coords_ == Coords::world) {
        const auto [x, y] = coordinates(point);
        append_decimal(out, x);
        append_decimal(out += separator, y);
        return;
    }
    Point odd;
    if (is_halved_) {
        odd = {point.x & 1, point.y & 1};
        point = {point.x >> 1, point.y >> 1};
        require_no_stagger(stagger_, odd);
    }
    const Point named = to_staggered(stagger_, point + origin_);
    // Routes print millions of these, and one append is much quicker than three.
    std::array<char, 32> text{};
    const bool is_y_first = coords_ == Coords::rc;
    char* end = write_coordinate(text.data(), is_y_first ? named.y : named.x, is_y_first ? odd.y : odd.x);
    for (const char c : separator.substr(0, 2)) {
        *end++ = c;
    }
    end = write_coordinate(end, is_y_first ? named.x : named.y, is_y_first ? odd.x : odd.y);
    out.append(text.data(), end - text.data());
}

std::string Frame::text(Point point) const {
    std::string out = "(";
    append(out, point, ", ");
    return out + ")";
}

} // namespace gridpath
