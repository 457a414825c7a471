#pragma once

#include "compare/performance.hpp"

namespace gridpath {

/// A contender that is ready to answer, and has answered every query once.
struct Entrant {
    Pathfinder finder;
    Performance performance;
};

/// Prepares a contender, and runs the round that warms it up. `count_done` is told how many queries are answered.
Entrant enter(const Workload& workload, const Options& options, const Contender& contender, bool is_timed,
              const std::function<void(std::size_t)>& count_done);

/// Times further rounds, in which the entrants take turns: `repeats` of them, or until the times are steady. Each
/// query then has the median of its times.
void time_in_turns(const Workload& workload, std::span<Entrant> entrants, std::optional<std::size_t> repeats);

inline constexpr std::string_view timing_method =
    "Each query's time is its median over repeated rounds, after one to warm up, in which the algorithms take turns.";

} // namespace gridpath
