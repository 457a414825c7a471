#include "parser/settings.hpp"

#include "base/strings.hpp"
#include "grid/prices.hpp"

#include <cmath>

namespace gridpath {
namespace {

using Text = std::string_view;

void set_costs(Settings& settings, Text text) {
    const std::vector<Text> parts = split(text, ", ");
    if (lower(text) == "exact") {
        settings.rules.costs.reset();
    } else if (parts.size() == 2) {
        settings.rules.costs = {number_in(parts[0], least_price, most_price),
                                number_in(parts[1], least_price, most_price)};
    } else {
        throw InputError("{} is neither STRAIGHT,DIAGONAL nor exact", in_quotes(text));
    }
}

void add_cell(Settings& settings, Text text) {
    const std::size_t equals = text.rfind('=');
    const Text meaning = text.substr(equals + 1);
    const auto* const role = std::ranges::find(role_names, lower(meaning));
    if (equals == Text::npos || (role == role_names.end() && !parse_number(meaning))) {
        throw InputError("{} is not SYMBOL=wall, open, start, goal or a weight", in_quotes(text));
    }
    settings.reading.cells.emplace_back(
        cell_symbol(text), role != role_names.end() ? Meaning{static_cast<Role>(role - role_names.begin())}
                                                    : Meaning{Role::open, number_in(meaning, 1e-6, max_weight)});
}

void set_threshold(Settings& settings, Text text) {
    const double level = number_in(text, 0, 256);
    settings.reading.threshold = level > 0 && level < 1 ? level * 255 : level;
}

void set_radius(Settings& settings, Text text) {
    settings.radius = number_in(text, 0, 1e6);
    settings.radius_in_metres = settings.coords == Coords::world;
}

constexpr std::array<Text, 2> unknown_names{"wall", "open"};

using enum SettingGroup;

// `coords` is first because combine() goes in this order, and the ends and the radius depend on it.
constexpr std::array<Setting, 22> table{{
    {"coords", 0, "xy|rc|world", "x,y from the top left (default), row,column, or metres on a ROS map", movement, false,
     [](Settings& s, Text text) { s.coords = choice<Coords>(text, coords_names); }},
    {"moves", 0, "8|4", "with diagonals (default) or without", movement, false,
     [](Settings& s, Text text) { s.rules.moves = choice<Moves>(text, moves_names); }},
    {"corners", 0, "strict|cut|squeeze", "a diagonal needs both side cells open (default), one, or none", movement,
     false, [](Settings& s, Text text) { s.rules.corners = choice<CornerRule>(text, corner_rule_names); }},
    {"costs", 0, "S,D", "straight and diagonal price (default 10,14), or exact: 1 and root 2", movement, false,
     set_costs},
    {"turn-cost", 0, "C", "the price of each change of direction", movement, false,
     [](Settings& s, Text text) { s.rules.turn_cost = number_in(text, 0, most_price); }},
    {"agent-size", 0, "N", "an N x N unit, anchored at its top-left cell", movement, false,
     [](Settings& s, Text text) { s.agent_size = static_cast<int>(integer_in(text, 1, max_cells)); }},
    {"radius", 0, "R", "a round unit; in cells, or in metres with --coords world", movement, false, set_radius},
    {"start", 's', "X,Y", "replaces the map's start; may name a Tiled object", start, true,
     [](Settings& s, Text text) {
         s.starts.push_back({std::string(text), s.coords});
     }},
    {"goal", 'g', "X,Y", "replaces the map's goal; repeat it for the cheapest of several", goal, true,
     [](Settings& s, Text text) {
         s.goals.push_back({std::string(text), s.coords});
     }},
    {"via", 0, "X,Y", "a cell to pass on the way; repeat it for more, in order", route, true,
     [](Settings& s, Text text) {
         s.via.push_back({std::string(text), s.coords});
     }},
    {"nearest", 0, "", "if the goal is out of reach, get as close as possible", route, false,
     [](Settings& s, Text text) { s.nearest = parse_boolean(text); }},
    {"algorithm", 'a', "NAME", "one of the algorithms below", algorithm, false,
     [](Settings& s, Text text) { s.algorithm = algorithm_named(lower(text)).id; }},
    {"heuristic", 0, "manhattan|euclidean|chebyshev|octile|zero", "default: the tightest that never overestimates",
     algorithm, false, [](Settings& s, Text text) { s.heuristic = choice<HeuristicKind>(text, heuristic_names); }},
    {"weight", 0, "W", "above 1, A* is faster and within this factor of the cheapest", algorithm, false,
     [](Settings& s, Text text) { s.weight = number_in(text, 1, 1e6); }},
    {"input-format", 0, "text|spaced|table|csv|semicolons|tsv|literal|movingai|image|ros|tiled",
     "how the map is written (default: detected, as info shows)", reading, false,
     [](Settings& s, Text text) { s.reading.format = choice<InputFormat>(text, input_format_names); }},
    {"legend", 0, "walls|markers|costs|ascii", "what the numbers of a text map, or an image's greys, mean", reading,
     false, [](Settings& s, Text text) { s.reading.legend = choice<Legend>(text, legend_names); }},
    {"cell", 0, "SYMBOL=MEANING", "read a symbol as wall, open, start, goal or a weight; repeatable", reading, true,
     add_cell},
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
}};

void drop_replaced_ends(Settings& settings, const Layer& layer) {
    for (const Assignment& assignment : layer) {
        const Text name = assignment.setting->name;
        if (name == "start") {
            settings.starts.clear();
        } else if (name == "goal") {
            settings.goals.clear();
        } else if (name == "via") {
            settings.via.clear();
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
