#include "solver/algorithms/bidirectional.hpp"

#include "solver/search/bucket_frontier.hpp"
#include "solver/search/grid_steps.hpp"
#include "solver/search/search.hpp"

namespace gridpath {
namespace {

class BidirectionalSolver final : public Solver {
public:
    BidirectionalSolver(const Problem& problem, const MoveTable& moves)
        : problem_(problem), heuristic_(problem.chosen_heuristic()),
          from_start_(problem, moves, SearchDirection::forward), from_goal_(problem, moves, SearchDirection::backward) {
    }

    Result solve(const Query& query) override {
        if (query.goals.size() == 1) {
            return meet(query, [&, goal = query.goals.front()](Point point) { return heuristic_(goal - point); });
        }
        const Goals goals(problem_.grid, query.goals);
        return meet(query, [&](Point point) { return goals.estimate(point, heuristic_); });
    }

private:
    struct Side {
        Side(const Problem& problem, const MoveTable& moves, SearchDirection heading)
            : steps(problem.grid, problem.prices, moves, heading),
              records(problem.grid.array_size(), problem.prices.ceiling), frontier(step_bucket_width(problem.prices)) {}

        GridSteps steps;
        Records records;
        BucketFrontier frontier;
    };

    /// The backward search sets out from all goals at once. `to_goal(point)` estimates the cost to the nearest.
    template <class ToGoal> Result meet(const Query& query, ToGoal to_goal) {
        const Point start = query.start;
        const Grid& grid = problem_.grid;
        // The two estimates are consistent and add up to `span` on every cell. So every route that is still
        // unknown costs at least the sum of the two least priorities, less `span`.
        const Cost span = to_goal(start) + 1;
        const auto begin = [&](Side& side, std::span<const Point> from, SearchDirection heading) {
            Search search(side.records, side.frontier, side.steps, [&, heading](Cell cell) {
                const Point point = grid.point(cell);
                const Cost ahead = (span + to_goal(point) - heuristic_(point - start)) >> 1;
                return heading == SearchDirection::forward ? ahead : span - ahead;
            });
            search.report_to(query.observer, problem_.prices.shown(1));
            for (const Point point : from) {
                search.reach(grid.cell(point), 0);
            }
            return search;
        };
        std::array searches{begin(from_start_, {&start, 1}, SearchDirection::forward),
                            begin(from_goal_, query.goals, SearchDirection::backward)};

        std::optional<Cell> meeting;
        Cost best = 2 * max_cost;
        const auto may_improve = [&] {
            return !from_start_.frontier.empty() && !from_goal_.frontier.empty() &&
                   from_start_.frontier.least() + from_goal_.frontier.least() - span < best;
        };
        // Each turn pauses its search on the next node, so that the test above never sees a half-made step.
        for (std::size_t turn = 0; may_improve(); turn = 1 - turn) {
            const std::optional<Cell> cell = searches[turn].run([](Cell /*cell*/) { return true; });
            if (!cell) {
                break;
            }
            const Records::View& mine = searches[turn].records();
            const Records::View& theirs = searches[1 - turn].records();
            if (theirs.reached(*cell) && mine.cost(*cell) + theirs.cost(*cell) < best) {
                best = mine.cost(*cell) + theirs.cost(*cell);
                meeting = cell;
            }
            searches[turn].expand(*cell);
        }

        Result result{.counts = searches[0].counts() += searches[1].counts()};
        if (meeting) {
            result.status = Status::found;
            result.cost =
                problem_.prices.shown(searches[0].records().cost(*meeting) + searches[1].records().cost(*meeting));
            if (query.wants_path()) {
                result.route = from_start_.steps.route_back(*meeting, searches[0].records());
                result.route.reverse();
                result.route.extend_along(from_goal_.steps.route_back(*meeting, searches[1].records()).waypoints());
            }
        }
        return result;
    }

    const Problem& problem_;
    Heuristic heuristic_;
    Side from_start_;
    Side from_goal_;
};

} // namespace

std::shared_ptr<Index> prepare_bidirectional(const Problem& problem) {
    return make_index<BidirectionalSolver>(problem, std::make_shared<MoveTable>(problem, MoveTable::Pruning::none));
}

} // namespace gridpath
