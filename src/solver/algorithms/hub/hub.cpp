#include "solver/algorithms/hub/hub.hpp"

#include "solver/algorithms/hub/labels.hpp"
#include "solver/algorithms/hub/ordering.hpp"
#include "solver/algorithms/lookup_solver.hpp"

namespace gridpath {
namespace {

struct HubIndex {
    std::shared_ptr<const JumpMap> map;
    std::vector<Point> points;
    Labels labels;

    [[nodiscard]] std::size_t bytes() const { return labels.bytes(); }
};

/// docs/algorithms.md shows why the three kinds of route tried here include a cheapest one.
class HubSolver final : public LookupSolver {
public:
    HubSolver(const Problem& problem, const HubIndex& index)
        : LookupSolver(problem), prices_(problem.prices), map_(*index.map), index_(index),
          distance_(problem.tight_heuristic()), jumps_(map_.most_jumps()),
          to_hub_(index.points.size(), LabelWord::unreached) {}

private:
    /// A jump point of one end.
    struct Entrance {
        Node corner;
        Cost cost;
        /// No route through it costs less.
        Cost bound;
        std::span<const std::uint64_t> label;
    };

    /// A route by way of an entrance of the start and, unless the goal is in direct reach of that, a hub.
    struct Meeting {
        Cost cost = LabelWord::cost(LabelWord::unreached);
        const Entrance* from_start = nullptr;
        const Entrance* from_goal = nullptr;
        std::uint32_t hub = 0;
    };

    Result between(Point start, Point goal, bool wants_route) override {
        Result result;
        Meeting best{.cost = distance_.along_grid(goal - start)};
        if (!Approach(map_, goal).is_direct_from(start)) {
            find_entrances(start, goal, start_entrances_, result.counts);
            find_entrances(goal, start, goal_entrances_, result.counts);
            best = meet_at_hub();
            for (const Entrance& entrance : start_entrances_) {
                if (entrance.bound < best.cost && Approach(map_, index_.points[entrance.corner]).is_direct_from(goal)) {
                    best = {entrance.bound, &entrance};
                }
            }
            if (best.from_start == nullptr) {
                return result;
            }
        }
        result.status = Status::found;
        result.cost = prices_.shown(best.cost);
        if (wants_route) {
            result.route = route_of(best, start, goal);
        }
        return result;
    }

    void find_entrances(Point end, Point other_end, std::vector<Entrance>& entrances, SearchCounts& counts) {
        entrances.clear();
        const Point* last = map_.jumps_from(end, nowhere, jumps_.data());
        for (const Point* jump = jumps_.data(); jump != last; ++jump) {
            const Node corner = map_.subgoals().number_of(*jump);
            const Cost cost = distance_.along_grid(*jump - end);
            entrances.push_back(
                {corner, cost, cost + distance_.along_grid(other_end - *jump), index_.labels.of(corner)});
            __builtin_prefetch(entrances.back().label.data());
        }
        counts.generated += entrances.size();
    }

    Meeting meet_at_hub() {
        // Each hub's slot takes the least cost from the start, tagged with the entrance that gives it.
        for (std::size_t index = 0; index < start_entrances_.size(); ++index) {
            const std::uint64_t entry = LabelWord::make(start_entrances_[index].cost, index);
            for (const std::uint64_t word : start_entrances_[index].label) {
                std::uint64_t& slot = to_hub_[LabelWord::tag(word)];
                slot = std::min(slot, (word & ~LabelWord::tag_mask) + entry);
            }
        }
        Meeting best;
        for (const Entrance& entrance : goal_entrances_) {
            if (entrance.bound >= best.cost) {
                continue;
            }
            std::uint64_t least = LabelWord::unreached;
            for (const std::uint64_t word : entrance.label) {
                least = std::min(least, (to_hub_[LabelWord::tag(word)] & ~LabelWord::tag_mask) + word);
            }

            if (const Cost cost = LabelWord::cost(least) + entrance.cost; cost < best.cost) {
                const std::uint32_t hub = LabelWord::tag(least);
                best = {cost, &start_entrances_[LabelWord::tag(to_hub_[hub])], &entrance, hub};
            }
        }
        for (const Entrance& entrance : start_entrances_) {
            for (const std::uint64_t word : entrance.label) {
                to_hub_[LabelWord::tag(word)] = LabelWord::unreached;
            }
        }
        return best;
    }

    Polyline route_of(const Meeting& meeting, Point start, Point goal) {
        waypoints_ = {goal};
        if (meeting.from_start != nullptr) {
            // This one jump was found from the goal's side, so it bends the other way round.
            const Point nearest =
                index_.points[(meeting.from_goal != nullptr ? meeting.from_goal : meeting.from_start)->corner];
            waypoints_.insert(waypoints_.end(), {map_.elbow(goal, nearest), nearest});
        }
        if (meeting.from_goal != nullptr) {
            const auto add = [&](Node corner) { waypoints_.push_back(index_.points[corner]); };
            index_.labels.walk(meeting.from_goal->corner, meeting.hub, add);
            const auto middle = static_cast<std::ptrdiff_t>(waypoints_.size());
            index_.labels.walk(meeting.from_start->corner, meeting.hub, add);
            std::reverse(waypoints_.begin() + middle, waypoints_.end());
        }
        waypoints_.push_back(start);
        return map_.route_back_along(waypoints_);
    }

    const Prices& prices_;
    const JumpMap& map_;
    const HubIndex& index_;
    Heuristic distance_;
    BigVector<Point> jumps_;
    std::vector<Entrance> start_entrances_;
    std::vector<Entrance> goal_entrances_;
    std::vector<std::uint64_t> to_hub_;
    std::vector<Point> waypoints_;
};

/// What is left of the memory budget once `used` bytes are taken.
std::size_t budget_after(const Problem& problem, std::size_t used) {
    if (used > problem.memory_budget) {
        throw IndexTooLarge{};
    }
    return problem.memory_budget - used;
}

} // namespace

CornerGraph subgoal_graph_within_budget(const Problem& problem, const JumpMap& map) {
    const std::size_t corners = map.subgoals().count();
    const Cost longest_jump = problem.tight_heuristic()({problem.grid.width(), problem.grid.height()});
    if (corners > LabelWord::tag_mask || longest_jump > LabelWord::most_cost) {
        throw IndexTooLarge{};
    }
    return {problem, map, budget_after(problem, corners * ordering_bytes_per_node) / (2 * sizeof(CornerGraph::Edge))};
}

std::size_t most_label_entries(const Problem& problem, const CornerGraph& graph) {
    return std::min(budget_after(problem, graph.edge_count() * sizeof(CornerGraph::Edge)) / Labels::bytes_per_entry,
                    most_index_bytes_per_cell * problem.grid.area() / Labels::kept_bytes_per_entry);
}

std::shared_ptr<Index> prepare_hub(const Problem& problem, std::shared_ptr<const JumpMap> map, const CornerGraph& graph,
                                   std::size_t most_entries) {
    Labels labels(graph, problem, most_entries);
    return make_index<HubSolver>(
        problem, std::make_shared<HubIndex>(HubIndex{std::move(map), graph.points(), std::move(labels)}));
}

} // namespace gridpath
