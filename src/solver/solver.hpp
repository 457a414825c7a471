#pragma once

#include "base/thread_pool.hpp"
#include "grid/prices.hpp"
#include "solver/result.hpp"
#include "solver/search/heuristic.hpp"
#include "solver/search/search_log.hpp"

#include <functional>
#include <memory>

namespace gridpath {

/// How the algorithms that take a heuristic use it.
struct Guidance {
    /// Empty for the tightest that never overestimates.
    std::optional<HeuristicKind> heuristic{};
    double weight = 1;
};

struct Resources {
    int jobs = 1;
    /// The most that an index may take, in bytes.
    std::size_t memory_budget = std::size_t{2} << 30;
};

/// All that stays the same from one query to the next.
struct Problem {
    Problem(const Grid& on, const Rules& under, const Guidance& guided_by = {}, const Resources& within = {})
        : grid(on), rules(under), prices(on, under), guidance(guided_by), resources(within),
          threads(std::make_shared<ThreadPool>(within.jobs)) {}

    [[nodiscard]] HeuristicKind heuristic_kind() const {
        return guidance.heuristic.value_or(tightest_heuristic(rules));
    }
    [[nodiscard]] Heuristic chosen_heuristic() const { return {heuristic_kind(), rules, prices}; }
    [[nodiscard]] Heuristic tight_heuristic() const { return {tightest_heuristic(rules), rules, prices}; }

    Grid grid;
    Rules rules;
    Prices prices;
    Guidance guidance;
    Resources resources;
    std::shared_ptr<ThreadPool> threads;
};

/// From `start`, through each of `via` in order, to the cheapest of `goals`.
struct Query {
    Point start;
    std::span<const Point> goals;
    std::span<const Point> via{};
    bool wants_route = true;
    SearchLog* log = nullptr;
};

/// One thread's scratch memory for answering queries.
class Solver {
public:
    Solver() = default;
    Solver(const Solver&) = delete;
    Solver& operator=(const Solver&) = delete;
    virtual ~Solver() = default;

    /// Every point of the query is open, and there is a goal. It has via points only if there is a turn cost.
    virtual Result solve(const Query& query) = 0;
};

/// An algorithm made ready for a Problem, which must outlive it. It is read-only, so threads share it.
class Index {
public:
    Index() = default;
    Index(const Index&) = delete;
    Index& operator=(const Index&) = delete;
    virtual ~Index() = default;

    /// What it holds beyond the few bytes a cell that any search needs. The memory budget bounds this.
    [[nodiscard]] virtual std::size_t bytes() const { return 0; }
    /// The index must outlive the solver.
    [[nodiscard]] virtual std::unique_ptr<Solver> make_solver() const = 0;
};

/// An Index whose solvers are each `Kind(problem, tables)`.
template <class Kind, class Tables> class IndexOf final : public Index {
public:
    IndexOf(const Problem& problem, std::shared_ptr<const Tables> tables)
        : problem_(problem), tables_(std::move(tables)) {}

    [[nodiscard]] std::size_t bytes() const override {
        if constexpr (requires { tables_->bytes(); }) {
            return tables_->bytes();
        }
        return 0;
    }

    [[nodiscard]] std::unique_ptr<Solver> make_solver() const override {
        return std::make_unique<Kind>(problem_, *tables_);
    }

private:
    const Problem& problem_;
    std::shared_ptr<const Tables> tables_;
};

template <class Kind, class Tables>
std::shared_ptr<Index> make_index(const Problem& problem, std::shared_ptr<Tables> tables) {
    return std::make_shared<IndexOf<Kind, std::remove_const_t<Tables>>>(problem, std::move(tables));
}

} // namespace gridpath
