#pragma once

#include "parser/interpret.hpp"

namespace gridpath {

inline constexpr std::string_view full_block = "█";

/// The meaning of a character in a drawn map, `A` and `B` included; empty for a digit or an unknown symbol.
std::optional<Meaning> drawn_meaning(std::string_view symbol);

/// Under Legend::costs.
Meaning cost_meaning(double number);

/// Empty for a number that the legend does not know.
std::optional<Meaning> number_meaning(Legend legend, double number);

/// Settles the symbols of a text grid by the legend that was asked for or that they call for, and names it.
Legend apply_text_legend(Interpreter& interpreter, const Source& source, std::optional<Legend> asked);

} // namespace gridpath
