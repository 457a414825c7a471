#pragma once

#include "gridpath/point.hpp"
#include "parser/tiled/level.hpp"

namespace gridpath::tiled {

/// Where Tiled draws things, brought into a plane in which cell (x, y) is the unit square from (x, y) on.
class Projection {
public:
    /// Throws for an orientation that it does not know, or tiles of no size.
    explicit Projection(const Level& level);

    /// How far a layer's offset moves its tiles, in cells.
    [[nodiscard]] Position shift_of(const Layer& layer) const { return from_screen(layer.offset); }

    /// A single position for a point. A picture on an isometric map takes up only the ground that it stands on.
    [[nodiscard]] Outline outline_of(const Layer& layer, const Object& object) const;

    [[nodiscard]] static Point cell_at(Position position);
    [[nodiscard]] static Outline outline_of(Point cell);

private:
    /// From the pixels that objects are placed in.
    [[nodiscard]] Position to_screen(Position pixels) const;
    [[nodiscard]] Position from_screen(Position screen) const;
    /// From the object's position to the top left of its picture, on the screen and before rotation.
    [[nodiscard]] Position picture_corner(const Object& object) const;

    bool is_isometric_;
    Position tile_size_;
    Position shear_;
};

} // namespace gridpath::tiled
