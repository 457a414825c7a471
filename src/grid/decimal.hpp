#pragma once

#include <cstdint>
#include <string>

namespace gridpath {

/// The least power of ten, starting at `scale`, that makes `value` whole; `finest` if none below that does.
std::int64_t whole_scale(double value, std::int64_t scale, std::int64_t finest);

/// Appends `value` with at most eight decimals, no trailing zeros and no exponent.
void append_decimal(std::string& out, double value);
void append_integer(std::string& out, std::int64_t value);

std::string decimal(double value);

} // namespace gridpath
