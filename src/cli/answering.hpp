#pragma once

#include "cli/loaded_map.hpp"
#include "printer/answer.hpp"

namespace gridpath {

/// An Answer that says, if there is no route, why.
Answer explained(const LoadedMap& loaded, const Query& query, const Result& result, std::string_view algorithm);

/// Tells the user of `--heuristic` or `--weight` given to an algorithm that has no use for it.
void mention_unused_guidance(const Settings& settings, const Algorithm& algorithm);

} // namespace gridpath
