#pragma once

#include "grid/clearance.hpp"
#include "grid/frame.hpp"
#include "grid/grid.hpp"
#include "grid/polyline.hpp"

#include <set>
#include <string>
#include <vector>

namespace gridpath {

/// How a file was understood, for showing to the user.
struct Reading {
    struct Symbol {
        std::string text;
        std::string meaning;
        std::size_t cells = 0;
    };

    std::string format;
    std::string legend;
    std::vector<Symbol> symbols;
    std::vector<std::string> notes;
    /// The value of `--input-format` that states what was detected.
    std::string_view input_format;
    /// The reading options that had a say, by name. One that no reader lists here is reported as unused.
    std::set<std::string, std::less<>> options_used;
    /// The same for the symbols of `--cell`.
    std::set<std::string, std::less<>> cells_used;
};

struct NamedPoint {
    std::string name;
    Point point;
};

/// A Grid with all else that its file says about it.
struct MapData {
    Grid grid;
    std::vector<Point> starts{};
    std::vector<Point> goals{};
    std::vector<NamedPoint> objects{};
    /// What the user calls the top-left cell.
    Point origin{};
    std::optional<World> world{};
    Reading reading{};
    /// How the editor stores a map that is a square grid drawn in zigzag rows or columns.
    Hex stagger = Hex::none;
    /// The rest comes from settings, such as those on the map's own line.
    std::vector<Point> via{};
    std::vector<Point> visits{};
    Direction heading = nowhere;
    bool nearest = false;
    /// In cells. The grid's weights have it already.
    Clearance clearance{};
    Options options{};
    /// The cells that the unit of `options` fits on, if they have been worked out.
    std::optional<Grid> walkable{};

    /// Throws unless exactly one object has this name, in any letter case.
    [[nodiscard]] Point place(std::string_view name) const;
    [[nodiscard]] Frame frame(Coords coords) const { return {coords, origin, world, stagger}; }
    /// The length of a route that has its path, on a ROS map.
    [[nodiscard]] std::optional<double> metres_of(const Route& route) const {
        return world && route.exists() ? std::optional(Polyline(route).length() * world->resolution) : std::nullopt;
    }
    [[nodiscard]] Grid walkable_for(const Footprint& unit) const;
};

} // namespace gridpath
