#pragma once

#include "grid/graph.hpp"
#include "parser/input/source.hpp"

namespace gridpath {

/// Reads lines of `from to cost`. Nodes are in order of number if all are numbers, else of first mention.
/// Adds to `notes` what it skips.
Graph read_edge_list(const Source& source, std::vector<std::string>& notes);

} // namespace gridpath
