#include "parser/tiled/conventions.hpp"

#include "parser/words.hpp"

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
    return
        [words = split(list, " ")](const std::string& word) { return std::ranges::find(words, word) != words.end(); };
}

std::string listed(const std::set<std::string>& names) {
    std::vector<std::string> quoted;
    std::ranges::transform(names, std::back_inserter(quoted), in_quotes);
    quoted.resize(std::min<std::size_t>(quoted.size(), 40));
    return names.empty() ? "none" : join(quoted);
}

std::set<std::string> property_names(const Level& level) {
    std::set<std::string> names;
    const auto add = [&](const Properties& properties) {
        std::ranges::for_each(properties, [&](const auto& property) { names.insert(property.first); });
    };
    for (const auto& tileset : level.tilesets) {
        std::ranges::for_each(tileset.second.tiles, [&](const auto& tile) { add(tile.second); });
    }
    for (const Layer& layer : level.layers) {
        add(layer.properties);
        std::ranges::for_each(layer.objects, add, &Object::properties);
    }
    return names;
}

} // namespace

const std::string* find_property(const Properties& properties, std::string_view name) {
    const auto found =
        std::ranges::find(properties, lower(name), [](const auto& property) { return lower(property.first); });
    return found == properties.end() ? nullptr : &found->second;
}

WallRule::WallRule(const Level& level, const ReadOptions& options)
    : by_custom_(options.wall_layers.empty() && options.wall_properties.empty()), layers_(options.wall_layers),
      properties_(by_custom_ ? std::vector<std::string>{"collides"} : options.wall_properties) {
    std::set<std::string> layers;
    for (const Layer& layer : level.layers) {
        layers.insert(layer.names.begin(), layer.names.end());
    }
    const std::set<std::string> properties = property_names(level);
    const auto refuse = [&](const std::string& lack) {
        throw Error(
            "{}; choose the walls with --wall-layer NAME or --wall-property NAME\n  layers: {}\n  properties: {}", lack,
            listed(layers), listed(properties));
    };
    const auto has = [](const std::set<std::string>& names, const std::string& name) {
        return std::ranges::any_of(names, [&](const std::string& known) { return lower(known) == lower(name); });
    };

    std::vector<std::string> sources;
    for (const std::string& name : layers_) {
        if (!has(layers, name)) {
            refuse("there is no layer " + in_quotes(name));
        }
    }
    for (const std::string& name : layers) {
        if (names_walls(name)) {
            sources.push_back("layer " + in_quotes(name));
        }
    }
    for (const std::string& name : properties_) {
        if (has(properties, name)) {
            sources.push_back("property " + in_quotes(name));
        } else if (!by_custom_) {
            refuse("there is no property " + in_quotes(name));
        }
    }
    if (sources.empty()) {
        refuse("no 'collides' property and no layer named for walls or collision");
    }
    description_ = "walls from " + join(sources);
}

bool WallRule::names_walls(const std::string& layer_name) const {
    if (!by_custom_) {
        return std::ranges::any_of(layers_, [&](const std::string& name) { return lower(name) == lower(layer_name); });
    }
    const std::vector<std::string> words = words_of(layer_name);
    return std::ranges::any_of(
               words,
               among("wall walls collision collisions collide collides collider colliders obstacle obstacles")) &&
           std::ranges::none_of(
               words, among("no non not deco decor decoration decorations shadow shadows above below behind under"));
}

bool WallRule::covers(const Layer& layer) const {
    return covers(layer.properties) ||
           std::ranges::any_of(layer.names, [&](const std::string& name) { return names_walls(name); });
}

bool WallRule::covers(const Properties& properties) const {
    return std::ranges::any_of(properties_, [&](const std::string& name) {
        const std::string* value = find_property(properties, name);
        return value != nullptr && !value->empty() && !among("false no")(lower(*value)) && parse_number(*value) != 0.0;
    });
}

Role role_of(const Object& object) {
    for (const std::string& name : {object.name, object.type}) {
        std::vector<std::string> words = words_of(name);
        std::erase_if(words, among("player point position pos level"));
        if (words.size() == 1 && among("start spawn goal exit")(words[0])) {
            return words[0].starts_with('s') ? Role::start : Role::goal;
        }
    }
    return Role::open;
}

} // namespace gridpath::tiled
