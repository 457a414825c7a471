#include "gridpath/map.hpp"

#include "base/strings.hpp"
#include "grid/map_data.hpp"

#include <cmath>

namespace gridpath {
namespace {

/// `is_open(value)` says which cells of the span are no walls.
template <class Value, class IsOpen>
BigVector<std::uint8_t> flags_for(const Layout& layout, std::span<const Value> cells, IsOpen is_open) {
    if (cells.size() != layout.area()) {
        throw InputError("a map of {} x {} has {} cells, but {} were given", layout.width(), layout.height(),
                         layout.area(), cells.size());
    }
    BigVector<std::uint8_t> flags(layout.array_size());
    for (int y = 0; y < layout.height(); ++y) {
        std::ranges::transform(cells.subspan(static_cast<std::size_t>(y) * layout.width(), layout.width()),
                               &flags[layout.cell({0, y})], is_open);
    }
    return flags;
}

template <class Value> Map map_of_walls(const Layout& layout, std::span<const Value> walls) {
    return Map({Grid(layout, flags_for(layout, walls, [](Value wall) { return wall == Value{}; }))});
}

template <class Value> Map map_of_weights(const Layout& layout, std::span<const Value> values) {
    const auto is_open = [](Value weight) { return weight < std::numeric_limits<Value>::infinity(); };
    BigVector<std::uint8_t> flags = flags_for(layout, values, is_open);
    WeightSurvey survey;
    for (const Value weight : values) {
        if (is_open(weight)) {
            survey.add(weight, 1);
        }
    }
    Weights weights(survey);
    if (!weights.is_uniform()) {
        weights.fill(layout, [&](Point point) {
            const Value weight = values[static_cast<std::size_t>(point.y) * layout.width() + point.x];
            return is_open(weight) ? weights.scaled(weight) : Weight{};
        });
    }
    return Map({Grid(layout, std::move(flags), std::move(weights))});
}

} // namespace

Map::Map(MapData data) : data_(std::make_shared<const MapData>(std::move(data))) {}

Map Map::from_walls(int width, int height, std::span<const std::uint8_t> walls) {
    return map_of_walls({width, height}, walls);
}
Map Map::from_walls(int width, int height, std::span<const bool> walls) { return map_of_walls({width, height}, walls); }
Map Map::from_weights(int width, int height, std::span<const double> weights) {
    return map_of_weights({width, height}, weights);
}
Map Map::from_weights(int width, int height, std::span<const float> weights) {
    return map_of_weights({width, height}, weights);
}

int Map::width() const { return data_->grid.width(); }
int Map::height() const { return data_->grid.height(); }
bool Map::is_wall(Point point) const { return !data_->grid.contains(point) || !data_->grid.is_open(point); }
double Map::weight(Point point) const { return is_wall(point) ? HUGE_VAL : data_->grid.weight(point); }
Point Map::origin() const { return data_->origin; }
const Options& Map::options() const { return data_->options; }
const std::vector<std::string>& Map::notes() const { return data_->reading.notes; }

Query Map::query() const {
    if (data_->starts.size() != 1 || (data_->goals.empty() && data_->visits.empty())) {
        throw InputError("a query needs one start and a goal, and the map has {} and {}", data_->starts.size(),
                         data_->goals.size());
    }
    return {.start = data_->starts.front(),
            .goals = data_->goals,
            .via = data_->via,
            .nearest = data_->nearest,
            .visits = data_->visits,
            .heading = data_->heading};
}

Point Map::place(std::string_view name) const { return data_->place(name); }

} // namespace gridpath
