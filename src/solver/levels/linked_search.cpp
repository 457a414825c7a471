#include "solver/levels/linked_search.hpp"

#include "solver/levels/link_estimate.hpp"
#include "solver/search/bucket_frontier.hpp"
#include "solver/search/cell_search.hpp"
#include "solver/search/linked_steps.hpp"

namespace gridpath {
namespace {

template <class Frontier> struct LinkedSetup {
    MoveTable moves;
    LinkTable links;
    /// Empty for the heuristic that is always 0.
    std::optional<LinkEstimate> estimate;
    Frontier frontier;
};

template <class Frontier> class LinkedSolver final : public Solver {
public:
    LinkedSolver(const Problem& problem, const LinkedSetup<Frontier>& setup)
        : grid_(problem.grid), estimate_(setup.estimate),
          search_(problem, LinkedSteps({problem.grid, problem.prices, setup.moves}, setup.links, origins_),
                  setup.frontier) {}

    Result solve(const Query& query) override {
        origins_.clear();
        const Goals goals(grid_, query.goals);
        const LinkEstimate::Targets targets = estimate_ ? estimate_->targets_for(query.goals) : LinkEstimate::Targets();
        const auto estimate = [&](Cell cell) { return estimate_ ? estimate_->from(grid_.point(cell), targets) : 0; };
        if (estimate(grid_.cell(query.start)) == max_cost) {
            return {};
        }
        return search_.run(query, query.start, estimate, [&](Cell cell) { return goals.contains(cell); });
    }

private:
    const Grid& grid_;
    const std::optional<LinkEstimate>& estimate_;
    LinkOrigins origins_;
    CellSearch<Frontier, LinkedSteps> search_;
};

template <class Frontier>
std::shared_ptr<Index> prepare_on(const Problem& problem, HeuristicKind heuristic, Frontier frontier) {
    const auto setup = std::make_shared<LinkedSetup<Frontier>>(LinkedSetup<Frontier>{
        {problem, MoveTable::Pruning::none}, LinkTable(problem), std::nullopt, std::move(frontier)});
    if (heuristic != HeuristicKind::zero) {
        setup->estimate.emplace(problem, heuristic);
    }
    return make_index<LinkedSolver<Frontier>>(problem, setup);
}

} // namespace

std::shared_ptr<Index> prepare_linked(const Problem& problem, HeuristicKind heuristic, std::optional<double> weight) {
    return weight ? prepare_on(problem, heuristic, HeapFrontier(1, *weight))
                  : prepare_on(problem, heuristic, BucketFrontier(step_bucket_width(problem.prices)));
}

} // namespace gridpath
