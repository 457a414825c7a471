#pragma once

#include <array>
#include <string_view>

namespace gridpath {

/// The entry of `names` that stands for `value`.
template <class Enum, std::size_t Size>
constexpr std::string_view name_of(Enum value, const std::array<std::string_view, Size>& names) {
    return names[static_cast<std::size_t>(value)];
}

} // namespace gridpath
