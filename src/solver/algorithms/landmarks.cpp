#include "solver/algorithms/landmarks.hpp"

#include "base/thread_pool.hpp"
#include "grid/regions.hpp"
#include "solver/questions/cost_field.hpp"
#include "solver/search/bucket_frontier.hpp"
#include "solver/search/cell_search.hpp"

namespace gridpath {
namespace {

/// Each region's cell closest to `target`, so that one field serves all regions.
std::vector<Point> closest_in_each_region(const Regions& regions, Point target) {
    std::vector<Point> closest;
    for (const Regions::Region& region : regions.all()) {
        closest.push_back(region.first_cell);
    }
    regions.for_each_run([&](int y, const Regions::Run& run) {
        const Point candidate{std::clamp(target.x, run.first, run.end - 1), y};
        if (squared_length(candidate - target) < squared_length(closest[run.region] - target)) {
            closest[run.region] = candidate;
        }
    });
    return closest;
}

struct Landmarks {
    Landmarks(const Problem& problem, std::size_t count)
        : field_bytes(landmark_field_bytes(problem.grid)), moves(problem, MoveTable::Pruning::detours),
          regions(problem.topology), symmetric(!problem.grid.is_weighted()), fields(count) {
        // Places on the map's rim in quarters of its size, ordered so that any first few are spread well.
        constexpr std::array<Point, most_landmark_fields> rim{{{0, 0},
                                                               {4, 0},
                                                               {4, 4},
                                                               {0, 4},
                                                               {2, 0},
                                                               {4, 2},
                                                               {2, 4},
                                                               {0, 2},
                                                               {1, 0},
                                                               {4, 1},
                                                               {3, 4},
                                                               {0, 3},
                                                               {3, 0},
                                                               {4, 3},
                                                               {1, 4},
                                                               {0, 1}}};
        problem.threads->for_each(count, [&](std::size_t index, int /*worker*/) {
            const Point place = rim[symmetric ? index : index / 2];
            const Point target{place.x * problem.grid.width() / 4, place.y * problem.grid.height() / 4};
            fields[index] = std::make_unique<CostField>(problem, moves, closest_in_each_region(regions, target),
                                                        direction_of_field(index));
        });
    }

    /// With weights, a route costs more one way than the other, and each landmark needs a field for both.
    [[nodiscard]] SearchDirection direction_of_field(std::size_t field) const {
        return symmetric || field % 2 == 0 ? SearchDirection::forward : SearchDirection::backward;
    }

    [[nodiscard]] std::size_t bytes() const { return fields.size() * field_bytes; }

    std::size_t field_bytes;
    MoveTable moves;
    Regions regions;
    bool symmetric;
    std::vector<std::unique_ptr<CostField>> fields;
};

/// One triangle inequality: a lower bound on the cost from any cell to the nearest goal.
struct Bound {
    Records::View field;
    Cost at_goal = 0;
    Cost sign = 0;

    Cost operator()(Cell cell) const { return sign * (at_goal - field.cost(cell)); }
};

class LandmarkSolver final : public Solver {
public:
    LandmarkSolver(const Problem& problem, const Landmarks& landmarks)
        : grid_(problem.grid), landmarks_(landmarks), heuristic_(problem.tight_heuristic()),
          search_(problem, landmarks.moves, BucketFrontier(step_bucket_width(problem.prices))) {}

    Result solve(const Query& query) override {
        goals_.clear();
        std::ranges::copy_if(query.goals, std::back_inserter(goals_),
                             [&](Point goal) { return landmarks_.regions.joined(query.start, goal); });
        if (goals_.empty()) {
            return {};
        }
        if (goals_.size() == 1) {
            const auto distance = [goal = goals_.front(), heuristic = heuristic_](Point point) {
                return heuristic.along_grid(goal - point);
            };
            return run(query, distance, [last = grid_.cell(goals_.front())](Cell cell) { return cell == last; });
        }
        const Goals goals(grid_, goals_);
        return run(
            query, [&](Point point) { return goals.estimate(point, heuristic_); },
            [&](Cell cell) { return goals.contains(cell); });
    }

private:
    /// Each bound in use is a cache miss for each cell, so a query takes only those that are best at its start.
    static constexpr std::size_t bounds_in_use = 6;

    [[nodiscard]] Bound bound_from(std::size_t index, Cell first) const {
        const Records::View& field = landmarks_.fields[index]->records();
        Cost least = max_cost;
        Cost most = 0;
        for (const Point goal : goals_) {
            least = std::min(least, field.cost(grid_.cell(goal)));
            most = std::max(most, field.cost(grid_.cell(goal)));
        }
        const bool outward = landmarks_.symmetric ? least >= field.cost(first)
                                                  : landmarks_.direction_of_field(index) == SearchDirection::forward;
        return outward ? Bound{field, least, 1} : Bound{field, most, -1};
    }

    template <class Distance, class IsGoal> Result run(const Query& query, Distance distance, IsGoal is_goal) {
        const Cell first = grid_.cell(query.start);
        bounds_.clear();
        for (std::size_t index = 0; index < landmarks_.fields.size(); ++index) {
            bounds_.push_back(bound_from(index, first));
        }
        std::ranges::stable_sort(bounds_, std::greater{}, [&](const Bound& bound) { return bound(first); });
        const std::span<const Bound> best(bounds_.data(), std::min(bounds_.size(), bounds_in_use));
        const auto estimate = [best, distance, layout = static_cast<const Layout&>(grid_)](Cell cell) {
            Cost most = distance(layout.point(cell));
            for (const Bound& bound : best) {
                most = std::max(most, bound(cell));
            }
            return most;
        };
        return search_.run(query, query.start, estimate, is_goal);
    }

    const Grid& grid_;
    const Landmarks& landmarks_;
    Heuristic heuristic_;
    CellSearch<BucketFrontier> search_;
    /// Those that share a region with the start.
    std::vector<Point> goals_;
    std::vector<Bound> bounds_;
};

} // namespace

std::size_t affordable_landmark_fields(const Problem& problem, std::size_t wanted) {
    return std::min(wanted, problem.memory_budget / landmark_field_bytes(problem.grid));
}

std::shared_ptr<Index> prepare_landmarks(const Problem& problem, std::size_t wanted_fields) {
    return make_index<LandmarkSolver>(
        problem, std::make_shared<Landmarks>(problem, affordable_landmark_fields(problem, wanted_fields)));
}

} // namespace gridpath
