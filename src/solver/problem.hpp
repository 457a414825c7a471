#pragma once

#include "base/thread_pool.hpp"
#include "grid/prices.hpp"
#include "solver/search/heuristic.hpp"

namespace gridpath {

/// A map and the Options on it, as searches need them. It shares ownership of the map.
struct Problem {
    /// `walkable` has only the cells open that the unit fits on. Without `pool`, it gets one of its own.
    Problem(const Grid& walkable, const Options& options, std::shared_ptr<ThreadPool> pool = {})
        : grid(walkable), rules(rules_on(walkable, options.rules)), topology(walkable, rules), prices(walkable, rules),
          heuristic_kind(options.heuristic.value_or(tightest_heuristic(rules))),
          heuristic_weight(options.heuristic_weight), memory_budget(options.memory_budget),
          threads(pool ? std::move(pool) : std::make_shared<ThreadPool>(std::max(options.threads, 1))) {}

    [[nodiscard]] Heuristic chosen_heuristic() const { return {heuristic_kind, rules, prices}; }
    [[nodiscard]] Heuristic tight_heuristic() const { return {tightest_heuristic(rules), rules, prices}; }

    Grid grid;
    Rules rules;
    Topology topology;
    Prices prices;
    HeuristicKind heuristic_kind;
    double heuristic_weight;
    std::size_t memory_budget;
    std::shared_ptr<ThreadPool> threads;
};

} // namespace gridpath
