#include "grid/map_data.hpp"

#include "base/strings.hpp"
#include "grid/footprint.hpp"

namespace gridpath {

Point MapData::place(std::string_view name) const {
    std::vector<Point> found;
    for (const NamedPoint& object : objects) {
        if (std::ranges::equal(object.name, name, [](char a, char b) { return lower(a) == lower(b); })) {
            found.push_back(object.point);
        }
    }
    if (found.size() > 1) {
        throw InputError("{} objects are named {}; rename one, or give its X,Y", found.size(), in_quotes(name));
    }
    if (found.empty()) {
        std::vector<std::string> names;
        for (const NamedPoint& object : objects) {
            names.push_back(in_quotes(object.name));
        }
        throw InputError("{} is not a place; give X,Y{}", in_quotes(name),
                         names.empty() ? "" : " or one of the objects " + join_some(names, 40));
    }
    return found.front();
}

Grid MapData::walkable_for(const Footprint& unit) const {
    if (unit.fits_one_cell()) {
        return grid;
    }
    return walkable && unit == options.unit ? *walkable : walkable_cells(grid, unit);
}

} // namespace gridpath
