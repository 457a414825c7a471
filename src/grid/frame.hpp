#pragma once

#include "grid/hexagons.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace gridpath {

enum class Coords : std::uint8_t { xy, rc, world };
inline constexpr std::array<std::string_view, 3> coords_names{"xy", "rc", "world"};

/// Two coordinates as the user writes them.
using Coordinates = std::array<double, 2>;

/// Where a robot's map lies in the world, in metres.
struct World {
    double resolution = 1;
    double left = 0;
    double bottom = 0;
    int rows = 0;

    /// Both count cells from the map's top-left corner.
    [[nodiscard]] double x_at(double column) const;
    [[nodiscard]] double y_at(double row) const;
};

/// A staggered map is a square grid turned by an eighth, and stored in rows or columns that are pushed as `stagger`
/// says. These convert between the two, and leave any other map's cells as they are.
Point from_staggered(Hex stagger, Point stored);
Point to_staggered(Hex stagger, Point square);

/// Converts between Points and the user's coordinates.
class Frame {
public:
    Frame() = default;
    /// `origin` is what the user calls the top-left cell. Throws for Coords::world without a `world`.
    Frame(Coords coords, Point origin, const std::optional<World>& world, Hex stagger = Hex::none);

    [[nodiscard]] Coords coords() const { return coords_; }

    /// The same map in other coordinates, which must not be Coords::world.
    [[nodiscard]] Frame with(Coords coords) const;
    /// The same for Points that are twice their coordinates, and so can be the corners of cells.
    [[nodiscard]] Frame halved() const;

    /// Throws if cell coordinates are not whole. The result may lie outside the map.
    [[nodiscard]] Point point(Coordinates given) const { return is_halved_ ? halves(given) : cell(given); }
    /// The other way. In metres they are the cell's centre.
    [[nodiscard]] Coordinates coordinates(Point point) const;
    /// Appends the two coordinates with a `separator` of one or two characters. In metres they are the cell's centre.
    void append(std::string& out, Point point, std::string_view separator) const;
    /// `(x, y)`
    [[nodiscard]] std::string text(Point point) const;

private:
    [[nodiscard]] Point halves(Coordinates given) const;
    [[nodiscard]] Point cell(Coordinates given) const;

    Coords coords_ = Coords::xy;
    Point origin_;
    World world_;
    Hex stagger_ = Hex::none;
    bool is_halved_ = false;
};

} // namespace gridpath
