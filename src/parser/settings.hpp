#pragma once

#include "base/error.hpp"
#include "base/names.hpp"
#include "grid/clearance.hpp"
#include "grid/frame.hpp"
#include "gridpath/algorithm.hpp"

#include <span>
#include <vector>

namespace gridpath {

enum class Role : std::uint8_t { open, wall, start, goal, east, south, west, north, portal, visit, key, door };
inline constexpr std::array<std::string_view, 12> role_names{"open", "wall",  "start",  "goal",  "east", "south",
                                                             "west", "north", "portal", "visit", "key",  "door"};

/// What a symbol stands for.
struct Meaning {
    Role role = Role::open;
    double weight = 1;
    /// Of a key or a door, in ReadOptions::key_names.
    std::size_t name = 0;
};

enum class Legend : std::uint8_t { walls, markers, costs, ascii, heights };
inline constexpr std::array<std::string_view, 5> legend_names{"walls", "markers", "costs", "ascii", "heights"};

/// In a text row without commas: is each character a cell, or do spaces part the cells?
enum class Spacing : std::uint8_t { packed, spaced };
inline constexpr std::array<std::string_view, 2> spacing_names{"packed", "spaced"};

enum class InputFormat : std::uint8_t {
    text,
    spaced,
    table,
    csv,
    semicolons,
    tsv,
    literal,
    thin_walls,
    pacman,
    movingai,
    image,
    ros,
    tiled,
    ldtk
};
inline constexpr std::array<std::string_view, 14> input_format_names{
    "text",       "spaced", "table",    "csv",   "semicolons", "tsv",   "literal",
    "thin-walls", "pacman", "movingai", "image", "ros",        "tiled", "ldtk"};

struct ReadOptions {
    /// Empty to detect it.
    std::optional<InputFormat> format;
    std::optional<Legend> legend;
    /// A later entry wins.
    std::vector<std::pair<std::string, Meaning>> cells;
    std::optional<Spacing> spacing;
    double threshold = 128;
    bool unknown_is_open = false;
    std::vector<std::string> wall_layers;
    std::vector<std::string> wall_properties;
    std::vector<std::string> key_names;
    bool thin_walls = false;
    bool openings = false;
    /// These are empty for the defaults.
    std::string level;
    std::string link_property;
    std::string key_property;
    std::string lock_property;

    /// What `--cell` says of a symbol spelt just so. Null if nothing.
    [[nodiscard]] const Meaning* meaning_of(std::string_view symbol) const;
};

/// A cell as the user gave it: two coordinates, or the name of a Tiled object.
struct Place {
    std::string text;
    /// Those in force where it was written, whatever a later layer chooses.
    Coords coords = Coords::xy;
};

struct PlacedLink {
    Place from;
    Place to;
    std::optional<double> cost;
};

/// All that a command line, a suite or a map's own `// gridpath:` line can say about a question.
struct Settings {
    Rules rules;
    Coords coords = Coords::xy;
    std::vector<Place> starts;
    std::vector<Place> goals;
    std::vector<Place> via;
    std::vector<Place> visits;
    Direction heading = nowhere;
    bool nearest = false;
    /// `--costs` gave none for a diagonal.
    bool has_one_price = false;
    std::vector<PlacedLink> links;
    std::vector<Place> walls;
    std::vector<Place> opened;
    int agent_size = 1;
    double radius = 0;
    bool radius_in_metres = false;
    Clearance clearance;
    bool clearance_in_metres = false;
    /// Empty for the command's default.
    std::optional<AlgorithmId> algorithm;
    std::optional<HeuristicKind> heuristic;
    double weight = 1;
    ReadOptions reading;
};

enum class SettingGroup : std::uint8_t { movement, start, goal, route, algorithm, reading };

struct Setting {
    std::string_view name;
    /// Its one-letter name, or 0.
    char letter;
    /// How help shows the value; empty for a flag. Alternatives are parted by `|`.
    std::string_view value;
    std::string_view help;
    SettingGroup group;
    bool repeatable;
    void (*apply)(Settings&, std::string_view value);
};

std::span<const Setting> all_settings();
/// By its name, with `_` for `-` if need be, or its letter. Null if there is none.
const Setting* find_setting(std::string_view name);

struct Assignment {
    const Setting* setting;
    std::string value;
    Location where{};
};

/// The settings given in one place.
using Layer = std::vector<Assignment>;

/// Later layers override earlier ones. Ends are replaced as a whole, and `--cell` adds up.
Settings combine(std::span<const Layer> layers);

/// What `layers` say in `groups`, as one text. Equal texts mean equal settings.
std::string spell_out(std::span<const Layer> layers, std::initializer_list<SettingGroup> groups);

/// What `--cell` with this value names. A blank cell is a space.
std::string_view cell_symbol(std::string_view value);

/// `X,Y`, with or without brackets; empty if `text` is something else.
std::optional<Coordinates> parse_coordinates(std::string_view text);

} // namespace gridpath
