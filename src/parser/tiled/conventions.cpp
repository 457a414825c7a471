#include "parser/tiled/conventions.hpp"

#include "base/strings.hpp"

#include <algorithm>
#include <set>

namespace gridpath::tiled {
namespace {

/// `PlayerStart_2` is `player` and `start`.
std::vector<std::string> words_of(std::string_view name) {
    std::vector<std::string> words;
    for (std::size_t index = 0; index < name.size(); ++index) {
        if (!is_letter(name[index])) {
            continue;
        }
        const auto is_upper = [&](std::size_t at) { return lower(name[at]) != name[at]; };
        if (index == 0 || !is_letter(name[index - 1]) || (is_upper(index) && !is_upper(index - 1))) {
            words.emplace_back();
        }
        words.back() += lower(name[index]);
    }
    return words;
}

/// A test for the words of `list`, which spaces part.
auto among(std::string_view list) {
    return [list](const std::string& word) { return is_among(word, list); };
}

std::string listed(const std::set<std::string>& names) {
    std::vector<std::string> quoted;
    std::ranges::transform(names, std::back_inserter(quoted), in_quotes);
    return names.empty() ? "none" : join_some(quoted, 40);
}

bool goes_by(std::string_view property, std::string_view name) {
    const std::string path = '.' + lower(property);
    return path.ends_with('.' + lower(name));
}

constexpr std::string_view wall_words =
    "wall walls collision collisions collide collides collider colliders obstacle obstacles";

/// All that the tiles, layers and objects of a level are called, or carry.
struct Vocabulary {
    explicit Vocabulary(const Level& level) {
        for (const auto& [first_id, tileset] : level.tilesets) {
            for (const auto& [id, tile] : tileset->tiles) {
                add(tile.class_name, tile.properties);
                has_shapes = has_shapes || !tile.collision_shapes.empty();
            }
        }
        for (const Layer& layer : level.layers) {
            layers.insert(layer.names.begin(), layer.names.end());
            for (const std::string& class_name : layer.class_names) {
                add(class_name, layer.properties);
            }
            for (const auto& [value, name] : layer.value_names) {
                classes.insert(name);
            }
            for (const Object& object : layer.objects) {
                add(object.class_name, object.properties);
            }
        }
    }

    void add(const std::string& class_name, const Properties& own) {
        classes.insert(class_name);
        for (const auto& [name, value] : own) {
            if (!name.ends_with('.')) {
                properties.insert(name);
            }
        }
    }

