#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace gridpath {

enum class Moves : std::uint8_t { eight, four };
inline constexpr std::array<std::string_view, 2> moves_names{"8", "4"};

/// A diagonal step needs both of the cells beside it open, one of them, or none.
enum class CornerRule : std::uint8_t { strict, cut, squeeze };
inline constexpr std::array<std::string_view, 3> corner_rule_names{"strict", "cut", "squeeze"};

/// The entry of `names` that stands for `value`.
template <class Enum, std::size_t Size>
constexpr std::string_view name_of(Enum value, const std::array<std::string_view, Size>& names) {
    return names[static_cast<std::size_t>(value)];
}

struct StepCosts {
    double straight = 10;
    double diagonal = 14;
};

/// How a unit moves, as the user states it.
struct Rules {
    Moves moves = Moves::eight;
    CornerRule corners = CornerRule::strict;
    /// Empty for exact costs: 1 and the square root of 2.
    std::optional<StepCosts> costs = StepCosts{};
    double turn_cost = 0;

    /// Of the two cells beside a diagonal step.
    [[nodiscard]] constexpr int open_sides_needed() const { return 2 - static_cast<int>(corners); }

    [[nodiscard]] constexpr bool allows_diagonal(bool one_side_open, bool other_side_open) const {
        return moves == Moves::eight &&
               static_cast<int>(one_side_open) + static_cast<int>(other_side_open) >= open_sides_needed();
    }

    [[nodiscard]] constexpr bool may_cut_corners() const { return allows_diagonal(true, false); }

    /// Are open cells joined when they touch only at a corner?
    [[nodiscard]] constexpr bool joins_diagonally() const { return allows_diagonal(false, false); }
};

} // namespace gridpath
