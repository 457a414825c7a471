#include "parser/legend.hpp"

#include "base/strings.hpp"

#include <cmath>

namespace gridpath {
namespace {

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

/// The numbers of a table, and what `--cell` has said of them.
class Numbers {
public:
    explicit Numbers(const Interpreter& interpreter) : interpreter_(interpreter) {
        for (const Code code : interpreter.present()) {
            const std::optional<Meaning>& meaning = interpreter.meaning(code);
            has_wall_ = has_wall_ || (meaning && meaning->role == Role::wall);
            if (interpreter.sheet().number(code)) {
                all_.push_back(code);
                (meaning ? named_ : unnamed_).push_back(code);
            }
        }
    }

    /// Throws where the choice would be a guess.
    [[nodiscard]] Legend legend() const {
        const std::optional<Legend> of_all = fitting_legend(interpreter_, all_);
        if (unnamed_.empty()) {
            return of_all.value_or(Legend::walls);
        }
        if (of_all && of_all != Legend::costs && named_ones_agree_with(*of_all)) {
            return *of_all;
        }
        const std::optional<Legend> of_rest = unnamed_ == std::vector<Code>{'1'} && (has_wall_ || has_named_weight())
                                                  ? Legend::costs
                                                  : fitting_legend(interpreter_, unnamed_);
        if (!of_rest || is_guess(*of_rest)) {
            refuse();
        }
        return *of_rest;
    }

private:
    [[nodiscard]] double value(Code code) const { return interpreter_.sheet().number(code).value(); }

    template <class Test> [[nodiscard]] bool any_named(Test test) const {
        return std::ranges::any_of(named_, [&](Code code) { return test(value(code), *interpreter_.meaning(code)); });
    }

    [[nodiscard]] bool named_ones_agree_with(Legend legend) const {
        return !any_named(
            [&](double number, Meaning meaning) { return number_meaning(legend, number)->role != meaning.role; });
    }

    [[nodiscard]] bool has_named_weight() const {
        return any_named([](double number, Meaning meaning) { return number > 0 && meaning.weight != 1; });
    }

    /// Naming one value of two says that they are wall and floor, but not that the other is what `legend` makes it.
    [[nodiscard]] bool is_guess(Legend legend) const {
        const bool has_named_floor = any_named(
            [](double /*number*/, Meaning meaning) { return meaning.role == Role::open && meaning.weight == 1; });
        const bool has_named_wall =
            any_named([](double /*number*/, Meaning meaning) { return meaning.role == Role::wall; });
        const bool is_last_value = unnamed_.size() == 1 && std::isfinite(value(unnamed_[0]));
        if (legend == Legend::costs) {
            const bool opens_its_walls =
                any_named([](double number, Meaning meaning) { return number <= 0 && meaning.role == Role::open; });
            const bool may_be_floor = has_named_wall && !has_named_floor && !has_named_weight() && unnamed_[0] != '1';
            const bool may_be_wall = has_named_floor && !has_wall_;
            return (opens_its_walls && !has_wall_) || (is_last_value && (may_be_floor || may_be_wall));
        }
        return is_last_value && (has_named_floor || (has_named_weight() && !has_wall_));
    }

    [[noreturn]] void refuse() const {
        std::vector<std::string> values;
        constexpr std::size_t most_listed = 12;
        for (const Code code : std::span(unnamed_).first(std::min(unnamed_.size(), most_listed))) {
            values.push_back(interpreter_.sheet().text(code));
        }
        if (values.size() == 1 && !named_.empty()) {
            throw InputError(
                "--cell leaves the meaning of {0} a guess; add --cell {0}=wall or --cell {0}=open, or a --legend",
                values[0]);
        }
        values.resize(unnamed_.size());
        const bool has_minus_one = std::ranges::any_of(all_, [&](Code code) { return value(code) == -1; });
        throw InputError("the values found ({}) are ambiguous; say how to read them:\n"
                         "  --legend walls     0 open, anything else a wall\n"
                         "  --legend markers   0 open, 1 start, 2 goal, 3 wall\n"
                         "  --legend costs     a positive number is the weight; 0, negative, inf and nan are walls\n"
                         "  --cell VALUE=wall  (or open, start, goal, a weight) for one value at a time{}",
                         join_some(values, most_listed),
                         has_minus_one ? "\n  Tiled's CSV export is --legend walls --cell=-1=open --cell 0=wall" : "");
    }

