#pragma once

#include "cli/options/command.hpp"

namespace gridpath {

inline constexpr std::string_view tagline = "find, compare and check routes on grid maps";
inline constexpr std::string_view exit_statuses =
    "0 success; 1 no route, a failed check or an illegal route; 2 bad input or usage";

std::string general_help();
std::string command_help(const Command& command);

/// `-s, --start X,Y`
std::string synopsis(const Option& option);

} // namespace gridpath
