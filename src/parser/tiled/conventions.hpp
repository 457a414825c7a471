#pragma once

#include "parser/settings.hpp"
#include "parser/tiled/level.hpp"

namespace gridpath::tiled {

/// Tiled has no notion of a wall. This is how one level marks them, by the user's word or by custom.
class WallRule {
public:
    /// Throws, listing the level's layers and properties, if it has none of those that the rule looks for.
    WallRule(const Level& level, const ReadOptions& options);

    [[nodiscard]] bool covers(const Layer& layer) const;
    [[nodiscard]] bool covers(const Object& object) const {
        return covers(object.properties) || (by_custom_ && names_walls(object.type));
    }
    [[nodiscard]] bool covers(const Properties& properties) const;
    [[nodiscard]] const std::string& description() const { return description_; }

private:
    [[nodiscard]] bool names_walls(const std::string& layer_name) const;

    bool by_custom_;
    std::vector<std::string> layers_;
    std::vector<std::string> properties_;
    std::string description_;
};

/// Role::start or Role::goal if the object's name or type says so, else Role::open.
Role role_of(const Object& object);

/// By name, in any letter case. Null if there is none.
const std::string* find_property(const Properties& properties, std::string_view name);

} // namespace gridpath::tiled
