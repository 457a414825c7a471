#pragma once

#include "grid/frame.hpp"
#include "parser/tiled/level.hpp"

namespace gridpath::tiled {

/// Where Tiled draws things, brought into a plane in which a square cell (x, y) is the unit square from (x, y) on.
/// A hexagon has its centre where that square's would be, pushed by a half if its row or column is.
class Projection {
public:
    /// Throws for an orientation that it does not know, or tiles of no size.
    explicit Projection(const Level& level);

    [[nodiscard]] Hex hex() const { return hex_; }
    /// How the cells of a staggered map are stored. In the plane they are a square grid.
    [[nodiscard]] Hex stagger() const { return stagger_; }

    /// How far a layer's offset moves its tiles, in cells.
    [[nodiscard]] PlanePoint shift_of(const Layer& layer) const { return in_cells(layer.offset); }

    /// A single position for a point. A picture on an isometric map takes up only the ground that it stands on.
    [[nodiscard]] Outline outline_of(const Layer& layer, const Object& object) const;
    /// For a collision shape of the tile that `object` shows.
    [[nodiscard]] Outline shape_in_object(const Layer& layer, const Object& object, const Object& shape) const;
    /// The same for a tile on `cell`. `id` counts within `tileset`, and has the flip bits.
    [[nodiscard]] Outline shape_in_cell(Point cell, const Tileset& tileset, std::uint32_t id,
                                        const Object& shape) const;

    [[nodiscard]] Point cell_at(PlanePoint position) const;
    [[nodiscard]] PlanePoint centre_of(Point cell) const;
    [[nodiscard]] Outline outline_of(Point cell) const;

    [[nodiscard]] static Point rounded_down(PlanePoint position);

private:
    /// From the pixels that objects are placed in.
    [[nodiscard]] PlanePoint to_screen(PlanePoint pixels) const;
    /// For an offset on the screen.
    [[nodiscard]] PlanePoint in_cells(PlanePoint screen) const;
    /// From the object's position to the top left of its picture, on the screen and before rotation.
    [[nodiscard]] PlanePoint picture_corner(const Object& object) const;
    /// `outline` is on the screen, from the object's position and before rotation.
    [[nodiscard]] Outline placed(const Layer& layer, const Object& object, Outline outline) const;

    bool is_isometric_;
    Hex hex_ = Hex::none;
    Hex stagger_ = Hex::none;
    PlanePoint tile_size_;
    /// From one column and row to the next, on the screen.
    PlanePoint pitch_;
    PlanePoint shear_;
    /// Where the screen's origin is in the plane.
    PlanePoint origin_;
    /// About its centre, clockwise.
    Outline cell_{{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}};
};

} // namespace gridpath::tiled
