// gridpath/_core.pyi says what each name means.

#include "base/stopwatch.hpp"
#include "base/strings.hpp"
#include "cli/inputs/notes.hpp"
#include "gridpath/interruption.hpp"
#include "printer/escape.hpp"
#include "printer/picture/picture.hpp"
#include "python/conversions.hpp"

#include <pybind11/stl.h>
#include <pybind11/stl/filesystem.h>

namespace gridpath::python {
namespace {

/// A map as it was read, to which a Pathfinder may add settings, and as it is with its own.
struct MapObject {
    MapFile file;
    LoadedMap loaded{file};
};

void warn_of(const std::vector<std::string>& notes) {
    for (const std::string& note : notes) {
        if (PyErr_WarnEx(PyExc_UserWarning, printable(note).c_str(), 1) != 0) {
            throw py::error_already_set();
        }
    }
}

/// All that is to be told of a map and its settings.
std::vector<std::string> notes_on(const LoadedMap& loaded) {
    Notes uses;
    uses.add(loaded, {true, true, true, &algorithm_of(loaded.map().options().algorithm)});
    std::vector<std::string> notes = uses.unused_settings();
    for (const std::string& note : loaded.map().notes()) {
        notes.push_back(fmt::format("note: {}: {}", loaded.name(), note));
    }
    return notes;
}

MapObject map_from_array(const py::object& walls, const py::object& weights) {
    if (walls.is_none() == weights.is_none()) {
        throw InputError("a Map needs either walls= or weights=");
    }
    MapData data = (walls.is_none() ? map_of_weights(weights) : map_of_walls(walls)).data();
    data.reading.format = walls.is_none() ? "weights" : "walls";
    return {{"array", std::move(data), {Layer()}, {}}};
}

MapObject load_map(const fs::path& path, const py::kwargs& options) {
    const Layer layer = layer_of(options, true);
    MapObject map = [&] {
        const py::gil_scoped_release unlocked;
        return MapObject{read_map(Source(path), {&layer, 1})};
    }();
    warn_of(notes_on(map.loaded));
    return map;
}

struct RouteObject {
    std::shared_ptr<const LoadedMap> loaded;
    Query query;
    /// With its turning points.
    Route route;
    Method method;

    [[nodiscard]] Answer answer() const { return method.answer(*loaded, query, route); }

    [[nodiscard]] py::array path() const {
        Route cells;
        if (!method.algorithm->is_any_angle) {
            Polyline(route).expand_into(cells);
        }
        return path_of(method.algorithm->is_any_angle ? route : cells, loaded->frame());
    }
};

double cost_or_infinity(const Route& route) { return route.exists() ? route.cost : HUGE_VAL; }

class PathfinderObject {
public:
    PathfinderObject(const MapObject& map, int threads, double memory, const py::kwargs& settings)
        : loaded_(with_layer(map, layer_of(settings, false))),
          options_(options_for(
              *loaded_, {threads, static_cast<std::size_t>(number_in(fmt::to_string(memory), 1, 1 << 24)) << 20})),
          finder_(pathfinder_for(*loaded_, options_)), pattern_(loaded_->open_query()) {
        const std::vector<std::string> told = notes_on(map.loaded);
        std::vector<std::string> notes = notes_on(*loaded_);
        std::erase_if(notes, [&](const std::string& note) { return std::ranges::count(told, note) > 0; });
        warn_of(notes);
    }

    RouteObject solve(py::handle start, py::handle goal, py::handle via) {
        Query query = start.is_none() && goal.is_none() ? loaded_->query() : pattern_;
        if (!start.is_none() || !goal.is_none()) {
            query.start = point_of(start, *loaded_, "the start");
            query.goals =
                goal.is_none() && loaded_->has_end() ? loaded_->goals() : points_of(goal, *loaded_, "the goal");
        }
        if (!via.is_none()) {
            query.via = points_of(via, *loaded_, "a via point");
        }
        return unlocked([&] {
            Route route = finder_.solve(query);
            const Method method(finder_, options_, query);
            return RouteObject{loaded_, std::move(query), std::move(route), method};
        });
    }

    py::array batch(py::handle queries) {
        if (pattern_.nearest) {
            throw InputError("batch cannot honour nearest, since a cost does not tell a partial route; use solve");
        }
        const std::vector<Ends> ends = ends_of(queries, *loaded_);
        std::vector<double> costs(ends.size());
        const auto ask = [&](std::size_t index, Query& query) {
            query = pattern_;
            query.start = ends[index].start;
            query.goals.assign(1, ends[index].goal);
            query.path = PathDetail::none;
        };
        const auto take = [&](std::size_t first, std::span<Route> routes) {
            std::ranges::transform(routes, &costs[first], cost_or_infinity);
        };
        unlocked([&] {
            std::vector<Query> sample(std::min<std::size_t>(ends.size(), 64));
            for (std::size_t index = 0; index < sample.size(); ++index) {
                ask(index * ends.size() / sample.size(), sample[index]);
            }
            finder_.expect(ends.size(), sample);
            finder_.solve_batch({.count = ends.size(), .ask = ask, .take = take});
        });
        return array_of(std::move(costs), {ends.size()});
    }

    py::array field(py::handle start, bool inward, std::optional<double> max_cost) {
        refuse_waypoints("a field");
        const std::vector<Point> starts = open_points_of(start, "the start");
        if (const Algorithm& algorithm = algorithm_of(options_.algorithm); algorithm.is_any_angle) {
            throw InputError("a field cannot honour {}: its costs are those of steps", algorithm.name);
        }
        const Grid& grid = loaded_->data().grid;
        std::vector<double> costs;
        unlocked([&] {
            const Field field = finder_.field(starts, {inward, max_cost});
            costs.reserve(grid.area());
            grid.for_each_point([&](Point point) { costs.push_back(field.cost(point)); });
        });
        return array_of(std::move(costs),
                        {static_cast<std::size_t>(grid.height()), static_cast<std::size_t>(grid.width())});
    }

