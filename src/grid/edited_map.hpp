#pragma once

#include "grid/map_data.hpp"

namespace gridpath {

/// A map that may be changed a cell at a time, with the cells that one unit fits on kept in step.
class EditedMap {
public:
    EditedMap(MapData data, const Footprint& unit)
        : data_(std::move(data)), unit_(unit), walkable_(data_.walkable_for(unit)) {}

    [[nodiscard]] const Grid& grid() const { return data_.grid; }
    [[nodiscard]] const Grid& walkable() const { return walkable_; }

    /// May someone else hold its cells? Then it must not be edited.
    [[nodiscard]] bool is_shared() const { return is_shared_; }
    [[nodiscard]] EditedMap detached() const { return with(grid().detached()); }
    MapData share();

    /// Returns the cells that the unit now fits on and did not before, or the other way round.
    std::vector<Point> set_open(Point point, bool is_open);
    /// False, with nothing changed, if the weight lies outside the present range or needs a finer scale.
    bool try_set_weight(Point point, double weight);
    /// A detached copy with that weight, and room for others like it.
    [[nodiscard]] EditedMap reweighed(Point point, double weight) const;

private:
    [[nodiscard]] EditedMap with(Grid grid) const;

    MapData data_;
    Footprint unit_;
    Grid walkable_;
    bool is_shared_ = true;
};

} // namespace gridpath
