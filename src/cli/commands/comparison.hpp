#pragma once

#include "cli/inputs/answering.hpp"
#include "printer/scene.hpp"

namespace gridpath {

struct Contender {
    const Algorithm* algorithm;
    std::optional<HeuristicKind> heuristic{};

    [[nodiscard]] std::string title() const;
};

/// How one contender did on all the queries of one map.
struct Performance {
    Contender contender;
    std::optional<HeuristicKind> heuristic{};
    bool optimal = false;
    /// By query; empty without a route to the goal.
    std::vector<std::optional<double>> costs{};
    std::uint64_t expanded = 0;
    std::int64_t preparation_nanos = 0;
    std::vector<std::int64_t> query_nanos{};
};

/// Answers every query, one at a time so that the times are clean. If there is only one and `show` is set, it is
/// called with the search and the route.
Performance measure(const LoadedMap& loaded, const Options& options, const Contender& contender,
                    std::span<const Query> queries, const std::function<void(const Scene&, const Route&)>& show,
                    const std::function<void(std::size_t)>& count_done);

/// A sentence on the first query where two contenders that both claim the cheapest route differ.
std::optional<std::string> disagreement(std::span<const Performance> performances, std::span<const Query> queries,
                                        const Frame& frame);

Table comparison_table(bool timing);
/// `cheapest` is an optimal performance on the same queries.
void add_row(Table& table, const std::string& input, const Performance& performance, const Performance& cheapest);

} // namespace gridpath
