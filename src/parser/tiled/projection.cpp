#include "parser/tiled/projection.hpp"

#include "base/strings.hpp"

#include <algorithm>
#include <cmath>

namespace gridpath::tiled {
namespace {

/// From the object's position, before rotation.
Outline own_outline(const Object& object) {
    if (object.shape == Shape::polygon || object.shape == Shape::polyline) {
        return object.points.empty() ? Outline(1) : object.points;
    }
    if (object.shape == Shape::point || (object.size.x == 0 && object.size.y == 0)) {
        return Outline(1);
    }
    if (object.shape == Shape::ellipse) {
        return ellipse(object.size);
    }
    return object.shape == Shape::capsule ? capsule(object.size) : rectangle(object.size);
}

/// In the pixels of a picture of `size`, flipped as `id` says.
Outline outline_in_picture(const Object& shape, PlanePoint size, std::uint32_t id) {
    Outline outline = own_outline(shape);
    const PlanePoint turned = (id & flipped_diagonally) != 0 ? PlanePoint{size.y, size.x} : size;
    for (PlanePoint& point : outline) {
        point = shape.position + rotated(point, shape.rotation.value_or(0));
        if ((id & flipped_diagonally) != 0) {
            std::swap(point.x, point.y);
        }
        point.x = (id & flipped_across) != 0 ? turned.x - point.x : point.x;
        point.y = (id & flipped_down) != 0 ? turned.y - point.y : point.y;
    }
    return outline;
}

Hex pushing_of(const Level& level) {
    if (level.staggers_columns) {
        return level.staggers_even ? Hex::even_q : Hex::odd_q;
    }
    return level.staggers_even ? Hex::even_r : Hex::odd_r;
}

} // namespace

Projection::Projection(const Level& level)
    : is_isometric_(level.orientation == "isometric"), tile_size_(level.tile_size), pitch_(level.tile_size) {
    if (!is_among(level.orientation, "orthogonal isometric oblique staggered hexagonal")) {
        throw InputError("the orientation {} is unknown", in_quotes(level.orientation));
    }
    if (tile_size_.x < 1 || tile_size_.y < 1) {
        throw InputError("a Tiled map needs a tilewidth and a tileheight");
    }
    if (level.orientation == "staggered") {
        stagger_ = pushing_of(level);
        const Point push = in_halves(stagger_, {});
        origin_ = {-0.5 * (1 + push.x + push.y), 0.5 * (1 + push.x - push.y)};
    } else if (level.orientation == "hexagonal") {
        hex_ = pushing_of(level);
        const auto axis = level.staggers_columns ? &PlanePoint::x : &PlanePoint::y;
        const double side = std::clamp(level.hex_side, 0.0, tile_size_.*axis);
        pitch_.*axis = (tile_size_.*axis + side) / 2;
        const double tip = tile_size_.*axis / 2 / pitch_.*axis;
        const double shoulder = 1 - tip;
        origin_.*axis = 0.5 - tip;
        cell_ = {{0, -tip}, {0.5, -shoulder}, {0.5, shoulder}, {0, tip}, {-0.5, shoulder}, {-0.5, -shoulder}};
        if (level.staggers_columns) {
            std::ranges::transform(cell_, cell_.begin(), [](PlanePoint corner) { return rotated(corner, 90); });
        }
    }
    if (level.orientation == "oblique") {
        shear_ = {level.skew.x / tile_size_.y, level.skew.y / tile_size_.x};
    }
    if (std::abs(shear_.x * shear_.y - 1) < 1e-9) {
        throw InputError("this skew flattens the map into a line");
    }
}

PlanePoint Projection::to_screen(PlanePoint pixels) const {
    if (is_isometric_) { // both axes are measured in tile heights
        return {(pixels.x - pixels.y) / tile_size_.y * tile_size_.x / 2, (pixels.x + pixels.y) / 2};
    }
    return {pixels.x + shear_.x * pixels.y, pixels.y + shear_.y * pixels.x};
}

PlanePoint Projection::in_cells(PlanePoint screen) const {
    if (is_isometric_ || stagger_ != Hex::none) {
        const PlanePoint tiles{screen.x / tile_size_.x, screen.y / tile_size_.y};
        return {tiles.y + tiles.x, tiles.y - tiles.x};
    }
    const double determinant = 1 - shear_.x * shear_.y;
    return {(screen.x - shear_.x * screen.y) / determinant / pitch_.x,
            (screen.y - shear_.y * screen.x) / determinant / pitch_.y};
}

PlanePoint Projection::picture_corner(const Object& object) const {
    std::string_view anchor = is_isometric_ ? "bottom" : "bottomleft";
    PlanePoint offset;
    if (const Tileset* tileset = object.tileset.get()) {
        if (!tileset->object_alignment.empty() && tileset->object_alignment != "unspecified") {
            anchor = tileset->object_alignment;
        }
        // The tileset's offset is scaled with the picture.
        if (const PlanePoint size = tileset->size_of((object.tile & id_without_flips) - object.first_id);
            size.x * size.y > 0) {
            offset = {tileset->tile_offset.x * object.size.x / size.x, tileset->tile_offset.y * object.size.y / size.y};
        }
    }
    const auto share = [&](std::string_view first, std::string_view last) {
        return contains(anchor, first) ? 0 : contains(anchor, last) ? 1 : 0.5;
    };
    return offset - PlanePoint{object.size.x * share("left", "right"), object.size.y * share("top", "bottom")};
}

Outline Projection::outline_of(const Layer& layer, const Object& object) const {
    Outline outline = own_outline(object);
    if (object.tile != 0) {
        if (is_isometric_ || stagger_ != Hex::none) {
            const double width = object.size.x;
            const double depth = std::min(width * tile_size_.y / tile_size_.x, object.size.y);
            const double bottom = object.size.y;
            outline = {
                {width / 2, bottom - depth}, {width, bottom - depth / 2}, {width / 2, bottom}, {0, bottom - depth / 2}};
        }
        const PlanePoint corner = picture_corner(object);
        std::ranges::transform(outline, outline.begin(), [&](PlanePoint point) { return point + corner; });
    } else if (object.shape != Shape::text) {
        std::ranges::transform(outline, outline.begin(), [&](PlanePoint point) { return to_screen(point); });
    }
    return placed(layer, object, std::move(outline));
}

Outline Projection::placed(const Layer& layer, const Object& object, Outline outline) const {
    const PlanePoint position = to_screen(object.position) + layer.offset;
    for (PlanePoint& point : outline) {
        point = origin_ + in_cells(position + rotated(point, object.rotation.value_or(0)));
    }
    return outline;
}

Outline Projection::shape_in_object(const Layer& layer, const Object& object, const Object& shape) const {
    const PlanePoint size = object.tileset->size_of((object.tile & id_without_flips) - object.first_id);
    Outline outline = outline_in_picture(shape, size, object.tile);
    for (PlanePoint& point : outline) {
        point = picture_corner(object) + PlanePoint{point.x * object.size.x / std::max(size.x, 1.0),
                                                    point.y * object.size.y / std::max(size.y, 1.0)};
    }
    return placed(layer, object, std::move(outline));
}

// A tile's picture is drawn with its bottom left at that of the cell's box.
Outline Projection::shape_in_cell(Point cell, const Tileset& tileset, std::uint32_t id, const Object& shape) const {
    const PlanePoint size = tileset.size_of(id & id_without_flips);
    // On hexagons two of the bits are turns by 60 and 120 degrees.
    constexpr std::uint32_t turned_by_a_third = 0x1000'0000;
    const double turn = ((id & flipped_diagonally) != 0 ? 60 : 0) + ((id & turned_by_a_third) != 0 ? 120 : 0);
    const std::uint32_t flips = hex_ == Hex::none ? id : id & ~flipped_diagonally;
    const double height = (flips & flipped_diagonally) != 0 ? size.x : size.y;
    const PlanePoint corner = tileset.tile_offset + PlanePoint{-tile_size_.x / 2, tile_size_.y / 2 - height};
    Outline outline = outline_in_picture(shape, size, flips);
    for (PlanePoint& point : outline) {
        point = hex_ == Hex::none ? point : size * 0.5 + rotated(point - size * 0.5, turn);
        point = centre_of(cell) + in_cells(corner + point);
    }
    return outline;
}

Point Projection::rounded_down(PlanePoint position) {
    const auto index = [](double cells) { return static_cast<int>(std::clamp(std::floor(cells + 1e-9), -5e8, 5e8)); };
    return {index(position.x), index(position.y)};
}

Point Projection::cell_at(PlanePoint position) const {
    const Point square = rounded_down(position);
    if (hex_ != Hex::none) {
        for (const Direction step : all_directions) {
            if (is_inside(position, outline_of(square + offset_of(step)))) {
                return square + offset_of(step);
            }
        }
    }
    return square;
}

PlanePoint Projection::centre_of(Point cell) const {
    const Point halves = in_halves(hex_, cell);
    return {0.5 * halves.x + 0.5, 0.5 * halves.y + 0.5};
}

Outline Projection::outline_of(Point cell) const {
    Outline outline = cell_;
    for (PlanePoint& corner : outline) {
        corner = corner + centre_of(cell);
    }
    return outline;
}

} // namespace gridpath::tiled
