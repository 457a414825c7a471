#pragma once

#include "grid/regions.hpp"
#include "solver/algorithms/algorithms.hpp"
#include "solver/algorithms/auto/planner.hpp"
#include "solver/straightener.hpp"

#include <atomic>
#include <mutex>

namespace gridpath {

/// The entrance to the solvers: checks each query, and answers it with one algorithm on any of several threads.
class Router {
public:
    /// Prepares the algorithm, or throws if it cannot honour the problem. The problem's grid must outlive this.
    Router(const Problem& problem, const Algorithm& algorithm);

    /// Tells `auto` that it serves a batch, of which `count` queries like `sample` are coming. Not while one runs.
    void expect(std::size_t count, std::span<const Ends> sample);

    /// `worker` is below the problem's number of jobs, and names the scratch memory to use.
    Result solve(const Query& query, int worker = 0);

    /// As solve(), but where no goal can be reached, ends on the cheapest of the cells closest to one.
    Result solve_or_approach(const Query& query, int worker = 0);

    [[nodiscard]] const Problem& problem() const { return problem_; }
    /// The algorithm that is answering, which for `auto` is its choice.
    [[nodiscard]] std::string_view running() const { return planner_ ? planner_->choice() : algorithm_.name; }
    /// Why a route may not be the cheapest; empty if it always is.
    [[nodiscard]] std::string_view why_not_optimal() const { return algorithm_.why_not_optimal(problem_); }

    /// What its index takes of the memory budget.
    [[nodiscard]] std::size_t index_bytes() const { return index().bytes(); }

private:
    [[nodiscard]] const Index& index() const { return planner_ ? planner_->index() : *index_; }
    Result search(const Query& query, int worker);
    Result search_leg_by_leg(const Query& query, Solver& solver) const;
    Result search_leg(const Query& query, Solver& solver) const;
    const Regions& regions();

    Problem problem_;
    const Algorithm& algorithm_;
    std::optional<Planner> planner_;
    Straightener straightener_;
    bool is_exact_;
    std::shared_ptr<Index> index_;
    std::vector<std::unique_ptr<Solver>> solvers_;

    /// Whether, after one search has failed, ends in different regions are answered without another.
    bool screens_by_region_ = false;
    std::atomic<bool> has_regions_ = false;
    std::once_flag finding_regions_;
    std::unique_ptr<Regions> regions_;
};

} // namespace gridpath
