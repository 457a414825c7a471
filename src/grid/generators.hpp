#pragma once

#include "grid/grid.hpp"

#include <optional>
#include <string_view>

namespace gridpath {

enum class MapKind : std::uint8_t { maze, rooms, caves, random, weighted };
inline constexpr std::array<std::string_view, 5> map_kind_names{"maze", "rooms", "caves", "random", "weighted"};

struct Recipe {
    MapKind kind = MapKind::maze;
    int width = 0;
    int height = 0;
    std::uint64_t seed = 1;
    /// The width of a corridor, or the size of a room, a cave's grain or a hill, in cells.
    std::optional<int> scale{};
    /// The share of walls scattered over a caves, random or weighted map.
    std::optional<double> density{};
};

/// The same recipe gives the same grid on every platform.
Grid generate(const Recipe& recipe);

} // namespace gridpath
