#include "parser/legend.hpp"

#include "parser/words.hpp"

#include <cmath>

namespace gridpath {
namespace {

std::optional<Meaning> number_meaning(Legend legend, double number) {
    constexpr std::array marker_roles{Role::open, Role::start, Role::goal, Role::wall};
    switch (legend) {
    case Legend::walls:
        return Meaning{number == 0 ? Role::open : Role::wall};
    case Legend::markers:
        return number == 0 || number == 1 || number == 2 || number == 3
                   ? std::optional(Meaning{marker_roles[static_cast<std::size_t>(number)]})
                   : std::nullopt;
    case Legend::costs:
        return cost_meaning(number);
    default:
        return number > 0 && std::isfinite(number) ? std::optional(cost_meaning(number)) : std::nullopt;
    }
}

/// The only legend that fits these codes, which are all numbers.
std::optional<Legend> fitting_legend(const Interpreter& interpreter, const std::vector<Code>& codes) {
    const auto count = [&](Code digit) {
        return std::ranges::binary_search(codes, digit) ? interpreter.count(digit) : 0;
    };
    const auto all_within = [&](Code least, Code most) { return codes.front() >= least && codes.back() <= most; };
    if (codes.empty() || (count('0') > 0 && all_within('0', '1'))) {
        return Legend::walls;
    }
    if (count('0') > 0 && count('1') == 1 && count('2') == 1 && all_within('0', '3')) {
        return Legend::markers;
    }
    const bool positive = std::ranges::all_of(codes, [&](Code code) { return interpreter.sheet().number(code) > 0.0; });
    return positive && !all_within('1', '1') ? std::optional(Legend::costs) : std::nullopt;
}

Legend numeric_legend(const Interpreter& interpreter) {
    const Sheet& sheet = interpreter.sheet();
    std::vector<Code> numbers;
    std::ranges::copy_if(interpreter.present(), std::back_inserter(numbers),
                         [&](Code code) { return sheet.number(code).has_value(); });
    if (const std::optional<Legend> legend = fitting_legend(interpreter, numbers)) {
        return *legend;
    }
    std::erase_if(numbers, [&](Code code) { return interpreter.is_settled(code); });
    if (const std::optional<Legend> legend = fitting_legend(interpreter, numbers)) {
        return *legend;
    }
    constexpr std::size_t most_listed = 12;
    std::vector<std::string> values;
    for (std::size_t index = 0; index < std::min(numbers.size(), most_listed + 1); ++index) {
        values.push_back(index < most_listed ? sheet.text(numbers[index]) : "...");
    }
    const bool has_minus_one = std::ranges::any_of(numbers, [&](Code code) { return sheet.number(code) == -1.0; });
    throw Error("the values found ({}) are ambiguous; say how to read them:\n"
                "  --legend walls     0 open, anything else a wall\n"
                "  --legend markers   0 open, 1 start, 2 goal, 3 wall\n"
                "  --legend costs     a positive number is the weight; 0, negative, inf and nan are walls\n"
                "  --cell VALUE=wall  (or open, start, goal, a weight) for one value at a time{}",
                join(values),
                has_minus_one ? "\n  Tiled's CSV export is --legend walls --cell=-1=open --cell 0=wall" : "");
}

/// Is this a drawing, where digits are weights, rather than a table of numbers?
bool is_drawn(const Interpreter& interpreter) {
    const Sheet& sheet = interpreter.sheet();
    bool has_number = false;
    bool has_marker = false;
    for (const Code code : interpreter.present()) {
        if (sheet.number(code)) {
            has_number = true;
        } else if (const std::optional<Meaning> meaning = drawn_meaning(sheet.text(code)); meaning && code != ' ') {
            if (meaning->role == Role::wall || meaning->role == Role::open) {
                return true;
            }
            has_marker = true;
        }
    }
    return !has_number || (sheet.packed && has_marker && interpreter.count('0') == 0);
}

} // namespace

std::optional<Meaning> drawn_meaning(std::string_view symbol) {
    constexpr std::array<std::string_view, role_names.size()> by_role{". ", "#x@+-|", "sa", "geb"};
    for (std::size_t role = 0; role < by_role.size(); ++role) {
        if (symbol.size() == 1 && is_one_of(lower(symbol[0]), by_role[role])) {
            return Meaning{static_cast<Role>(role)};
        }
    }
    return symbol == full_block ? std::optional(Meaning{Role::wall}) : std::nullopt;
}

Meaning cost_meaning(double number) {
    return number > 0 && std::isfinite(number) ? Meaning{Role::open, number} : Meaning{Role::wall};
}

Legend apply_text_legend(Interpreter& interpreter, const Source& source, std::optional<Legend> asked) {
    const Sheet& sheet = interpreter.sheet();
    const bool drawn = asked == Legend::ascii || is_drawn(interpreter);
    const bool has_s = interpreter.count('S') + interpreter.count('s') > 0;
    interpreter.settle([&](Code code) -> std::optional<Meaning> {
        const bool is_a_or_b = code == 'A' || code == 'a' || code == 'B' || code == 'b';
        return sheet.number(code) || (has_s && is_a_or_b) || (code == ' ' && !drawn) ? std::nullopt
                                                                                     : drawn_meaning(sheet.text(code));
    });
    interpreter.refuse_unsettled(source, [&](Code code) { return !sheet.number(code); });

    const Legend legend = asked ? *asked : drawn ? Legend::ascii : numeric_legend(interpreter);
    interpreter.settle([&](Code code) { return number_meaning(legend, sheet.number(code).value()); });
    interpreter.refuse_unsettled(source, [](Code /*code*/) { return true; });
    return legend;
}

} // namespace gridpath
