#pragma once

#include <cstdint>
#include <string_view>

namespace gridpath {

/// What one cell of a drawing shows.
enum class Ink : std::uint8_t {
    paper,
    text,
    floor,
    wall,
    too_tight,
    closed,
    open,
    thin_wall,
    /// The first of four, in the order of Direction.
    one_way,
    portal = one_way + 4,
    key,
    door,
    old_route,
    route,
    blocker,
    cut_off,
    visit,
    via,
    goal,
    start,
    /// The first of `terrain_shades`, from light to heavy ground.
    terrain,
    /// The same, where a search has closed the cell.
    closed_terrain = terrain + 8,
    /// The first of `heat_shades`, from near to far.
    heat = closed_terrain + 8,
    /// The first of `line_inks`, for a chart.
    line = heat + 32,
    end = line + 7,
};

inline constexpr int terrain_shades = static_cast<int>(Ink::closed_terrain) - static_cast<int>(Ink::terrain);
inline constexpr int heat_shades = static_cast<int>(Ink::line) - static_cast<int>(Ink::heat);
inline constexpr int line_inks = static_cast<int>(Ink::end) - static_cast<int>(Ink::line);

/// Is it a one-way cell, a portal, a key or a door?
constexpr bool is_fixture(Ink ink) { return ink >= Ink::one_way && ink <= Ink::door; }

constexpr Ink shade(Ink first, int index) { return static_cast<Ink>(static_cast<int>(first) + index); }

struct Colour {
    std::uint8_t red;
    std::uint8_t green;
    std::uint8_t blue;
};

/// No meaning rests on red against green, and the scales also run from light to dark.
Colour colour_of(Ink ink);
/// In plain text.
char symbol_of(Ink ink);
/// In a legend. Empty for shades.
std::string_view name_of(Ink ink);

} // namespace gridpath
