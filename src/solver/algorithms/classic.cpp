#include "solver/algorithms/classic.hpp"

#include "solver/algorithms/turning.hpp"
#include "solver/levels/linked_search.hpp"
#include "solver/search/bucket_frontier.hpp"
#include "solver/search/cell_search.hpp"
#include "solver/search/dial_frontier.hpp"
#include "solver/search/guided_steps.hpp"
#include "solver/search/step_setup.hpp"

namespace gridpath {
namespace {

bool suits_guided_steps(const Problem& problem, HeuristicKind kind) {
    return kind == HeuristicKind::manhattan && problem.rules.moves == Moves::four && problem.rules.hex == Hex::none &&
           problem.grid.is_weighted() && problem.prices.all_routes_fit;
}

template <class Frontier> class ClassicSolver final : public Solver {
public:
    ClassicSolver(const Problem& problem, const StepSetup<Frontier>& setup)
        : problem_(problem), moves_(setup.moves), grid_(problem.grid), kind_(setup.heuristic),
          heuristic_(setup.heuristic, problem.rules, problem.prices), search_(problem, setup.moves, setup.frontier) {}

    Result solve(const Query& query) override {
        if (query.goals.size() == 1 && kind_ != HeuristicKind::euclidean) {
            return to_one(query, query.start, query.goals.front());
        }
        return to_any(query, query.start, Goals(grid_, query.goals));
    }

private:
    /// The common case, with nothing to loop over for each cell.
    Result to_one(const Query& query, Point start, Point goal) {
        const auto estimate = [heuristic = heuristic_, layout = static_cast<const Layout&>(grid_), goal](Cell cell) {
            return heuristic.along_grid(goal - layout.point(cell));
        };
        const auto is_goal = [last = grid_.cell(goal)](Cell cell) { return cell == last; };
        if constexpr (Frontier::revisit == Revisit::take_cheaper_in_order) {
            if (query.observer == nullptr && suits_guided_steps(problem_, kind_)) {
                using Steps = GuidedSteps<std::is_same_v<Frontier, DialFrontier>>;
                static_assert(DialFrontier::span <= 512, "so that a weight which suits it fits one byte");
                return search_.run(query, Steps(problem_, moves_, goal), start, estimate(grid_.cell(start)),
                                   NoEstimate(), is_goal);
            }
        }
        return search_.run(query, start, estimate, is_goal);
    }

    Result to_any(const Query& query, Point start, const Goals& goals) {
        return search_.run(
            query, start, [&](Cell cell) { return goals.estimate(grid_.point(cell), heuristic_); },
            [&](Cell cell) { return goals.contains(cell); });
    }

    const Problem& problem_;
    const MoveTable& moves_;
    const Grid& grid_;
    HeuristicKind kind_;
    Heuristic heuristic_;
    CellSearch<Frontier> search_;
};

template <class Frontier>
std::shared_ptr<Index> prepare(const Problem& problem, HeuristicKind heuristic, Frontier frontier) {
    const auto pruning =
        Frontier::revisit == Revisit::take_cheaper_in_order ? MoveTable::Pruning::detours : MoveTable::Pruning::none;
    return make_index<ClassicSolver<Frontier>>(problem, std::make_shared<StepSetup<Frontier>>(StepSetup<Frontier>{
                                                            {problem, pruning}, heuristic, std::move(frontier)}));
}

std::shared_ptr<Index> prepare_best_first(const Problem& problem, HeuristicKind kind, double weight) {
    const bool in_order = weight == 1 && Heuristic(kind, problem.rules, problem.prices).never_overestimates();
    if (problem.prices.turn > 0) {
        return prepare_turning(problem, kind, in_order ? std::nullopt : std::optional(weight));
    }
    if (problem.topology.has_links()) {
        return prepare_linked(problem, kind, in_order ? std::nullopt : std::optional(weight));
    }
    // A step raises g by its cost, and h by no more.
    const bool has_small_steps = 2 * (problem.prices.ceiling - problem.prices.step_limit) < DialFrontier::span;
    if (in_order && suits_guided_steps(problem, kind) && has_small_steps) {
        return prepare(problem, kind, DialFrontier());
    }
    return in_order ? prepare(problem, kind, BucketFrontier(step_bucket_width(problem.prices)))
                    : prepare(problem, kind, HeapFrontier(1, weight));
}

} // namespace

std::shared_ptr<Index> prepare_astar(const Problem& problem) {
    return prepare_best_first(problem, problem.heuristic_kind, problem.heuristic_weight);
}

std::shared_ptr<Index> prepare_plain_astar(const Problem& problem) {
    return prepare_best_first(problem, tightest_heuristic(problem.rules), 1);
}

std::shared_ptr<Index> prepare_dijkstra(const Problem& problem) {
    return prepare_best_first(problem, HeuristicKind::zero, 1);
}
std::shared_ptr<Index> prepare_greedy(const Problem& problem) {
    return prepare(problem, problem.heuristic_kind, HeapFrontier(0, 1));
}
std::shared_ptr<Index> prepare_bfs(const Problem& problem) {
    return prepare(problem, HeuristicKind::zero, QueueFrontier());
}
std::shared_ptr<Index> prepare_dfs(const Problem& problem) {
    return prepare(problem, HeuristicKind::zero, StackFrontier());
}

} // namespace gridpath
