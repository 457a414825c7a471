#pragma once

#include "base/random.hpp"
#include "grid/polyline.hpp"
#include "gridpath/gridpath.hpp"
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
Map map_of(const World& world);
/// For one algorithm, on one thread.
Options options_of(const World& world, AlgorithmId algorithm);
std::string describe(const World& world);
std::vector<Spot> spots_of(std::span<const Point> points);

/// What is wrong with a route of every cell, given the least cost and how many times that it may cost; empty if
/// nothing.
std::string flaw(const World& world, const Query& query, const Route& result, std::optional<double> least,
                 double factor = 1);
std::optional<double> least_cost(const std::map<Spot, double>& costs, std::span<const Point> goals);
bool same_cost(double one, double other);

constexpr int trials(int count) { return GRIDPATH_SANITIZED ? count / 4 + 1 : count; }

/// From options such as `legend=costs`.
Layer layer_of(const std::vector<std::string>& options);
/// Reads `bytes` as a map.
MapFile read(std::string_view bytes, const std::vector<std::string>& options = {});
/// The message with which reading fails; empty if it does not.
std::string refusal(std::string_view bytes, const std::vector<std::string>& options = {});
/// `#`, `.`, `S`, `G` and weights in brackets, with `/` after each row.
std::string sketch(const MapData& map);

} // namespace gridpath::test
