#pragma once

#include "grid/prices.hpp"
#include "solver/heuristic.hpp"
#include "solver/result.hpp"
#include "solver/search_log.hpp"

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
        : grid(on), rules(under), prices(on, under), guidance(guided_by), resources(within) {}

    [[nodiscard]] HeuristicKind heuristic_kind() const {
        return guidance.heuristic.value_or(tightest_heuristic(rules));
    }
    [[nodiscard]] Heuristic chosen_heuristic() const { return {heuristic_kind(), rules, prices}; }
    [[nodiscard]] Heuristic tight_heuristic() const { return {tightest_heuristic(rules), rules, prices}; }

    const Grid& grid;
    Rules rules;
    Prices prices;
    Guidance guidance;
    Resources resources;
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

    /// Every point of the query is open, and there is a goal.
    virtual Result solve(const Query& query) = 0;
};

/// An algorithm made ready for a Problem, which must outlive it. The solvers that it makes share its index.
using Prepared = std::function<std::unique_ptr<Solver>()>;

/// A Prepared whose solvers are each `Kind(problem, index)`.
template <class Kind, class Index> Prepared sharing(const Problem& problem, std::shared_ptr<Index> index) {
    return [&problem, index = std::move(index)] { return std::make_unique<Kind>(problem, *index); };
}

/// Answers a query by calling `leg(start, goals)` once for each point of `via` and once for the goals.
template <class Leg> Result leg_by_leg(const Query& query, Leg leg) {
    const auto ends_of = [&](std::size_t index) {
        return index < query.via.size() ? query.via.subspan(index, 1) : query.goals;
    };
    Result whole = leg(query.start, ends_of(0));
    for (std::size_t index = 0; index < query.via.size() && whole.has_route(); ++index) {
        const Result next = leg(query.via[index], ends_of(index + 1));
        whole.effort += next.effort;
        if (!next.has_route()) {
            return {.effort = whole.effort};
        }
        whole.cost += next.cost;
        whole.route.extend_along(next.route.corners());
    }
    return whole;
}

/// As leg_by_leg, for an algorithm that takes one goal at a time: `between(start, goal)`.
template <class Between> Result goal_by_goal(const Query& query, Between between) {
    return leg_by_leg(query, [&](Point start, std::span<const Point> goals) {
        Result best = between(start, goals.front());
        for (const Point goal : goals.subspan(1)) {
            Result other = between(start, goal);
            if (other.has_route() && (!best.has_route() || other.cost < best.cost)) {
                std::swap(best, other);
            }
            best.effort += other.effort;
        }
        return best;
    });
}

} // namespace gridpath
