#include "solver/algorithms/hub/label_join.hpp"

namespace gridpath {

inline void LabelJoin::spread(std::span<const Entrance> entrances) {
    std::uint64_t* const to_hub = to_hub_.data();
    for (std::size_t index = 0; index < entrances.size(); ++index) {
        const std::uint64_t entry = LabelWord::make(entrances[index].cost, index);
        for (const std::uint64_t word : labels_.of(entrances[index].corner)) {
            std::uint64_t& slot = to_hub[LabelWord::tag(word)];
            slot = std::min(slot, (word & ~LabelWord::tag_mask) + entry);
        }
    }
}

std::vector<Cost> LabelJoin::add_place(std::span<const Entrance> entrances) {
    places_at_.resize(to_hub_.size());
    std::vector<Cost> costs(place_count_, Meeting{}.cost);
    spread(entrances);
    for (const Entrance& entrance : entrances) {
        for (const std::uint64_t word : labels_.of(entrance.corner)) {
            const std::uint64_t slot = std::exchange(to_hub_[LabelWord::tag(word)], LabelWord::unreached);
            if (slot == LabelWord::unreached) {
                continue; // another entrance has this hub too
            }
            std::vector<std::uint64_t>& places = places_at_[LabelWord::tag(word)];
            for (const std::uint64_t other : places) {
                Cost& cost = costs[LabelWord::tag(other)];
                cost = std::min(cost, LabelWord::cost(slot) + LabelWord::cost(other));
            }
            places.push_back(LabelWord::make(LabelWord::cost(slot), place_count_));
        }
    }
    ++place_count_;
    return costs;
}

LabelJoin::Meeting LabelJoin::meet(std::span<const Entrance> starts, std::span<const Entrance> goals, Meeting best) {
    std::uint64_t* const to_hub = to_hub_.data();
    spread(starts);
    for (const Entrance& entrance : goals) {
        if (entrance.bound >= best.cost) {
            continue;
        }
        std::uint64_t least = LabelWord::unreached;
        for (const std::uint64_t word : labels_.of(entrance.corner)) {
            least = std::min(least, (to_hub[LabelWord::tag(word)] & ~LabelWord::tag_mask) + word);
        }
        if (const Cost cost = LabelWord::cost(least) + entrance.cost; cost < best.cost) {
            const std::uint32_t hub = LabelWord::tag(least);
            best = {cost, &starts[LabelWord::tag(to_hub[hub])], &entrance, hub};
        }
    }
    for (const Entrance& entrance : starts) {
        for (const std::uint64_t word : labels_.of(entrance.corner)) {
            to_hub[LabelWord::tag(word)] = LabelWord::unreached;
        }
    }
    return best;
}

void LabelJoin::trace_back(const Meeting& meeting, std::span<const Point> points, std::vector<Point>& route) const {
    const auto add = [&](Node corner) { route.push_back(points[corner]); };
    labels_.walk(meeting.from_goal->corner, meeting.hub, add);
    const auto middle = static_cast<std::ptrdiff_t>(route.size());
    labels_.walk(meeting.from_start->corner, meeting.hub, add);
    std::reverse(route.begin() + middle, route.end());
}

} // namespace gridpath