    const Interpreter& interpreter_;
    std::vector<Code> all_;
    std::vector<Code> named_;
    std::vector<Code> unnamed_;
    bool has_wall_ = false;
};

/// Is this a drawing, where digits are weights, rather than a table of numbers? Symbols that `--cell` has settled
/// say nothing about that.
bool is_drawn(const Interpreter& interpreter) {
    const Sheet& sheet = interpreter.sheet();
    bool has_number = false;
    bool has_marker = false;
    for (const Code code : interpreter.present()) {
        if (sheet.number(code)) {
            has_number = true;
        } else if (const std::optional<Meaning> meaning = drawn_meaning(sheet.text(code))) {
            const bool is_terrain = code != ' ' && (meaning->role == Role::wall || meaning->role == Role::open);
            if (is_terrain && !interpreter.is_settled(code)) {
                return true;
            }
            has_marker = true;
        }
    }
    return !has_number || (sheet.packed && has_marker && interpreter.count('0') == 0);
}

/// Settles what is no number by the symbols of a drawing. `A`, `B` and `E` stand for much else in games, and are no
/// markers where the map or `--cell` has its own.
void settle_drawn_symbols(Interpreter& interpreter, bool drawn) {
    const auto is_named = [&](Role role) {
        return std::ranges::any_of(interpreter.present(), [&](Code code) {
            return interpreter.is_settled(code) && interpreter.meaning(code)->role == role;
        });
    };
    const bool has_s = interpreter.count('S') + interpreter.count('s') > 0;
    std::string doubtful = drawn ? "" : " ";
    doubtful += has_s || is_named(Role::start) ? "Aa" : "";
    doubtful += has_s || is_named(Role::goal) ? "Bb" : "";
    doubtful += is_named(Role::goal) ? "Ee" : "";
    interpreter.settle([&](Code code) -> std::optional<Meaning> {
        if (interpreter.sheet().number(code) ||
            (code < Sheet::first_word && is_one_of(static_cast<char>(code), doubtful))) {
            return std::nullopt;
        }
        return drawn_meaning(interpreter.sheet().text(code));
    });
}

} // namespace

std::optional<Meaning> drawn_meaning(std::string_view symbol) {
    constexpr std::array<std::string_view, 4> by_role{". ", "#x@+-|", "sa", "geb"};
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
    case Legend::heights:
        return Meaning{std::isfinite(number) ? Role::open : Role::wall};
    default:
        return number > 0 && std::isfinite(number) ? std::optional(cost_meaning(number)) : std::nullopt;
    }
}

Legend apply_text_legend(Interpreter& interpreter, const Source& source, std::optional<Legend> asked) {
    const Sheet& sheet = interpreter.sheet();
    const bool drawn = asked == Legend::ascii || is_drawn(interpreter);
    settle_drawn_symbols(interpreter, drawn);
    if (!asked && !drawn) {
        interpreter.refuse_unsettled(source, [&](Code code) { return !sheet.number(code); });
    }
    Legend legend = asked.value_or(Legend::ascii);
    if (!asked && !drawn) {
        legend = Numbers(interpreter).legend();
    }
    // Beside a 0 and no other digit, the 1 of a drawing is as likely a wall as a weight.
    const bool is_binary =
        !asked && drawn && interpreter.count('0') > 0 &&
        std::ranges::none_of(interpreter.present(), [&](Code code) { return sheet.number(code) > 1.0; });
    bool had_a_say = legend == Legend::ascii;
    interpreter.settle([&](Code code) -> std::optional<Meaning> {
        const std::optional<double> number = sheet.number(code);
        had_a_say = had_a_say || number;
        return number && !is_binary ? number_meaning(legend, *number) : std::nullopt;
    });
    interpreter.refuse_unsettled(source, [](Code /*code*/) { return true; });
    if (had_a_say) {
        interpreter.reading().options_used.emplace("legend");
    }
    return legend;
}

} // namespace gridpath
