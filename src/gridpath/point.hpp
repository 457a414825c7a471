#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string_view>

namespace gridpath {

/// A place on a map: x to the right and y down, from 0 at the top left.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(Point, Point) = default; // NOLINT(modernize-use-nullptr): a false alarm
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, int times) { return {a.x * times, a.y * times}; }
};

/// A place in the plane, where the centre of a cell has the cell's coordinates, and its corners lie 0.5 off.
struct Position {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Position, Position) = default;
};

/// The two ends of a route.
struct Ends {
    Point start;
    Point goal;
};

constexpr int sign(int value) { return static_cast<int>(value > 0) - static_cast<int>(value < 0); }
constexpr Point sign(Point offset) { return {sign(offset.x), sign(offset.y)}; }

constexpr std::int64_t squared_length(Point offset) {
    return std::int64_t{offset.x} * offset.x + std::int64_t{offset.y} * offset.y;
}

/// Above 0 if `other` points to the right of `one`.
constexpr std::int64_t cross(Point one, Point other) {
    return std::int64_t{one.x} * other.y - std::int64_t{one.y} * other.x;
}

/// The straight directions clockwise, then the diagonal that follows each of them.
enum Direction : std::uint8_t { east, south, west, north, south_east, south_west, north_west, north_east, nowhere };

inline constexpr std::array<std::string_view, 8> direction_names{
    "east", "south", "west", "north", "south-east", "south-west", "north-west", "north-east"};
inline constexpr std::array straight_directions{east, south, west, north};
inline constexpr std::array all_directions{east, south, west, north, south_east, south_west, north_west, north_east};

constexpr Point offset_of(Direction direction) {
    constexpr std::array<Point, 9> offsets{
        {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}, {0, 0}}};
    return offsets[direction];
}

/// The direction with the same signs as `offset`.
constexpr Direction direction_of(Point offset) {
    constexpr std::array by_signs{north_west, north, north_east, west, nowhere, east, south_west, south, south_east};
    return by_signs[3 * sign(offset.y) + sign(offset.x) + 4];
}

constexpr bool is_diagonal(Direction direction) { return direction >= south_east; }
constexpr Direction opposite(Direction direction) { return static_cast<Direction>(direction ^ 2); }

/// The straight direction a quarter turn from the straight `heading`.
constexpr Direction right_of(Direction heading) { return static_cast<Direction>((heading + 1) & 3); }
constexpr Direction left_of(Direction heading) { return static_cast<Direction>((heading + 3) & 3); }

/// One bit for each Direction.
using DirectionSet = std::uint8_t;

constexpr DirectionSet only(Direction direction) { return static_cast<DirectionSet>(1U << direction); }

} // namespace gridpath
