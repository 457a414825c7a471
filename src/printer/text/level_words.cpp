#include "printer/text/level_words.hpp"

#include "base/decimal.hpp"
#include "base/strings.hpp"

#include <bit>

namespace gridpath {
namespace {

std::string door_at(Point point, const MapContext& context) {
    const Passages& passages = context.map.grid.passages();
    return fmt::format("the {} door at {}", join(passages.names_of(passages.needed_at(point)), " and "),
                       context.frame.text(point));
}

/// A clause for the end of a sentence on a door, if a key that it needs is nowhere on the map.
std::string missing_key(Point door, const MapContext& context) {
    const Passages& passages = context.map.grid.passages();
    for (const std::string& name : passages.names_of(passages.needed_at(door))) {
        if (std::ranges::none_of(passages.keys(), [&](const auto& key) { return key.second == name; })) {
            return fmt::format(", and there is no {} key", name);
        }
    }
    return "";
}

std::string one_way_cell(const Obstacle& obstacle, const MapContext& context) {
    const Passages& passages = context.map.grid.passages();
    for (const Point cell : {obstacle.to, obstacle.from}) {
        const Passages::Bars bars = passages.bars(cell);
        if (const auto allowed = static_cast<DirectionSet>(~bars.leaving);
            std::has_single_bit(allowed) && bars.leaving == bars.entering) {
            return fmt::format("the ledge at {} goes only {}", context.frame.text(cell),
                               direction_names[std::countr_zero(allowed)]);
        }
    }
    return fmt::format("a closed side bars the step from {} to {}", context.frame.text(obstacle.from),
                       context.frame.text(obstacle.to));
}

std::string cause_of(const Obstacle& obstacle, const MapContext& context) {
    const std::string from = context.frame.text(obstacle.from);
    const std::string to = context.frame.text(obstacle.to);
    switch (obstacle.kind) {
    case FaultKind::door:
        return door_at(obstacle.to, context) + " is shut" + missing_key(obstacle.to, context);
    case FaultKind::one_way:
        return one_way_cell(obstacle, context);
    case FaultKind::thin_wall:
        return fmt::format("a thin wall parts {} from {}", from, to);
    case FaultKind::climb:
        return fmt::format("the way from {} to {} rises more than {}", from, to,
                           decimal(context.rules.max_climb.value()));
    case FaultKind::drop:
        return fmt::format("the way from {} to {} falls more than {}", from, to,
                           decimal(context.rules.max_drop.value()));
    default:
        return fmt::format("the wall at {} is in the way", to);
    }
}

} // namespace

std::string describe(const Obstacle& obstacle, const MapContext& context) {
    if (obstacle.before_key.empty()) {
        return cause_of(obstacle, context);
    }
    if (obstacle.kind == FaultKind::door) {
        return fmt::format("the {} key is behind {}{}", obstacle.before_key, door_at(obstacle.to, context),
                           missing_key(obstacle.to, context));
    }
    return fmt::format("the {} key is out of reach: {}", obstacle.before_key, cause_of(obstacle, context));
}

std::string describe(const Passages& passages) {
    std::vector<std::string> parts;
    if (!passages.doors().empty()) {
        const auto keys =
            std::ranges::count_if(passages.keys(), [&](const auto& key) { return passages.given_at(key.first) != 0; });
        parts.push_back(fmt::format("{} and {} ({})", counted(passages.doors().size(), "door cell"),
                                    counted(keys, "key"), join_some(passages.key_names(), 12)));
    }
    if (!passages.links().empty()) {
        parts.push_back(counted(passages.links().size(), "link"));
    }
    if (passages.has_bars()) {
        parts.emplace_back("thin walls or one-way cells");
    }
    return join(parts);
}

} // namespace gridpath
