#pragma once

#include <cstdint>
#include <string>

namespace gridpath {

/// The least power of ten, starting at `scale`, that makes `value` whole; `finest` if none below that does.
std::int64_t whole_scale(double value, std::int64_t scale, std::int64_t finest);

inline constexpr std::int64_t finest_scale = 1'000'000'000'000'000'000;

/// The least power of ten, starting at `scale`, that keeps `value` when the product is rounded: exactly if it has
/// up to six decimals or six digits, and else to one part in a million. Throws if finest_scale does not.
std::int64_t precise_scale(double value, std::int64_t scale);

/// Appends `value` with no trailing zeros and no exponent. It has at most eight decimals, or below 0.01 eight digits.
void append_decimal(std::string& out, double value);
void append_integer(std::string& out, std::int64_t value);

std::string decimal(double value);

} // namespace gridpath
