#pragma once

#include "gridpath/map.hpp"

#include <filesystem>
#include <utility>

namespace gridpath {

/// The command line's options for reading, rules and ends, by their names without the dashes, such as
/// `{{"legend", "costs"}, {"cell", "~=3"}}`. They override the map's own, and a message may name them.
using LoadOptions = std::vector<std::pair<std::string, std::string>>;

/// Reads a map in any format of docs/maps.md, and the files that it names. Throws an Error that says where the fault
/// is.
Map load(const std::filesystem::path& path, const LoadOptions& options = {});

/// The same for a map's bytes in memory. Files that it names are sought from the working folder.
Map parse(std::string_view bytes, const LoadOptions& options = {});

} // namespace gridpath
