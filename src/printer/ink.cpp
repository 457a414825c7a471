#include "printer/ink.hpp"

#include <array>
#include <span>

namespace gridpath {
namespace {

struct Look {
    Colour colour;
    char symbol;
    std::string_view name;
};

// The strong colours are from the set that Okabe and Ito chose for colour-blind readers.
constexpr std::array<Look, static_cast<std::size_t>(Ink::terrain)> looks{{
    {{255, 255, 255}, ' ', ""},          {{28, 28, 28}, ' ', ""},
    {{238, 238, 238}, '.', ""},          {{58, 58, 58}, '#', "wall"},
    {{188, 188, 188}, ',', "too tight"}, {{175, 215, 255}, ':', "expanded"},
    {{86, 180, 233}, 'o', "frontier"},   {{58, 58, 58}, '|', "thin wall"},
    {{205, 205, 205}, '>', "one way"},   {{205, 205, 205}, 'v', "one way"},
    {{205, 205, 205}, '<', "one way"},   {{205, 205, 205}, '^', "one way"},
    {{200, 170, 240}, '@', "portal"},    {{240, 228, 66}, 'k', "key"},
    {{150, 90, 40}, 'D', "door"},        {{204, 121, 167}, '~', "old route"},
    {{230, 159, 0}, '*', "route"},       {{213, 60, 0}, '!', "in the way"},
    {{213, 60, 0}, '?', "cut off"},      {{135, 95, 175}, '+', "visit"},
    {{135, 95, 175}, 'V', "via"},        {{0, 95, 175}, 'G', "goal"},
    {{0, 158, 115}, 'S', "start"},
}};

/// Step `index` of `count` along a line through `stops`.
Colour blend(std::span<const Colour> stops, int index, int count) {
    const int span = count - 1;
    const int position = index * (static_cast<int>(stops.size()) - 1);
    const Colour from = stops[position / span];
    const Colour to = stops[(position + span - 1) / span];
    const auto mix = [&](int a, int b) { return static_cast<std::uint8_t>(a + (b - a) * (position % span) / span); };
    return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue)};
}

int offset(Ink ink, Ink first) { return static_cast<int>(ink) - static_cast<int>(first); }

} // namespace

Colour colour_of(Ink ink) {
    // Heavy ground gains colour, and stays far lighter than a wall.
    constexpr std::array<Colour, 2> ground{{{226, 238, 200}, {104, 170, 70}}};
    constexpr std::array<Colour, 2> closed_ground{{{168, 214, 222}, {60, 150, 110}}};
    constexpr std::array<Colour, line_inks> lines{
        {{0, 114, 178}, {213, 94, 0}, {0, 158, 115}, {204, 121, 167}, {230, 159, 0}, {86, 180, 233}, {40, 40, 40}}};
    constexpr std::array<Colour, 4> heat{{{255, 250, 190}, {140, 210, 175}, {50, 150, 195}, {95, 105, 205}}};
    if (ink >= Ink::line) {
        return lines.at(offset(ink, Ink::line));
    }
    if (ink >= Ink::heat) {
        return blend(heat, offset(ink, Ink::heat), heat_shades);
    }
    if (ink >= Ink::closed_terrain) {
        return blend(closed_ground, offset(ink, Ink::closed_terrain), terrain_shades);
    }
    return ink >= Ink::terrain ? blend(ground, offset(ink, Ink::terrain), terrain_shades)
                               : looks[static_cast<std::size_t>(ink)].colour;
}

char symbol_of(Ink ink) {
    if (ink >= Ink::heat) {
        return static_cast<char>('0' + offset(ink, Ink::heat) * 10 / heat_shades);
    }
    if (ink >= Ink::closed_terrain) {
        return looks[static_cast<std::size_t>(Ink::closed)].symbol;
    }
    return ink >= Ink::terrain ? static_cast<char>('2' + offset(ink, Ink::terrain))
                               : looks[static_cast<std::size_t>(ink)].symbol;
}

std::string_view name_of(Ink ink) { return ink < Ink::terrain ? looks[static_cast<std::size_t>(ink)].name : ""; }

} // namespace gridpath
