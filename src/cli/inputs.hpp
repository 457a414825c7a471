#pragma once

#include "parser/map_reader.hpp"

namespace gridpath {

struct Input {
    fs::path path;
    FileKind kind;
    /// Found in a folder, rather than named by the user.
    bool from_folder;
};

/// The file itself, or the maps, suites and scenarios anywhere under a folder, in order of name.
std::vector<Input> find_inputs(const fs::path& operand);

} // namespace gridpath
