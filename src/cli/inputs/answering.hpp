#pragma once

#include "cli/inputs/loaded_map.hpp"
#include "printer/text/answer.hpp"

namespace gridpath {

/// An Answer that says, if there is no route, why.
Answer explained(const LoadedMap& loaded, const Query& query, const Result& result, std::string_view algorithm);

} // namespace gridpath
