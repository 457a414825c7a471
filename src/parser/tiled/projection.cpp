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

} // namespace

Projection::Projection(const Level& level)
    : is_isometric_(level.orientation == "isometric"), tile_size_(level.tile_size) {
    if (!is_among(level.orientation, "orthogonal isometric oblique")) {
        throw InputError(
            "the cells of a {} map have other neighbours; only orthogonal, isometric and oblique maps are supported",
            in_quotes(level.orientation));
    }
    if (tile_size_.x < 1 || tile_size_.y < 1) {
        throw InputError("a Tiled map needs a tilewidth and a tileheight");
    }
    if (level.orientation == "oblique") {
        shear_ = {level.skew.x / tile_size_.y, level.skew.y / tile_size_.x};
    }
    if (std::abs(shear_.x * shear_.y - 1) < 1e-9) {
        throw InputError("this skew flattens the map into a line");
    }
}

Position Projection::to_screen(Position pixels) const {
    if (is_isometric_) { // both axes are measured in tile heights
        return {(pixels.x - pixels.y) / tile_size_.y * tile_size_.x / 2, (pixels.x + pixels.y) / 2};
    }
    return {pixels.x + shear_.x * pixels.y, pixels.y + shear_.y * pixels.x};
}

Position Projection::from_screen(Position screen) const {
    if (is_isometric_) {
        const Position tiles{screen.x / tile_size_.x, screen.y / tile_size_.y};
        return {tiles.y + tiles.x, tiles.y - tiles.x};
    }
    const double determinant = 1 - shear_.x * shear_.y;
    return {(screen.x - shear_.x * screen.y) / determinant / tile_size_.x,
            (screen.y - shear_.y * screen.x) / determinant / tile_size_.y};
}

Position Projection::picture_corner(const Object& object) const {
    std::string_view anchor = is_isometric_ ? "bottom" : "bottomleft";
    Position offset;
    if (const Tileset* tileset = object.tileset.get()) {
        if (!tileset->object_alignment.empty() && tileset->object_alignment != "unspecified") {
            anchor = tileset->object_alignment;
        }
        // The tileset's offset is scaled with the picture.
        if (const Position size = tileset->size_of((object.tile & id_without_flips) - object.first_id);
            size.x * size.y > 0) {
            offset = {tileset->tile_offset.x * object.size.x / size.x, tileset->tile_offset.y * object.size.y / size.y};
        }
    }
    const auto share = [&](std::string_view first, std::string_view last) {
        return contains(anchor, first) ? 0 : contains(anchor, last) ? 1 : 0.5;
    };
    return offset - Position{object.size.x * share("left", "right"), object.size.y * share("top", "bottom")};
}

Outline Projection::outline_of(const Layer& layer, const Object& object) const {
    Outline outline = own_outline(object);
    if (object.tile != 0) {
        if (is_isometric_) {
            const double width = object.size.x;
            const double depth = std::min(width * tile_size_.y / tile_size_.x, object.size.y);
            const double bottom = object.size.y;
            outline = {
                {width / 2, bottom - depth}, {width, bottom - depth / 2}, {width / 2, bottom}, {0, bottom - depth / 2}};
        }
        const Position corner = picture_corner(object);
        std::ranges::transform(outline, outline.begin(), [&](Position point) { return point + corner; });
    } else if (object.shape != Shape::text) {
        std::ranges::transform(outline, outline.begin(), [&](Position point) { return to_screen(point); });
    }
    const Position origin = to_screen(object.position) + layer.offset;
    for (Position& point : outline) {
        point = from_screen(origin + rotated(point, object.rotation.value_or(0)));
    }
    return outline;
}

Point Projection::cell_at(Position position) {
    const auto index = [](double cells) { return static_cast<int>(std::clamp(std::floor(cells + 1e-9), -5e8, 5e8)); };
    return {index(position.x), index(position.y)};
}

Outline Projection::outline_of(Point cell) {
    Outline square = rectangle({1, 1});
    for (Position& corner : square) {
        corner = corner + Position{static_cast<double>(cell.x), static_cast<double>(cell.y)};
    }
    return square;
}

} // namespace gridpath::tiled
