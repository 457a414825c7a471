#pragma once

#include "parser/input/source.hpp"
#include "parser/settings.hpp"

namespace gridpath {

/// The settings on a text map's `// gridpath:` lines.
Layer read_directives(const Source& source);

} // namespace gridpath
