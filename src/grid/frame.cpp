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

Point Frame::point(Coordinates given) const {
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

void Frame::append(std::string& out, Point point, std::string_view separator) const {
    if (coords_ == Coords::world) {
        append_decimal(out, world_.x_at(point.x + 0.5));
        out += separator;
        append_decimal(out, world_.y_at(point.y + 0.5));
        return;
    }
    const Point named = to_staggered(stagger_, point + origin_);
    // Routes print millions of these, and one append is much quicker than three.
    constexpr int most_digits = 11;
    std::array<char, 32> text{};
    char* end = std::to_chars(text.data(), &text[most_digits], coords_ == Coords::rc ? named.y : named.x).ptr;
    for (const char c : separator.substr(0, 2)) {
        *end++ = c;
    }
    end = std::to_chars(end, end + most_digits, coords_ == Coords::rc ? named.x : named.y).ptr;
    out.append(text.data(), end - text.data());
}

std::string Frame::text(Point point) const {
    std::string out = "(";
    append(out, point, ", ");
    return out + ")";
}

} // namespace gridpath
