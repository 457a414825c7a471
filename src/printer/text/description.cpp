#include "printer/text/description.hpp"

#include "base/decimal.hpp"
#include "printer/escape.hpp"
#include "printer/text/level_words.hpp"

#include <fmt/format.h>

#include <cmath>

namespace gridpath {

namespace {

std::string length_text(double cells, const MapContext& context) {
    return context.frame.coords() == Coords::world ? short_decimal(cells * context.map.world->resolution) + " m"
                                                   : short_decimal(cells) + " cells";
}

} // namespace

std::string describe_rules(const MapContext& context) {
    const Rules& rules = context.rules;
    const bool diagonal = rules.moves == Moves::eight && rules.hex == Hex::none;
    std::string text = rules.hex == Hex::none ? fmt::format("{} moves", name_of(rules.moves, moves_names))
                                              : fmt::format("{} hexagons", name_of(rules.hex, hex_names));
    text += diagonal ? fmt::format(", {} corners", name_of(rules.corners, corner_rule_names)) : "";
    if (!rules.costs) {
        text += ", exact costs";
    } else {
        text += diagonal ? fmt::format(", costs {},{}", decimal(rules.costs->straight), decimal(rules.costs->diagonal))
                         : fmt::format(", {} a step", decimal(rules.costs->straight));
    }
    text += rules.turn_cost > 0 ? fmt::format(", {} a turn", decimal(rules.turn_cost)) : "";
    text += rules.wrap != Wrap::none ? fmt::format(", wrapping in {}", name_of(rules.wrap, wrap_names)) : "";
    if (context.map.grid.passages().has_heights()) {
        text += rules.max_climb ? ", climbs up to " + decimal(*rules.max_climb) : "";
        text += rules.max_drop ? ", drops up to " + decimal(*rules.max_drop) : "";
    }
    text += context.footprint.fits_one_cell() ? "" : ", " + describe(context.footprint, context);
    if (const Clearance clearance = context.map.clearance; clearance.distance > 0) {
        text += fmt::format(", up to {} times the weight within {} of a wall", decimal(clearance.weight),
                            length_text(clearance.distance, context));
    }
    constexpr std::array<std::string_view, 3> coords{"", ", places as (row, column)", ", places in metres"};
    return text.append(name_of(context.frame.coords(), coords));
}

double short_decimal_value(double value) {
    return std::abs(value) < 0.01 || value > 1e9 ? value : std::round(value * 1e5) / 1e5;
}

std::string short_decimal(double value) { return decimal(short_decimal_value(value)); }

std::string describe(const Footprint& footprint, const MapContext& context) {
    if (footprint.radius == 0) {
        return fmt::format("a {0} x {0} unit", footprint.size);
    }
    return "a radius of " + length_text(footprint.radius, context);
}

std::string describe(const MapContext& context, const Screen& screen) {
    const Reading& reading = context.map.reading;
    std::string out = screen.fact("rules", describe_rules(context));
    out += screen.fact("map", printable(fmt::format("{}, {} x {}, {}", context.name, context.map.grid.width(),
                                                    context.map.grid.height(), reading.format)));
    if (const std::string level = describe(context.map.grid.passages()); !level.empty()) {
        out += screen.fact("level", printable(level));
    }
    std::vector<std::string> symbols;
    if (!reading.legend.empty()) {
        symbols.push_back(printable(reading.legend) + ":");
    }
    for (const Reading::Symbol& symbol : reading.symbols) {
        symbols.push_back(fmt::format("{} {}{}", symbol.text == " " ? "blank" : printable(symbol.text), symbol.meaning,
                                      &symbol == &reading.symbols.back() ? "" : ","));
    }
    return out + screen.fact("read as", symbols);
}

} // namespace gridpath
