#pragma once

#include "parser/settings.hpp"
#include "parser/source.hpp"

namespace gridpath {

/// The settings on a text map's `// gridpath:` lines.
Layer read_directives(const Source& source);

} // namespace gridpath
