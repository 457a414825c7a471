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

template <class Value> bool is_open(Value weight) { return weight < std::numeric_limits<Value>::infinity(); }

/// 0 for a wall, and for what is out of range.
template <class Value> int whole_part(Value weight) {
    const bool is_in_range = (weight > 0) & (weight <= static_cast<Value>(max_weight));
    return static_cast<int>(is_in_range ? weight : 0);
}

/// Most arrays hold whole numbers, which a loop without branches can survey. Empty for any other.
template <class Value> std::optional<WeightSurvey> survey_whole(std::span<const Value> values) {
    int below_lightest = std::numeric_limits<int>::max();
    int heaviest = 0;
    std::int64_t total = 0;
    int misfits = 0;
    for (const Value weight : values) {
        const int whole = whole_part(weight);
        misfits |= static_cast<int>(is_open(weight)) &
                   (static_cast<int>(static_cast<Value>(whole) != weight) | static_cast<int>(whole == 0));
        below_lightest = std::min(below_lightest, (whole - 1) & std::numeric_limits<int>::max());
        heaviest = std::max(heaviest, whole);
        total += whole;
    }
    if (misfits != 0 || heaviest == 0) {
        return std::nullopt;
    }
    return WeightSurvey::of_whole_numbers(below_lightest + 1, heaviest, static_cast<double>(total));
}

template <class Value> WeightSurvey survey_each(const Layout& layout, std::span<const Value> values) {
    WeightSurvey survey;
    std::size_t index = 0;
    try {
        for (; index < values.size(); ++index) {
            if (is_open(values[index])) {
                survey.add(values[index], 1);
            }
        }
    } catch (const Error& error) {
        throw InputError("row {}, column {}: {}; a wall is infinity or NaN", index / layout.width(),
                         index % layout.width(), error.what());
    }
    return survey;
}

template <class Value> Map map_of_weights(const Layout& layout, std::span<const Value> values) {
    BigVector<std::uint8_t> flags = flags_for(layout, values, [](Value weight) { return is_open(weight); });
    const std::optional<WeightSurvey> whole = survey_whole(values);
    Weights weights(whole ? *whole : survey_each(layout, values));
    const auto at = [cells = values.data(), width = static_cast<std::size_t>(layout.width())](Point point) {
        return cells[point.y * width + point.x];
    };
    if (!weights.is_uniform() && whole) {
        weights.fill(layout, [at](Point point) { return whole_part(at(point)); });
    } else if (!weights.is_uniform()) {
        weights.fill(layout, [&](Point point) { return is_open(at(point)) ? weights.scaled(at(point)) : Weight{}; });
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
