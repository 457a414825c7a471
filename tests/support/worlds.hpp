#pragma once

#include "base/random.hpp"
#include "grid/polyline.hpp"
#include "parser/map_reader.hpp"
#include "support/reference.hpp"

namespace gridpath::test {

using reference::Spot;
using reference::World;

inline Point point_of(Spot spot) { return {spot.first, spot.second}; }
inline Spot spot_of(Point point) { return {point.x, point.y}; }

/// Scattered walls or blocks of them, with at least one open cell. `floor` holds the symbols for open cells.
World random_world(Random& random, int width, int height, std::string_view floor = ".");

/// Copies of `world` under every choice of moves and corners, and several of prices.
std::vector<World> under_every_rule(const World& world);

Spot random_open_spot(Random& random, const World& world);

Grid grid_of(const World& world);
Rules rules_of(const World& world);
std::string describe(const World& world);
std::vector<Spot> cells_of(const Polyline& route);

/// From options such as `legend=costs`.
Layer layer_of(const std::vector<std::string>& options);
/// Reads `bytes` as a map.
MapFile read(std::string_view bytes, const std::vector<std::string>& options = {});
/// The message with which reading fails; empty if it does not.
std::string refusal(std::string_view bytes, const std::vector<std::string>& options = {});
/// `#`, `.`, `S`, `G` and weights in brackets, with `/` after each row.
std::string sketch(const Map& map);

} // namespace gridpath::test
