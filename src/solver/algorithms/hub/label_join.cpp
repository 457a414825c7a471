#include "solver/algorithms/hub/label_join.hpp"

namespace gridpath {

LabelJoin::Meeting LabelJoin::meet(std::span<const Entrance> starts, std::span<const Entrance> goals, Meeting best) {
    // Each hub's slot takes the least cost from the start, tagged with the entrance that gives it.
    std::uint64_t* const to_hub = to_hub_.data();
    for (std::size_t index = 0; index < starts.size(); ++index) {
        const std::uint64_t entry = LabelWord::make(starts[index].cost, index);
        for (const std::uint64_t word : labels_.of(starts[index].corner)) {
            std::uint64_t& slot = to_hub[LabelWord::tag(word)];
            slot = std::min(slot, (word & ~LabelWord::tag_mask) + entry);
        }
    }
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
