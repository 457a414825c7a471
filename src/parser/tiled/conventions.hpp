#pragma once

#include "parser/settings.hpp"
#include "parser/tiled/level.hpp"

namespace gridpath::tiled {

/// The names of the properties that make links, keys and doors.
struct FixtureNames {
    FixtureNames(const Level& level, const ReadOptions& options);

    /// Is `property` one of those, or one that closes a side of a cell?
    [[nodiscard]] bool includes(std::string_view property) const;
    [[nodiscard]] bool includes_any(const Properties& properties) const;

    std::vector<std::string> links;
    std::string key;
    std::string lock;
};

/// As grid-engine and `enter_from` spell them, in the order of Direction.
inline constexpr std::array<std::string_view, 8> side_names{"right",      "down",      "left",    "up",
                                                            "down-right", "down-left", "up-left", "up-right"};

/// Is this value there, and no way of saying no?
bool is_set(const std::string* value);

/// Tiled has no notion of a wall. This is how one level marks them, by the user's word or by custom.
class WallRule {
public:
    /// Throws, listing the level's layers and properties, if it has none of those that the rule looks for.
    WallRule(const Level& level, const ReadOptions& options);

    /// Is a tile or an object with this class and these properties a wall in `layer`? A property says more than a
    /// name, and the thing's own more than its layer's.
    [[nodiscard]] bool is_wall(const Layer& layer, const std::string& class_name, const Properties& properties) const;
    /// Empty unless one of `properties` says whether its owner is a wall.
    [[nodiscard]] std::optional<bool> verdict(const Properties& properties) const;

    /// Do the collision shapes of a tile count, when it is in `layer`? They do for one that is not said to be a wall,
    /// or to be none.
    [[nodiscard]] bool uses_shapes(const Layer& layer, const std::string& class_name,
                                   const Properties& properties) const;
    [[nodiscard]] const FixtureNames& fixtures() const { return fixtures_; }

    [[nodiscard]] const std::string& description() const { return description_; }
    /// On what in the level looks as if it mattered, but is not used.
    [[nodiscard]] std::vector<std::string> notes(const Level& level) const;

private:
    void note_whole_layers(const Level& level, std::vector<std::string>& notes) const;
    [[nodiscard]] bool names_walls(const std::string& name) const;
    [[nodiscard]] std::vector<std::string> sources(const Level& level, const ReadOptions& options) const;

    FixtureNames fixtures_;
    bool by_custom_;
    std::vector<std::string> layers_;
    std::vector<std::string> properties_;
    /// LDtk exports a grid as NAME_values, and its art as NAME_1, NAME_2 and so on. These are such NAMEs.
    std::vector<std::string> exported_grids_;
    std::string description_;
};

/// Role::start or Role::goal if the object's name or class says so, else Role::open.
Role role_of(const Object& object);

/// By name in any letter case, or as the member of a class property. Null if there is none.
const std::string* find_property(const Properties& properties, std::string_view name);

} // namespace gridpath::tiled
