#pragma once

#include "cli/options/command.hpp"

namespace gridpath {

/// `words` follow the command's name. Empty if they ask for help.
std::optional<Arguments> parse_arguments(const Command& command, std::vector<std::string> words);

} // namespace gridpath