    std::set<std::string> layers;
    std::set<std::string> classes;
    std::set<std::string> properties;
    bool has_shapes = false;
};

/// A name that says more than "wall" may mean something else, whichever way it is taken.
template <class IsWall>
void note_doubtful_names(const Vocabulary& known, IsWall is_wall, std::vector<std::string>& notes) {
    std::set<std::string> taken;
    std::set<std::string> left;
    for (const std::set<std::string>& names : {known.layers, known.classes}) {
        for (const std::string& name : names) {
            const std::vector<std::string> words = words_of(name);
            if (words.size() > 1 && std::ranges::any_of(words, among(wall_words))) {
                (is_wall(name) ? taken : left).insert(name);
            }
        }
    }
    if (!taken.empty()) {
        notes.push_back("taken for walls by name: " + listed(taken));
    }
    if (!left.empty()) {
        notes.push_back("not taken for walls by name: " + listed(left));
    }
}

} // namespace

FixtureNames::FixtureNames(const Level& level, const ReadOptions& options)
    : links(options.link_property.empty() ? level.link_properties : std::vector{options.link_property}),
      key(options.key_property.empty() ? "gives" : options.key_property),
      lock(options.lock_property.empty() ? "needs" : options.lock_property) {}

bool FixtureNames::includes(std::string_view property) const {
    const auto is_named = [&](std::string_view name) { return goes_by(property, name); };
    return is_named(key) || is_named(lock) || std::ranges::any_of(links, is_named) || is_named("enter_from") ||
           is_named("exit_from") || std::ranges::any_of(side_names, [&](std::string_view side) {
               return is_named(fmt::format("ge_collide_{}", side));
           });
}

bool FixtureNames::includes_any(const Properties& properties) const {
    return std::ranges::any_of(properties, [&](const auto& property) { return includes(property.first); });
}

bool is_set(const std::string* value) {
    return value != nullptr && !trim(*value).empty() && !is_among(lower(trim(*value)), "false no") &&
           parse_number(*value) != 0.0;
}

const std::string* find_property(const Properties& properties, std::string_view name) {
    const Properties::value_type* outermost = nullptr;
    for (const Properties::value_type& property : properties) {
        if (goes_by(property.first, name) &&
            (outermost == nullptr || property.first.size() < outermost->first.size())) {
            outermost = &property;
        }
    }
    return outermost == nullptr ? nullptr : &outermost->second;
}

WallRule::WallRule(const Level& level, const ReadOptions& options)
    : fixtures_(level, options), by_custom_(options.wall_layers.empty() && options.wall_properties.empty()),
      layers_(options.wall_layers),
      properties_(by_custom_ ? std::vector<std::string>{"collides", "ge_collide"} : options.wall_properties) {
    constexpr std::string_view grid_suffix = "_values";
    for (const Layer& layer : level.layers) {
        if (const std::string& name = layer.names.back(); name.ends_with(grid_suffix)) {
            exported_grids_.push_back(name.substr(0, name.size() - grid_suffix.size()));
        }
    }
    description_ = "walls from " + join(sources(level, options));
}

std::vector<std::string> WallRule::sources(const Level& level, const ReadOptions& options) const {
    const Vocabulary known(level);
    const auto refuse = [&](const std::string& lack) {
        throw InputError("{}; choose the walls with --wall-layer NAME, --wall-property NAME or --cell ID=wall\n"
                         "  layers: {}\n  properties: {}",
                         lack, listed(known.layers), listed(known.properties));
    };
    for (const std::string& name : layers_) {
        if (std::ranges::none_of(known.layers, [&](const std::string& layer) { return lower(layer) == lower(name); })) {
            refuse("there is no layer " + in_quotes(name));
        }
    }
    const auto has_property = [&](const std::string& name) {
        return std::ranges::any_of(known.properties,
                                   [&](const std::string& property) { return goes_by(property, name); });
    };
    for (const std::string& name : {options.link_property, options.key_property, options.lock_property}) {
        if (!name.empty() && !has_property(name)) {
            throw InputError("there is no property {}; there are: {}", in_quotes(name), listed(known.properties));
        }
    }
    std::vector<std::string> found;
    if (by_custom_ && known.has_shapes) {
        found.emplace_back("the tiles' collision shapes");
    }
    for (const std::string& name : known.layers) {
        if (names_walls(name)) {
            found.push_back("layer " + in_quotes(name));
        }
    }
    for (const std::string& name : known.classes) {
        if (by_custom_ && names_walls(name)) {
            found.push_back("class " + in_quotes(name));
        }
    }
    for (const std::string& name : properties_) {
        if (has_property(name)) {
            found.push_back("property " + in_quotes(name));
        } else if (!by_custom_) {
            refuse("there is no property " + in_quotes(name));
        }
    }
    if (std::ranges::any_of(options.cells, [](const auto& cell) { return cell.second.role == Role::wall; })) {
        found.emplace_back("--cell");
    }
    if (found.empty() && std::ranges::any_of(known.properties, [](const std::string& name) {
            return contains(name, "ge_collide_") || goes_by(name, "enter_from");
        })) {
        found.emplace_back("the closed sides of cells");
    }
    if (found.empty() && has_property("cost")) {
        found.emplace_back("a 'cost' of 0");
    }
    if (found.empty()) {
        refuse("no 'collides' property and no layer named for walls or collision");
    }
    return found;
}

bool WallRule::names_walls(const std::string& name) const {
    if (!by_custom_) {
        return std::ranges::any_of(layers_, [&](const std::string& layer) { return lower(layer) == lower(name); });
    }
    const std::string_view unnumbered = trim_end(name, "0123456789");
    if (unnumbered.size() < name.size() && unnumbered.ends_with('_') &&
        std::ranges::count(exported_grids_, unnumbered.substr(0, unnumbered.size() - 1)) > 0) {
        return false;
    }
    const std::vector<std::string> words = words_of(name);
    return std::ranges::any_of(words, among(wall_words)) &&
           std::ranges::none_of(
               words, among("no non not deco decor decoration decorations shadow shadows above below behind under"));
}

std::optional<bool> WallRule::verdict(const Properties& properties) const {
    std::optional<bool> is_wall;
    for (const std::string& name : properties_) {
        if (const std::string* value = find_property(properties, name); value != nullptr && !value->empty()) {
            is_wall = is_wall == true || is_set(value);
        }
    }
    return is_wall;
}

bool WallRule::is_wall(const Layer& layer, const std::string& class_name, const Properties& properties) const {
    const auto says_walls = [&](const std::string& name) { return names_walls(name); };
    const std::optional<bool> own = verdict(properties);
    const std::optional<bool> stated = own ? own : verdict(layer.properties);
    if (!by_custom_) {
        return stated == true || std::ranges::any_of(layer.names, says_walls);
    }
    return stated ? *stated
                  : names_walls(class_name) || std::ranges::any_of(layer.names, says_walls) ||
                        std::ranges::any_of(layer.class_names, says_walls);
}

bool WallRule::uses_shapes(const Layer& layer, const std::string& class_name, const Properties& properties) const {
    return by_custom_ && !verdict(properties) && !verdict(layer.properties) && !is_wall(layer, class_name, properties);
}

// A layer called Collisions may hold ladders and water too.
void WallRule::note_whole_layers(const Level& level, std::vector<std::string>& notes) const {
    std::set<std::string> noted;
    for (const Layer& layer : level.layers) {
        std::vector<std::string> names;
        for (const auto& [value, name] : layer.value_names) {
            names.push_back(name);
        }
        if (names.size() > 1 && is_wall(layer, "", {}) && noted.insert(layer.names.back()).second) {
            notes.push_back(fmt::format("every value of layer {} is a wall: {} (--cell NAME=open opens one)",
                                        in_quotes(layer.names.back()), join_some(names, 12)));
        }
    }
}

std::vector<std::string> WallRule::notes(const Level& level) const {
    const Vocabulary known(level);
    std::set<std::string> unused;
    std::set<std::string> members;
    for (const std::string& property : known.properties) {
        const auto is_meant = [&](const std::string& name) { return goes_by(property, name); };
        if (!is_meant("cost") && !fixtures_.includes(property) && std::ranges::none_of(properties_, is_meant)) {
            unused.insert(property);
        } else if (contains(property, ".")) {
            members.insert(property);
        }
    }
    for (const auto& [name, value] : level.properties) {
        unused.insert(name + " (of the map)");
    }
    for (const auto& [first_id, tileset] : level.tilesets) {
        for (const auto& [name, value] : tileset->properties) {
            unused.insert(name + " (of a tileset)");
        }
        if (by_custom_ && names_walls(tileset->class_name)) {
            unused.insert(tileset->class_name + " (the class of a tileset)");
        }
    }
    std::vector<std::string> found;
    if (!unused.empty()) {
        found.push_back("properties that are not used: " + listed(unused));
    }
    if (!members.empty()) {
        found.push_back("members of class properties that count: " + listed(members));
    }
    if (by_custom_) {
        note_doubtful_names(
            known, [&](const std::string& name) { return names_walls(name); }, found);
    }
    if (known.has_shapes && !by_custom_) {
        found.emplace_back("the collision shapes inside tiles are not used, since the walls are named");
    } else if (known.has_shapes && level.orientation == "isometric") {
        found.emplace_back("collision shapes are measured on the tile's picture, whatever grid its tileset has");
    }
    for (const std::string& name : level.image_layers) {
        if (names_walls(name)) {
            found.push_back(fmt::format("the layer {} is an image, and gives no walls", in_quotes(name)));
        }
    }
    note_whole_layers(level, found);
    return found;
}

Role role_of(const Object& object) {
    for (const std::string& name : {object.name, object.class_name}) {
        std::vector<std::string> words = words_of(name);
        std::erase_if(words, among("player point position pos level"));
        if (words.size() == 1 && among("start spawn goal exit")(words[0])) {
            return words[0].starts_with('s') ? Role::start : Role::goal;
        }
    }
    return Role::open;
}

} // namespace gridpath::tiled
