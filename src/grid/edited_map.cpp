#include "grid/edited_map.hpp"

#include "grid/footprint.hpp"

#include <cmath>

namespace gridpath {

EditedMap EditedMap::with(Grid grid) const {
    MapData data = data_;
    data.grid = std::move(grid);
    data.walkable.reset();
    EditedMap copy(std::move(data), unit_);
    copy.is_shared_ = false;
    return copy;
}

MapData EditedMap::share() {
    is_shared_ = true;
    return data_;
}

std::vector<Point> EditedMap::set_open(Point point, bool is_open) {
    if (grid().is_open(point) == is_open) {
        return {};
    }
    data_.grid.set_open(point, is_open);
    if (unit_.fits_one_cell()) {
        return {point};
    }
    // The cells within reach may change, and what they depend on is within reach of them.
    const int reach = std::max(unit_.size, static_cast<int>(std::ceil(unit_.radius)) + 1);
    const Point corner{std::max(point.x - 2 * reach, 0), std::max(point.y - 2 * reach, 0)};
    const Layout window(std::min(point.x + 2 * reach + 1, grid().width()) - corner.x,
                        std::min(point.y + 2 * reach + 1, grid().height()) - corner.y);
    BigVector<std::uint8_t> flags(window.array_size());
    window.for_each_point(
        [&](Point inner) { flags[window.cell(inner)] = grid().open_flags()[grid().cell(corner + inner)]; });
    const Grid fits = walkable_cells(Grid(window, std::move(flags)), unit_);
    std::vector<Point> changed;
    window.for_each_point([&](Point inner) {
        const Point outer = corner + inner;
        const bool is_near = std::abs(outer.x - point.x) <= reach && std::abs(outer.y - point.y) <= reach;
        if (is_near && fits.is_open(inner) != walkable_.is_open(outer)) {
            walkable_.set_open(outer, fits.is_open(inner));
            changed.push_back(outer);
        }
    });
    return changed;
}

bool EditedMap::try_set_weight(Point point, double weight) {
    if (!grid().weights().can_hold(weight)) {
        return false;
    }
    data_.grid.set_weight(point, grid().weights().scaled(weight));
    return true;
}

EditedMap EditedMap::reweighed(Point point, double weight) const {
    const Weights& old = grid().weights();
    const auto weight_at = [&](Point place) {
        return place == point ? weight : old.unscaled(old.of(grid().cell(place)));
    };
    WeightSurvey survey;
    grid().for_each_point([&](Point place) {
        if (weight_at(place) != 0 || place == point) {
            survey.add(weight_at(place), 1);
        }
    });
    // Weights that keep rising would otherwise start this afresh each time.
    survey.add(std::min(2 * std::ceil(std::max(weight, old.unscaled(old.heaviest()))), max_weight), 0);
    Weights weights(survey);
    weights.fill(grid(), [&](Point place) { return weights.scaled(weight_at(place)); });
    return with(grid().reweighed(std::move(weights)));
}

} // namespace gridpath
