#pragma once

#include "parser/loaded_map.hpp"

#include <pybind11/numpy.h>

/// Between Python's values and the library's. What does not fit throws an InputError that names it.
namespace gridpath::python {

namespace py = pybind11;

Map map_of_walls(py::handle walls);
Map map_of_weights(py::handle weights);

/// Keyword arguments as the command line's options. Those for reading a file count only where `may_read`.
Layer layer_of(const py::dict& options, bool may_read);

/// Two coordinates, or the name of an object, within the map.
Point point_of(py::handle place, const LoadedMap& loaded, std::string_view role);
/// One such place, or any number of them.
std::vector<Point> points_of(py::handle places, const LoadedMap& loaded, std::string_view role);
/// An array of N x 4.
std::vector<Ends> ends_of(py::handle queries, const LoadedMap& loaded);

/// N x 2: whole numbers for cells, and floats for corners and metres.
py::array path_of(const Route& route, const Frame& frame);
/// Takes over the memory of `values`.
py::array array_of(std::vector<double> values, const std::vector<std::size_t>& shape);

} // namespace gridpath::python
