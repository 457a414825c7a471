#include "cli/inputs/notes.hpp"

#include "base/strings.hpp"
#include "cli/terminal/console.hpp"

#include <numbers>

namespace gridpath {
namespace {

using Layers = std::span<const Layer>;

bool sets(Layers layers, std::string_view name) {
    return std::ranges::any_of(layers, [&](const Layer& layer) {
        return std::ranges::any_of(layer, [&](const Assignment& given) { return given.setting->name == name; });
    });
}

std::string why_not_searched_with(const Assignment& given, const Algorithm* algorithm) {
    if (algorithm == nullptr) {
        return "no algorithm is chosen here";
    }
    const bool is_unused = (given.setting->name == "heuristic" && !algorithm->takes_heuristic) ||
                           (given.setting->name == "weight" && !algorithm->takes_heuristic_weight);
    return is_unused ? fmt::format("{} makes no use of it; astar does", algorithm->name) : "";
}

std::string why_not_moved_by(std::string_view option, const LoadedMap& loaded, Layers later) {
    if (is_among(option, "moves corners") && loaded.map().options().rules.hex != Hex::none) {
        return "a hexagon has six neighbours, and no corner to pass";
    }
    if (option == "hex" && loaded.settings().rules.hex != loaded.map().options().rules.hex) {
        return "the map has hexagons of its own";
    }
    if (is_among(option, "max-climb max-drop") && !loaded.data().grid.passages().has_heights()) {
        return "it needs --legend heights";
    }
    const bool lacks_diagonals = loaded.settings().rules.moves == Moves::four && !sets(later, "moves");
    return option == "corners" && lacks_diagonals ? "with --moves 4 no step passes a corner" : "";
}

/// Empty if `given` has an effect, or gives way as it should to one of the `later` layers.
std::string why_unused(const Assignment& given, const LoadedMap& loaded, const Uses& uses, Layers later) {
    const Setting& setting = *given.setting;
    if (!setting.repeatable && sets(later, setting.name)) {
        return "";
    }
    // The ends on a map's own line are its markers, which other ends replace without a word.
    const bool is_marker = given.where.file == loaded.name();
    switch (setting.group) {
    case SettingGroup::movement:
        return why_not_moved_by(setting.name, loaded, later);
    case SettingGroup::start:
        return uses.start || is_marker ? "" : "no route here begins at it";
    case SettingGroup::goal:
        return uses.goal || is_marker ? "" : "no route here ends at it";
    case SettingGroup::route:
        if (setting.name == "heading" && loaded.settings().rules.turn_cost == 0) {
            return "it needs --turn-cost";
        }
        return uses.route ? "" : "no route to a goal is sought here";
    case SettingGroup::algorithm:
        if (setting.name != "algorithm" && (loaded.topology().has_doors() || !loaded.data().visits.empty())) {
            return "keys and visits are searched with bounds of their own";
        }
        return why_not_searched_with(given, uses.algorithm);
    default:
        return why_not_read(given, loaded.data().reading);
    }
}

/// Is something else given later in the same layer, in its place?
bool is_replaced(const Assignment& given, const Layer& layer) {
    return std::any_of(&given + 1, layer.data() + layer.size(), [&](const Assignment& other) {
        const bool is_same_symbol =
            given.setting->name == "cell" && cell_symbol(given.value) == cell_symbol(other.value);
        return other.setting == given.setting && other.value != given.value &&
               (!given.setting->repeatable || is_same_symbol);
    });
}

std::string spelt(std::string_view name, std::string_view placeholder, std::string_view value) {
    return placeholder.empty() ? fmt::format("--{}", name) : fmt::format("--{} {}", name, value);
}

std::string unused(std::string_view option, std::string_view reason) {
    return fmt::format("note: {} is not used: {}", option, reason);
}

constexpr std::string_view replaced = "it is given again, and the last one counts";

} // namespace

void Notes::add(std::string_view subject, std::string_view note) {
    const std::scoped_lock lock(mutex_);
    std::string line = fmt::format("note: {}: {}", subject, note);
    if (known_.insert(line).second) {
        waiting_.emplace(subject, std::move(line));
    }
}

void Notes::add(std::string_view subject, std::span<const std::string> notes) {
    for (const std::string& note : notes) {
        add(subject, note);
    }
}

void Notes::add(const LoadedMap& loaded, const Uses& uses) {
    add(fs::path(loaded.name()).lexically_normal().string(), loaded.data().reading.notes);
    const StepCosts costs = loaded.settings().rules.costs.value_or(StepCosts{});
    if (uses.algorithm != nullptr && uses.algorithm->is_any_angle &&
        std::abs(costs.diagonal / costs.straight - std::numbers::sqrt2) > 0.1) {
        add(loaded.name(),
            fmt::format("{} prices a leg by its length, so the diagonal's price is not used", uses.algorithm->name));
    }
    const std::scoped_lock lock(mutex_);
    const Layers layers = loaded.layers();
    for (std::size_t index = 0; index < layers.size(); ++index) {
        for (const Assignment& given : layers[index]) {
            const std::string reason = is_replaced(given, layers[index])
                                           ? std::string(replaced)
                                           : why_unused(given, loaded, uses, layers.subspan(index + 1));
            const std::string place = given.where.file.empty() ? "" : given.where.text() + ": ";
            const auto [entry, is_new] =
                reasons_.try_emplace(place + spelt(given.setting->name, given.setting->value, given.value));
            if (reason.empty()) {
                entry->second.clear();
            } else if (is_new || !entry->second.empty()) {
                entry->second.insert(reason);
            }
        }
    }
}

std::vector<std::string> Notes::take_new() {
    const std::scoped_lock lock(mutex_);
    std::vector<std::string> lines;
    for (auto& [subject, line] : std::exchange(waiting_, {})) {
        lines.push_back(std::move(line));
    }
    return lines;
}

std::vector<std::string> Notes::unused_settings() const {
    std::vector<std::string> lines;
    for (const auto& [setting, reasons] : reasons_) {
        if (!reasons.empty()) {
            lines.push_back(unused(setting, *reasons.begin()));
        }
    }
    return lines;
}

void Notes::tell_new() { std::ranges::for_each(take_new(), tell); }

void Notes::tell_unused(const Command& command, const Arguments& arguments) const {
    const auto tell_of = [](std::string_view option, std::string_view reason) { tell(unused(option, reason)); };
    std::ranges::for_each(unused_settings(), tell);
    for (const Option& option : command.options) {
        const std::span<const std::string> values = arguments.given(option.name);
        if (!values.empty() && !arguments.was_used(option.name)) {
            tell_of(spelt(option.name, option.value, values.back()),
                    option.needs.empty() ? "it has no effect here" : fmt::format("it needs {}", option.needs));
        }
        for (const std::string& value : values) {
            if (!option.repeatable && value != values.back()) {
                tell_of(spelt(option.name, option.value, value), replaced);
            }
        }
    }
}

} // namespace gridpath
