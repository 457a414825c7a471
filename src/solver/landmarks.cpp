#include "solver/landmarks.hpp"

#include "grid/regions.hpp"
#include "solver/bucket_frontier.hpp"
#include "solver/cell_search.hpp"
#include "solver/field.hpp"
#include "solver/parallel.hpp"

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
        : moves(problem.grid, problem.rules, problem.prices, MoveTable::Pruning::detours),
          regions(problem.grid, problem.rules), symmetric(!problem.grid.is_weighted()), fields(count) {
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
        parallel_for(count, problem.resources.jobs, [&](std::size_t index, int /*worker*/) {
            const Point place = rim[symmetric ? index : index / 2];
            const Point target{place.x * problem.grid.width() / 4, place.y * problem.grid.height() / 4};
            fields[index] =
                std::make_unique<Field>(problem, moves, closest_in_each_region(regions, target), heading_of(index));
        });
    }

    /// With weights, a route costs more one way than the other, and each landmark needs a field for both.
    [[nodiscard]] Heading heading_of(std::size_t field) const {
        return symmetric || field % 2 == 0 ? Heading::forward : Heading::backward;
    }

    MoveTable moves;
    Regions regions;
    bool symmetric;
    std::vector<std::unique_ptr<Field>> fields;
};

/// One triangle inequality: a lower bound on the cost from any cell to one goal.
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
        return goal_by_goal(query, [&](Point start, Point goal) {
            return landmarks_.regions.joined(start, goal) ? between(query, start, goal) : Result();
        });
    }

private:
    /// Each bound in use is a cache miss for each cell, so a query takes only those that are best at its start.
    static constexpr std::size_t bounds_in_use = 6;

    Result between(const Query& query, Point start, Point goal) {
        const Cell first = grid_.cell(start);
        const Cell last = grid_.cell(goal);
        bounds_.clear();
        for (std::size_t index = 0; index < landmarks_.fields.size(); ++index) {
            const Records::View& field = landmarks_.fields[index]->records();
            const bool goal_is_farther = field.cost(last) >= field.cost(first);
            const bool outward =
                landmarks_.symmetric ? goal_is_farther : landmarks_.heading_of(index) == Heading::forward;
            bounds_.push_back({field, field.cost(last), outward ? 1 : -1});
        }
        std::ranges::stable_sort(bounds_, std::greater{}, [&](const Bound& bound) { return bound(first); });
        const std::span<const Bound> best(bounds_.data(), std::min(bounds_.size(), bounds_in_use));
        const auto estimate = [best, goal, heuristic = heuristic_,
                               layout = static_cast<const Layout&>(grid_)](Cell cell) {
            Cost most = heuristic.along_grid(goal - layout.point(cell));
            for (const Bound& bound : best) {
                most = std::max(most, bound(cell));
            }
            return most;
        };
        return search_.run(query, start, estimate, [last](Cell cell) { return cell == last; });
    }

    const Grid& grid_;
    const Landmarks& landmarks_;
    Heuristic heuristic_;
    CellSearch<BucketFrontier> search_;
    std::vector<Bound> bounds_;
};

} // namespace

std::size_t affordable_landmark_fields(const Problem& problem, std::size_t wanted) {
    return std::min(wanted, problem.resources.memory_budget / landmark_field_bytes(problem.grid));
}

Prepared prepare_landmarks(const Problem& problem, std::size_t wanted_fields) {
    return sharing<LandmarkSolver>(
        problem, std::make_shared<Landmarks>(problem, affordable_landmark_fields(problem, wanted_fields)));
}

} // namespace gridpath
