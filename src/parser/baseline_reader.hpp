#pragma once

#include "grid/baseline.hpp"
#include "parser/source.hpp"

namespace gridpath {

Baseline read_baseline(const Source& source);

} // namespace gridpath