    py::array matrix(py::handle places) {
        refuse_waypoints("a matrix");
        const std::vector<Point> points = open_points_of(places, "the place");
        return array_of(unlocked([&] { return finder_.matrix(points); }), {points.size(), points.size()});
    }

private:
    static std::shared_ptr<const LoadedMap> with_layer(const MapObject& map, Layer layer) {
        MapFile file = map.file;
        file.layers.push_back(std::move(layer));
        file.settings = combine(file.layers);
        return std::make_shared<const LoadedMap>(std::move(file));
    }

    [[nodiscard]] std::vector<Point> open_points_of(py::handle places, std::string_view role) const {
        std::vector<Point> points = points_of(places, *loaded_, role);
        for (const Point point : points) {
            if (!loaded_->walkable().is_open(point)) {
                throw InputError("{} {} is not open", role, loaded_->frame().text(point));
            }
        }
        return points;
    }

    void refuse_waypoints(std::string_view subject) const {
        if (!pattern_.via.empty() || !loaded_->settings().visits.empty() || pattern_.nearest) {
            throw InputError("{} cannot honour via, visit or nearest", subject);
        }
    }

    /// Lets other Python threads run, and Ctrl-C be heard.
    template <class Work> std::invoke_result_t<Work> unlocked(Work work) {
        constexpr std::int64_t nanos_between_polls = 20'000'000;
        const py::gil_scoped_release released;
        const std::scoped_lock lock(mutex_);
        std::optional<Stopwatch> since_poll;
        const Interruption interruption([&] {
            if (since_poll && since_poll->nanos() < nanos_between_polls) {
                return;
            }
            if (std::exchange(since_poll, Stopwatch())) {
                const py::gil_scoped_acquire acquired;
                if (PyErr_CheckSignals() != 0) {
                    throw py::error_already_set();
                }
            }
        });
        return work();
    }

    std::shared_ptr<const LoadedMap> loaded_;
    Options options_;
    Pathfinder finder_;
    Query pattern_;
    std::mutex mutex_;
};

void raise_as_python(std::exception_ptr thrown) { // NOLINT(performance-unnecessary-value-param): pybind11's signature
    try {
        std::rethrow_exception(std::move(thrown));
    } catch (const Error& error) {
        PyErr_SetString(error.cause() == Error::Cause::memory_budget ? PyExc_MemoryError : PyExc_ValueError,
                        printable_lines(error.text()).c_str());
    }
}

void define_map(py::module_& module) {
    py::class_<MapObject>(module, "Map")
        .def(py::init(&map_from_array), py::kw_only(), py::arg("walls") = py::none(), py::arg("weights") = py::none())
        .def_property_readonly(
            "shape",
            [](const MapObject& map) { return std::pair(map.loaded.map().height(), map.loaded.map().width()); })
        .def_property_readonly("weights", [](const MapObject& object) {
            const Map& map = object.loaded.map();
            std::vector<double> weights;
            map.data().grid.for_each_point([&](Point point) { weights.push_back(map.weight(point)); });
            return array_of(std::move(weights),
                            {static_cast<std::size_t>(map.height()), static_cast<std::size_t>(map.width())});
        });
    module.def("load", &load_map, py::arg("path"));
}

void define_route(py::module_& module) {
    using Self = const RouteObject&;
    py::class_<RouteObject>(module, "Route")
        .def_property_readonly("status", [](Self self) { return name_of(self.route.status, status_names); })
        .def_property_readonly("cost", [](Self self) { return cost_or_infinity(self.route); })
        .def_property_readonly("optimal", [](Self self) { return self.route.optimal; })
        .def_property_readonly("expanded", [](Self self) { return self.route.expanded; })
        .def_property_readonly("length_m", [](Self self) { return self.loaded->data().metres_of(self.route); })
        .def_property_readonly("path", &RouteObject::path)
        .def("__bool__", [](Self self) { return self.route.status == Status::found; })
        .def("__repr__",
             [](Self self) {
                 return "<gridpath.Route: " + Answer{context_of(*self.loaded), self.query, self.route}.headline() + ">";
             })
        .def("__str__", [](Self self) { return std::string(trim_end(answer_text(self.answer(), {}))); })
        .def("_repr_png_", [](Self self) { return py::bytes(to_png(picture_of(self.answer(), false))); });
}

void define_pathfinder(py::module_& module) {
    const py::none none;
    py::class_<PathfinderObject>(module, "Pathfinder")
        .def(py::init<const MapObject&, int, double, const py::kwargs&>(), py::arg("map"), py::kw_only(),
             py::arg("threads") = 0, py::arg("memory") = Options().memory_budget >> 20)
        .def("solve", &PathfinderObject::solve, py::arg("start") = none, py::arg("goal") = none, py::kw_only(),
             py::arg("via") = none)
        .def("batch", &PathfinderObject::batch, py::arg("queries"))
        .def("field", &PathfinderObject::field, py::arg("start"), py::kw_only(), py::arg("inward") = false,
             py::arg("max_cost") = none)
        .def("matrix", &PathfinderObject::matrix, py::arg("places"));
}

} // namespace
} // namespace gridpath::python

PYBIND11_MODULE(_core, module) { // NOLINT: the macro's own code
    pybind11::register_local_exception_translator(gridpath::python::raise_as_python);
    module.attr("__version__") = GRIDPATH_VERSION;
    gridpath::python::define_map(module);
    gridpath::python::define_route(module);
    gridpath::python::define_pathfinder(module);
}
