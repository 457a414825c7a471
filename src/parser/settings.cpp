#include "parser/settings.hpp"

#include "base/strings.hpp"
#include "grid/prices.hpp"

#include <cmath>

namespace gridpath {
namespace {

using Text = std::string_view;

void set_costs(Settings& settings, Text text) {
    const std::vector<Text> parts = split(text, ", ");
    settings.has_one_price = parts.size() == 1 && parse_number(text);
    if (lower(text) == "exact") {
        settings.rules.costs.reset();
    } else if (parts.size() == 2 || settings.has_one_price) {
        settings.rules.costs = {number_in(parts[0], least_price, most_price),
                                number_in(parts.back(), least_price, most_price)};
    } else {
        throw InputError("{} is neither STRAIGHT,DIAGONAL nor exact", in_quotes(text));
    }
}

/// Empty if `text` is none.
std::optional<Meaning> parse_meaning(Text text, std::vector<std::string>& key_names) {
    if (parse_number(text)) {
        return Meaning{Role::open, number_in(text, 1e-6, max_weight)};
    }
    const std::size_t colon = text.find(':');
    const auto* const found = std::ranges::find(role_names, lower(text.substr(0, colon)));
    const auto role = static_cast<Role>(found - role_names.begin());
    const Text name = colon == Text::npos ? "" : trim(text.substr(colon + 1));
    if (found == role_names.end() || (role == Role::key || role == Role::door ? name.empty() : colon != Text::npos)) {
        return std::nullopt;
    }
    key_names.emplace_back(name);
    return Meaning{.role = role, .name = key_names.size() - 1};
}

void add_cell(Settings& settings, Text text) {
    const std::size_t equals = text.rfind('=');
    const std::optional<Meaning> meaning = parse_meaning(text.substr(equals + 1), settings.reading.key_names);
    if (equals == Text::npos || !meaning) {
        throw InputError("{} is not SYMBOL=wall, open, start, goal, a weight, north, east, south, west, portal, visit, "
                         "key:NAME or door:NAME",
                         in_quotes(text));
    }
    settings.reading.cells.emplace_back(cell_symbol(text), *meaning);
}

void add_link(Settings& settings, Text text) {
    const std::vector<Text> parts = split(text, ":");
    if (parts.size() != 2 && parts.size() != 3) {
        throw InputError("{} is not FROM:TO or FROM:TO:COST", in_quotes(text));
    }
    const auto place = [&](Text part) { return Place{std::string(trim(part)), settings.coords}; };
    settings.links.push_back(
        {place(parts[0]), place(parts[1]),
         parts.size() == 3 ? std::optional(number_in(trim(parts[2]), 0, most_price)) : std::nullopt});
}

template <std::vector<Place> Settings::*List> void add_place(Settings& settings, Text text) {
    (settings.*List).push_back({std::string(text), settings.coords});
}

template <std::string ReadOptions::*Name> void set_name(Settings& settings, Text text) {
    settings.reading.*Name = text;
}

void set_threshold(Settings& settings, Text text) {
    const double level = number_in(text, 0, 256);
    settings.reading.threshold = level > 0 && level < 1 ? level * 255 : level;
}

void set_radius(Settings& settings, Text text) {
    settings.radius = number_in(text, 0, 1e6);
    settings.radius_in_metres = settings.coords == Coords::world;
}

void set_clearance(Settings& settings, Text text) {
    const std::vector<Text> parts = split(text, ", ");
    if (parts.size() != 1 && parts.size() != 2) {
        throw InputError("{} is not DISTANCE or DISTANCE,WEIGHT", in_quotes(text));
    }
    settings.clearance = {number_in(parts[0], 0, 1e6)};
    if (parts.size() == 2) {
        settings.clearance.weight = number_in(parts[1], 1, max_weight);
    }
    settings.clearance_in_metres = settings.coords == Coords::world;
}

constexpr std::array<Text, 2> unknown_names{"wall", "open"};

using enum SettingGroup;

// `coords` is first because combine() goes in this order, and the ends and the radius depend on it.
constexpr auto table = std::to_array<Setting>({
    {"coords", 0, "xy|rc|world", "x,y from the top left (default), row,column, or metres on a ROS map", movement, false,
     [](Settings& s, Text text) { s.coords = choice<Coords>(text, coords_names); }},
    {"moves", 0, "8|4", "with diagonals (default) or without", movement, false,
     [](Settings& s, Text text) { s.rules.moves = choice<Moves>(text, moves_names); }},
    {"corners", 0, "strict|cut|squeeze", "a diagonal needs both side cells open (default), one, or none", movement,
     false, [](Settings& s, Text text) { s.rules.corners = choice<CornerRule>(text, corner_rule_names); }},
    {"costs", 0, "S,D", "straight and diagonal price (default 10,14), one price for all, or exact: 1 and root 2",
     movement, false, set_costs},
    {"turn-cost", 0, "C", "the price of each change of direction", movement, false,
     [](Settings& s, Text text) { s.rules.turn_cost = number_in(text, 0, most_price); }},
    {"agent-size", 0, "N", "an N x N unit, anchored at its top-left cell", movement, false,
     [](Settings& s, Text text) { s.agent_size = static_cast<int>(integer_in(text, 1, max_cells)); }},
    {"radius", 0, "R", "a round unit; in cells, or in metres with --coords world", movement, false, set_radius},
    {"clearance", 0, "D[,W]",
     "cells within D of a wall weigh up to W times as much (default 5); D as --radius, and beyond it", movement, false,
     set_clearance},
    {"wrap", 0, "none|x|y|xy", "these opposite edges are neighbours", movement, false,
     [](Settings& s, Text text) { s.rules.wrap = choice<Wrap>(text, wrap_names); }},
    {"hex", 0, "none|odd-r|even-r|odd-q|even-q", "hexagons, with these rows pushed right or columns down", movement,
     false, [](Settings& s, Text text) { s.rules.hex = choice<Hex>(text, hex_names); }},
    {"max-climb", 0, "N", "the most that a step may rise, with --legend heights", movement, false,
     [](Settings& s, Text text) { s.rules.max_climb = number_in(text, 0, 1e18); }},
    {"max-drop", 0, "N", "the most that a step may fall, with --legend heights", movement, false,
     [](Settings& s, Text text) { s.rules.max_drop = number_in(text, 0, 1e18); }},
    {"link", 0, "FROM:TO[:COST]", "a one-way jump between two places; repeatable", movement, true, add_link},
    {"wall", 0, "X,Y", "make this cell a wall; repeatable", movement, true, add_place<&Settings::walls>},
    {"open", 0, "X,Y", "open this wall or door; repeatable", movement, true, add_place<&Settings::opened>},
    // The file is read with the map, from the folder of whatever names it.
    {"walls", 0, "FILE", "add the walls of a list of points, or of a map of the same size", movement, true,
     [](Settings& /*s*/, Text /*text*/) {}},
    {"start", 's', "X,Y", "replaces the map's start; may name a Tiled object", start, true,
     add_place<&Settings::starts>},
    {"goal", 'g', "X,Y", "replaces the map's goal; repeat it for the cheapest of several", goal, true,
     add_place<&Settings::goals>},
    {"via", 0, "X,Y", "a cell to pass on the way; repeat it for more, in order", route, true,
     add_place<&Settings::via>},
    {"visit", 0, "X,Y", "a cell to pass; repeat it for more, in the best order", route, true,
     add_place<&Settings::visits>},
    {"heading", 0, "north|east|south|west", "the way that the unit faces at the start, for --turn-cost", route, false,
     [](Settings& s, Text text) { s.heading = choice<Direction>(text, direction_names); }},
    {"nearest", 0, "", "if the goal is out of reach, get as close as possible", route, false,
     [](Settings& s, Text text) { s.nearest = parse_boolean(text); }},
    {"algorithm", 'a', "NAME", "one of the algorithms below", algorithm, false,
     [](Settings& s, Text text) { s.algorithm = algorithm_named(lower(text)).id; }},
    {"heuristic", 0, "manhattan|euclidean|chebyshev|octile|zero", "default: the tightest that never overestimates",
     algorithm, false, [](Settings& s, Text text) { s.heuristic = choice<HeuristicKind>(text, heuristic_names); }},
    {"weight", 0, "W", "above 1, A* is faster and within this factor of the cheapest", algorithm, false,
     [](Settings& s, Text text) { s.weight = number_in(text, 1, 1e6); }},
    {"input-format", 0, "text|spaced|table|csv|semicolons|tsv|literal|thin-walls|pacman|movingai|image|ros|tiled|ldtk",
     "how the map is written (default: detected, as info shows)", reading, false,
     [](Settings& s, Text text) { s.reading.format = choice<InputFormat>(text, input_format_names); }},
    {"legend", 0, "walls|markers|costs|ascii|heights", "what the numbers of a text map, or an image's greys, mean",
     reading, false, [](Settings& s, Text text) { s.reading.legend = choice<Legend>(text, legend_names); }},
    {"cell", 0, "SYMBOL=MEANING",
     "read a symbol as wall, open, start, goal, a weight, north (one way), portal, visit, key:NAME or door:NAME; "
     "repeatable",
     reading, true, add_cell},
    {"spacing", 0, "packed|spaced", "each character is a cell, or spaces part the cells", reading, false,
     [](Settings& s, Text text) { s.reading.spacing = choice<Spacing>(text, spacing_names); }},
    {"threshold", 0, "GREY", "in an image, anything darker is a wall (0-255, default 128)", reading, false,
     set_threshold},
    {"unknown", 0, "wall|open", "unknown space on a ROS map (default wall)", reading, false,
     [](Settings& s, Text text) { s.reading.unknown_is_open = index_in(text, unknown_names) == 1; }},
    {"wall-layer", 0, "NAME", "a Tiled layer that holds the walls; repeatable", reading, true,
     [](Settings& s, Text text) { s.reading.wall_layers.emplace_back(text); }},
    {"wall-property", 0, "NAME", "a Tiled property that is true on walls; repeatable", reading, true,
     [](Settings& s, Text text) { s.reading.wall_properties.emplace_back(text); }},
    {"link-property", 0, "NAME", "an object's property that refers to where it leads (default to)", reading, false,
     set_name<&ReadOptions::link_property>},
    {"key-property", 0, "NAME", "the property that names the key given (default gives)", reading, false,
     set_name<&ReadOptions::key_property>},
    {"lock-property", 0, "NAME", "the property that names the key needed (default needs)", reading, false,
     set_name<&ReadOptions::lock_property>},
    {"level", 0, "NAME", "one level of an LDtk project", reading, false, set_name<&ReadOptions::level>},
    {"thin-walls", 0, "", "a drawing of posts and lines is cells with walls between them", reading, false,
     [](Settings& s, Text text) { s.reading.thin_walls = parse_boolean(text); }},
    {"openings", 0, "", "the ends are the two gaps in a maze's outer wall", reading, false,
     [](Settings& s, Text text) { s.reading.openings = parse_boolean(text); }},
});

void drop_replaced_ends(Settings& settings, const Layer& layer) {
    for (const Assignment& assignment : layer) {
        const Text name = assignment.setting->name;
        if (name == "start") {
            settings.starts.clear();
        } else if (name == "goal") {
            settings.goals.clear();
        } else if (name == "via") {
            settings.via.clear();
        } else if (name == "visit") {
            settings.visits.clear();
        }
    }
}

} // namespace

const Meaning* ReadOptions::meaning_of(std::string_view symbol) const {
    const auto found =
        std::find_if(cells.rbegin(), cells.rend(), [&](const auto& cell) { return cell.first == symbol; });
    return found == cells.rend() ? nullptr : &found->second;
}

std::span<const Setting> all_settings() { return table; }

const Setting* find_setting(std::string_view name) {
    std::string wanted = lower(name);
    std::ranges::replace(wanted, '_', '-');
    const auto* const found = std::ranges::find_if(table, [&](const Setting& setting) {
        return setting.name == wanted || (setting.letter != 0 && Text(&setting.letter, 1) == wanted);
    });
    return found == table.end() ? nullptr : found;
}

Settings combine(std::span<const Layer> layers) {
    Settings settings;
    for (Layer layer : layers) {
        drop_replaced_ends(settings, layer);
        std::ranges::stable_sort(layer, {}, &Assignment::setting);
        for (const Assignment& assignment : layer) {
            try {
                assignment.setting->apply(settings, assignment.value);
            } catch (const Error& error) {
                throw InputError(assignment.where, "--{}: {}", assignment.setting->name, error.what());
            }
        }
    }
    if (settings.agent_size > 1 && settings.radius > 0) {
        throw InputError("--agent-size cannot be combined with --radius: a unit is either square or round");
    }
    return settings;
}

std::string spell_out(std::span<const Layer> layers, std::initializer_list<SettingGroup> groups) {
    std::string text;
    for (const Layer& layer : layers) {
        for (const Assignment& assignment : layer) {
            if (std::ranges::count(groups, assignment.setting->group) > 0) {
                text += assignment.setting->value == "FILE" ? assignment.where.file : ""; // the folder counts too
                text.append(assignment.setting->name).append("=").append(assignment.value) += '\0';
            }
        }
        text += '\n';
    }
    return text;
}

std::string_view cell_symbol(std::string_view value) {
    const Text symbol = value.substr(0, value.rfind('='));
    return symbol.empty() || symbol == "blank" ? " " : symbol;
}

std::optional<Coordinates> parse_coordinates(std::string_view text) {
    const std::vector<Text> parts = split(trim(text, " \t()[]"), ", ");
    if (parts.size() != 2) {
        return std::nullopt;
    }
    const Coordinates pair{parse_number(parts[0]).value_or(NAN), parse_number(parts[1]).value_or(NAN)};
    return std::isfinite(pair[0]) && std::isfinite(pair[1]) ? std::optional(pair) : std::nullopt;
}

} // namespace gridpath
