#include "solver/algorithms/hub/hub.hpp"

#include "solver/algorithms/hub/jump_lists.hpp"
#include "solver/algorithms/hub/label_join.hpp"
#include "solver/algorithms/lookup_solver.hpp"

namespace gridpath {
namespace {

struct HubIndex {
    std::shared_ptr<const JumpMap> map;
    std::vector<Point> points;
    Labels labels;
    std::optional<JumpLists> jump_lists;

    [[nodiscard]] std::size_t bytes() const { return labels.bytes() + (jump_lists ? jump_lists->bytes() : 0); }
};

/// docs/algorithms.md shows why the three kinds of route tried here include a cheapest one.
class HubSolver final : public LookupSolver {
public:
    HubSolver(const Problem& problem, const HubIndex& index)
        : LookupSolver(problem), prices_(problem.prices), map_(*index.map), index_(index),
          distance_(problem.tight_heuristic()), jumps_(map_.most_jumps()), join_(index.labels, index.points.size()) {}

    std::vector<double> cost_matrix(std::span<const Point> places) override {
        std::vector<double> matrix(places.size() * places.size());
        LabelJoin join(index_.labels, index_.points.size());
        for (std::size_t one = 0; one < places.size(); ++one) {
            SearchCounts ignored;
            find_entrances(places[one], places[one], start_entrances_, ignored);
            const std::vector<Cost> by_hub = join.add_place(start_entrances_);
            for (std::size_t other = 0; other < one; ++other) {
                const Cost cost = least_without_hub(places[one], places[other], by_hub[other]);
                matrix[one * places.size() + other] = matrix[other * places.size() + one] =
                    cost == Meeting{}.cost ? HUGE_VAL : prices_.shown(cost);
            }
        }
        return matrix;
    }

private:
    /// The two other kinds of route, where they beat `least`.
    [[nodiscard]] Cost least_without_hub(Point start, Point goal, Cost least) const {
        if (const Cost direct = distance_.along_grid(goal - start); direct == least || map_.is_direct(start, goal)) {
            return direct;
        }
        for (const Entrance& entrance : start_entrances_) {
            const Point corner = index_.points[entrance.corner];
            if (const Cost cost = entrance.cost + distance_.along_grid(goal - corner);
                cost < least && map_.is_direct(goal, corner)) {
                least = cost;
            }
        }
        return least;
    }

    /// Without `from_goal`, the goal is in direct reach of the start's entrance.
    using Meeting = LabelJoin::Meeting;

    Result between(Point start, Point goal, bool wants_route) override {
        Result result;
        Meeting best{.cost = distance_.along_grid(goal - start)};
        if (!map_.is_direct(start, goal)) {
            find_entrances(start, goal, start_entrances_, result.counts);
            find_entrances(goal, start, goal_entrances_, result.counts);
            best = join_.meet(start_entrances_, goal_entrances_, {});
            for (const Entrance& entrance : start_entrances_) {
                if (entrance.bound < best.cost && map_.is_direct(goal, index_.points[entrance.corner])) {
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
        const auto add = [&](Node corner, Point point) {
            const Cost cost = distance_.along_grid(point - end);
            entrances.push_back({corner, cost, cost + distance_.along_grid(other_end - point)});
            __builtin_prefetch(index_.labels.of(corner).data());
        };
        if (index_.jump_lists) {
            for (const Node corner : index_.jump_lists->of(end)) {
                add(corner, index_.points[corner]);
            }
        } else {
            std::for_each(jumps_.data(), map_.jumps_from(end, nowhere, jumps_.data()),
                          [&](Point jump) { add(map_.subgoals().number_of(jump), jump); });
        }
        counts.generated += entrances.size();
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
            join_.trace_back(meeting, index_.points, waypoints_);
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
    LabelJoin join_;
    std::vector<Point> waypoints_;
};

} // namespace

std::shared_ptr<Index> prepare_hub(const Problem& problem, std::shared_ptr<const JumpMap> map, const CornerGraph& graph,
                                   std::size_t most_entries, double queries) {
    Labels labels(
        graph, *problem.threads,
        std::min(most_entries, most_index_bytes_per_cell * problem.grid.area() / Labels::kept_bytes_per_entry));
    auto index = std::make_shared<HubIndex>(HubIndex{std::move(map), graph.points(), std::move(labels), {}});
    const std::size_t cells = problem.grid.open_count();
    if (cells <= JumpLists::most_open_cells && 2 * queries > static_cast<double>(cells)) {
        index->jump_lists.emplace(problem, *index->map);
    }
    if (index->bytes() > problem.memory_budget) {
        index->jump_lists.reset();
    }
    return make_index<HubSolver>(problem, std::move(index));
}

} // namespace gridpath
