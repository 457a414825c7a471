#include "python/conversions.hpp"

#include "base/strings.hpp"

namespace gridpath::python {
namespace {

template <class Value> using Rows = py::array_t<Value, py::array::c_style | py::array::forcecast>;

std::string shown(py::handle value) { return in_quotes(std::string(py::repr(value))); }

/// Of two dimensions, and of a type that holds real numbers.
py::array table_of(py::handle given, std::string_view name) {
    if (py::hasattr(given, "mask") && py::hasattr(given, "filled")) {
        throw InputError("{} is a masked array; say what its masked cells are with .filled()", name);
    }
    py::array array = py::array::ensure(given);
    if (!array || !is_one_of(array.dtype().kind(), "biuf")) {
        throw InputError("{} must be a rectangular array of real numbers, not {}", name,
                         array ? "one of dtype " + std::string(py::str(array.dtype())) : shown(given));
    }
    if (array.ndim() != 2) {
        throw InputError("{} must have two dimensions, but its shape is {}", name,
                         std::string(py::str(array.attr("shape"))));
    }
    return array;
}

template <class Value> Map map_of(const py::array& array, Map (*make)(int, int, std::span<const Value>)) {
    require_allowed_size(array.shape(1), array.shape(0));
    const Rows<Value> rows(array);
    return make(static_cast<int>(array.shape(1)), static_cast<int>(array.shape(0)),
                {rows.data(), static_cast<std::size_t>(rows.size())});
}

bool is_text(py::handle value) { return py::isinstance<py::str>(value); }
bool is_list(py::handle value) { return py::isinstance<py::sequence>(value) && !is_text(value); }
bool is_pair_of_numbers(py::handle value) {
    return is_list(value) && py::len(value) == 2 && !is_list(value[py::int_(0)]) && !is_text(value[py::int_(0)]);
}

/// `(10, 14)` becomes `10,14`.
std::string word_of(py::handle value) {
    if (!is_list(value)) {
        return py::str(value);
    }
    std::vector<std::string> parts;
    for (const py::handle part : value) {
        parts.push_back(py::str(part));
    }
    return join(parts, ",");
}

std::vector<std::string> words_of(const Setting& setting, py::handle value) {
    std::vector<std::string> words;
    if (py::isinstance<py::dict>(value)) {
        for (const auto& [symbol, meaning] : value.cast<py::dict>()) {
            words.push_back(word_of(symbol) + "=" + word_of(meaning));
        }
    } else if (setting.repeatable && is_list(value) && !is_pair_of_numbers(value)) {
        for (const py::handle item : value) {
            words.push_back(word_of(item));
        }
    } else {
        words.push_back(word_of(value));
    }
    return words;
}

Point point_within(Coordinates given, const LoadedMap& loaded, std::string_view role) {
    const bool is_finite = std::isfinite(given[0]) && std::isfinite(given[1]);
    const Point point = is_finite ? loaded.frame().point(given) : Point{-1, -1};
    if (const Grid& grid = loaded.data().grid; !grid.contains(point)) {
        throw InputError(
            "{} ({}, {}) is outside the map, which runs from {} to {}{}", role, given[0], given[1],
            loaded.frame().text({}), loaded.frame().text({grid.width() - 1, grid.height() - 1}),
            loaded.frame().coords() == Coords::xy ? R"(; places are (x, y), or (row, column) with coords="rc")" : "");
    }
    return point;
}

} // namespace

Map map_of_walls(py::handle walls) { return map_of<bool>(table_of(walls, "walls"), Map::from_walls); }

Map map_of_weights(py::handle weights) {
    const py::array array = table_of(weights, "weights");
    // A float holds every whole number up to the heaviest weight.
    const bool needs_doubles = array.dtype().kind() == 'f' && array.itemsize() > 4;
    return needs_doubles ? map_of<double>(array, Map::from_weights) : map_of<float>(array, Map::from_weights);
}

Layer layer_of(const py::dict& options, bool may_read) {
    Layer layer;
    for (const auto& [key, value] : options) {
        const std::string name = py::str(key);
        const Setting* setting = name.size() > 1 ? find_setting(name) : nullptr;
        if (setting == nullptr) {
            throw InputError("there is no option {}", in_quotes(name));
        }
        if (setting->group == SettingGroup::reading && !may_read) {
            throw InputError("{} says how a file is read; give it to load()", name);
        }
        for (std::string& word : value.is_none() ? std::vector<std::string>() : words_of(*setting, value)) {
            layer.push_back({setting, std::move(word)});
        }
    }
    return layer;
}

Point point_of(py::handle place, const LoadedMap& loaded, std::string_view role) {
    if (is_text(place)) {
        return loaded.data().place(place.cast<std::string>());
    }
    Coordinates given{};
    const bool is_pair = PySequence_Check(place.ptr()) != 0 && PySequence_Size(place.ptr()) == 2;
    for (std::size_t axis = 0; is_pair && axis < given.size() && PyErr_Occurred() == nullptr; ++axis) {
        given[axis] = PyFloat_AsDouble(py::object(py::reinterpret_borrow<py::sequence>(place)[axis]).ptr());
    }
    if (!is_pair || PyErr_Occurred() != nullptr) {
        PyErr_Clear();
        throw InputError("{} must be two numbers or an object's name, not {}", role, shown(place));
    }
    return point_within(given, loaded, role);
}

std::vector<Point> points_of(py::handle places, const LoadedMap& loaded, std::string_view role) {
    if (!is_list(places) || is_pair_of_numbers(places)) {
        return {point_of(places, loaded, role)};
    }
    std::vector<Point> points;
    for (const py::handle place : places) {
        points.push_back(point_of(place, loaded, role));
    }
    return points;
}

std::vector<Ends> ends_of(py::handle queries, const LoadedMap& loaded) {
    if (is_list(queries) && py::len(queries) == 0) {
        return {};
    }
    const Rows<double> rows(table_of(queries, "queries"));
    if (rows.shape(1) != 4) {
        throw InputError("queries must be N x 4, a start and a goal in each row, but its shape is ({}, {})",
                         rows.shape(0), rows.shape(1));
    }
    std::vector<Ends> ends;
    ends.reserve(rows.shape(0));
    try {
        for (const double* row = rows.data(); row != rows.data() + rows.size(); row += 4) {
            ends.push_back({point_within({row[0], row[1]}, loaded, "the start"),
                            point_within({row[2], row[3]}, loaded, "the goal")});
        }
    } catch (const Error& error) {
        throw InputError("row {} of queries: {}", ends.size(), error.what());
    }
    return ends;
}

py::array path_of(const Route& route, const Frame& frame) {
    const bool is_in_halves = !route.line.empty();
    const Frame used = is_in_halves ? frame.halved() : frame;
    std::vector<double> values;
    for (const Point point : is_in_halves ? halves_of(route.line) : route.path) {
        std::ranges::copy(used.coordinates(point), std::back_inserter(values));
    }
    const std::size_t count = values.size() / 2;
    const py::array path = array_of(std::move(values), {count, 2});
    return is_in_halves || frame.coords() == Coords::world ? path : Rows<std::int64_t>(path);
}

py::array array_of(std::vector<double> values, const std::vector<std::size_t>& shape) {
    auto owned = std::make_unique<std::vector<double>>(std::move(values));
    const double* data = owned->data();
    const py::capsule owner(owned.get(), [](void* vector) { delete static_cast<std::vector<double>*>(vector); });
    static_cast<void>(owned.release()); // NOLINT(bugprone-unused-return-value): the capsule has it
    return py::array_t<double>(shape, data, owner);
}

} // namespace gridpath::python
