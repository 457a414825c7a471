#include "base/decimal.hpp"

#include "base/error.hpp"

#include <cmath>

namespace gridpath {

namespace {

bool is_whole(double scaled) { return std::abs(scaled - std::rint(scaled)) <= 1e-15 * scaled; }

} // namespace

std::int64_t whole_scale(double value, std::int64_t scale, std::int64_t finest) {
    while (scale < finest && !is_whole(value * static_cast<double>(scale))) {
        scale *= 10;
    }
    return scale;
}

std::int64_t precise_scale(double value, std::int64_t scale) {
    constexpr std::int64_t million = 1'000'000;
    for (;; scale *= 10) {
        const double scaled = value * static_cast<double>(scale);
        if ((scale >= million && scaled >= million) || is_whole(scaled)) {
            return scale;
        }
        if (scale == finest_scale) {
            throw InputError("{} is too small to keep to one part in a million; use a larger unit", value);
        }
    }
}

void append_integer(std::string& out, std::int64_t value) {
    const fmt::format_int digits(value);
    out.append(digits.data(), digits.size());
}

void append_decimal(std::string& out, double value) {
    constexpr std::int64_t one = 100'000'000;
    const double size = std::abs(value);
    if (!(size < 9e18)) {
        out += fmt::format("{:.0f}", value);
        return;
    }
    if (size > 0 && size < 0.01) {
        out += fmt::format("{:.{}f}", value, 7 - static_cast<int>(std::floor(std::log10(size))));
        out.resize(out.find_last_not_of('0') + 1);
        return;
    }
    const auto whole = static_cast<std::int64_t>(size);
    // Large values have fewer than eight decimals that mean anything.
    std::int64_t grain = 1;
    for (std::int64_t limit = 10'000'000; whole >= limit && grain < one; limit *= 10) {
        grain *= 10;
    }
    const std::int64_t steps = one / grain;
    const std::int64_t fraction = std::llrint((size - static_cast<double>(whole)) * static_cast<double>(steps)) * grain;
    if (value < 0 && whole + fraction > 0) {
        out += '-';
    }
    append_integer(out, whole + fraction / one);
    if (fraction % one != 0) {
        const std::size_t point = out.size();
        append_integer(out, one + fraction);
        out[point] = '.';
        out.resize(out.find_last_not_of('0') + 1);
    }
}

std::string decimal(double value) {
    std::string text;
    append_decimal(text, value);
    return text;
}

} // namespace gridpath
