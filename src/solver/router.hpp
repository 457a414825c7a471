#pragma once

#include "grid/regions.hpp"
#include "solver/algorithms/algorithms.hpp"
#include "solver/algorithms/auto/planner.hpp"
#include "solver/levels/gates.hpp"
#include "solver/questions/cost_field.hpp"
#include "solver/straightener.hpp"

#include <atomic>
#include <mutex>

namespace gridpath {

/// The entrance to the solvers: checks each query, and answers it with one algorithm on any of several threads.
/// Only solve() may run on several at once.
class Router {
public:
    /// Throws if the algorithm cannot honour the problem.
    Router(Problem problem, const Algorithm& algorithm);

    /// Builds the index, unless it is built and up to date. It must be before solve().
    void prepare();
    /// Tells `auto` or `anyangle` that it serves a batch, of which `count` queries like `sample` are coming.
    void expect(std::size_t count, std::span<const Query> sample, IndexKinds kinds = IndexKinds::any);
    /// Makes the solvers forget earlier queries.
    void forget();
    /// Catches up with an edit of the grid at `point`, or drops what cannot.
    void follow_edit(Point point);

    /// `worker` is below the problem's number of threads, and names the scratch memory to use.
    Result solve(const Query& query, int worker = 0);

    /// The same thread's solver, after prepare().
    Solver& solver(int worker);

    /// The starts are open, and no doors. With doors it must go forward.
    std::shared_ptr<CostField> field(std::span<const Point> starts, SearchDirection direction,
                                     std::optional<double> limit);

    [[nodiscard]] const Problem& problem() const { return problem_; }
    /// The algorithm that is answering, which for `auto` is its choice.
    [[nodiscard]] const Algorithm& running() const;
    [[nodiscard]] bool is_exact() const { return is_exact_; }
    /// What its index takes of the memory budget.
    [[nodiscard]] std::size_t index_bytes() const { return planner_ || index_ ? index().bytes() : 0; }

private:
    [[nodiscard]] const Index& index() const { return planner_ ? planner_->index() : *index_; }
    void drop_solvers();
    /// Answers the query as if it did not ask for the nearest cell.
    Result reach_goal(const Query& query, int worker);
    Result search(const Query& query, int worker);
    Result search_leg_by_leg(const Query& query, Solver& solver) const;
    Result search_leg(const Query& query, Solver& solver) const;
    Result search_tour(const Query& query);
    /// The cells in reach that are closest to a goal.
    std::vector<Point> closest_cells(const Query& query);
    const Regions& regions();
    const Gates& gates();

    Problem problem_;
    const Algorithm& algorithm_;
    Straightener straightener_;
    bool is_exact_;
    /// The first for `auto`, and the second for any other.
    std::optional<Planner> planner_;
    std::shared_ptr<Index> index_;
    std::vector<std::unique_ptr<Solver>> solvers_;

    /// Whether, after one search has failed, ends in different regions are answered without another.
    bool screens_by_region_ = false;
    std::atomic<bool> has_regions_ = false;
    std::mutex building_;
    std::optional<Regions> regions_;
    std::optional<Gates> gates_;
};

} // namespace gridpath
