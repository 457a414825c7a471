#include "gridpath/map.hpp"

#include "base/strings.hpp"
#include "grid/map_data.hpp"

#include <bit>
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

/// For a whole weight below 2^15, and 0 for a wall. Adding a large number leaves it in the low bits; a cast would be
/// undefined for a wall, and a branch around it would keep the loop from being vectorized.
template <class Value> int whole_part(Value weight) {
    using Bits = std::conditional_t<sizeof(Value) == sizeof(std::uint32_t), std::uint32_t, std::uint64_t>;
    const auto low_bits = static_cast<int>(std::bit_cast<Bits>(weight + 1 / std::numeric_limits<Value>::epsilon()));
    return low_bits & std::numeric_limits<std::int16_t>::max() & -static_cast<int>(is_open(weight));
}

/// Most arrays hold small whole numbers, which loops without branches can survey a row at a time. Empty for any other.
template <class Value> std::optional<WeightSurvey> survey_whole(std::span<const Value> values) {
    using Small = std::int16_t;
    constexpr Small most = std::numeric_limits<Small>::max();
    constexpr std::size_t part_size = 2048;
    Small below_lightest = most;
    Small heaviest = 0;
    double total = 0;
    std::array<Small, part_size> wholes{};
    for (std::span<const Value> rest = values; !rest.empty(); rest = rest.subspan(std::min(rest.size(), part_size))) {
        const std::size_t size = std::min(rest.size(), part_size);
        int misfits = 0;
        int sum = 0;
        for (std::size_t index = 0; index < size; ++index) {
            const Value weight = rest[index];
            const int whole = whole_part(weight);
            misfits |= -static_cast<int>(is_open(weight)) &
                       (-static_cast<int>(static_cast<Value>(whole) != weight) | (whole - 1) >> 31);
            sum += whole;
            wholes[index] = static_cast<Small>(whole);
        }
        if (misfits != 0) {
            return std::nullopt;
        }
        for (std::size_t index = 0; index < size; ++index) {
            below_lightest = std::min(below_lightest, static_cast<Small>((wholes[index] - 1) & most));
            heaviest = std::max(heaviest, wholes[index]);
        }
        total += sum;
    }
    return heaviest == 0 ? WeightSurvey() : WeightSurvey::of_whole_numbers(below_lightest + 1, heaviest, total);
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
