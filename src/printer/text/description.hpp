#pragma once

#include "grid/footprint.hpp"
#include "grid/map_data.hpp"
#include "grid/topology.hpp"
#include "printer/text/screen.hpp"

namespace gridpath {

/// A map as it was read, and the rules that hold on it: what every report is about.
struct MapContext {
    std::string_view name;
    const MapData& map;
    /// The cells that the unit fits on.
    const Grid& walkable;
    const Frame& frame;
    const Rules& rules;
    Footprint footprint;
};

/// `8 moves, strict corners, costs 10,14`
std::string describe_rules(const MapContext& context);

/// The `rules`, `map` and `read as` lines of a report.
std::string describe(const MapContext& context, const Screen& screen);

/// `a 2 x 2 unit`, `a radius of 0.2 m`
std::string describe(const Footprint& footprint, const MapContext& context);

/// A cost for people: at most five decimals.
std::string short_decimal(double value);
double short_decimal_value(double value);

} // namespace gridpath
