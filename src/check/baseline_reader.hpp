#pragma once

#include "check/baseline.hpp"
#include "parser/input/source.hpp"

namespace gridpath {

Baseline read_baseline(const Source& source);

} // namespace gridpath
