#pragma once

#include "cli/inputs/query_feed.hpp"

namespace gridpath {

/// One of our algorithms with its settings, or another program.
struct Contender {
    std::string name;
    /// Null for another program.
    const Algorithm* algorithm = nullptr;
    /// These two are empty for the map's own.
    std::optional<HeuristicKind> heuristic{};
    std::optional<double> weight{};

    static Contender of(const Algorithm& algorithm) { return {std::string(algorithm.name), &algorithm}; }

    [[nodiscard]] bool is_any_angle() const { return algorithm != nullptr && algorithm->is_any_angle; }
    [[nodiscard]] std::string title() const;
};

/// How one query went. What is not known is empty.
struct Trial {
    /// Empty without a route to the goal.
    std::optional<double> cost{};
    std::optional<double> steps{};
    std::optional<double> expanded{};
    std::optional<double> nanos{};
    /// Another program's results do not have it.
    bool is_missing = false;
};

/// How one contender did on all the queries of one map.
struct Performance {
    Contender contender;
    std::vector<Trial> trials{};
    /// The one in use. These four are empty for another program.
    std::optional<HeuristicKind> heuristic{};
    std::optional<bool> optimal{};
    std::optional<double> preparation_nanos{};
    std::optional<double> index_bytes{};
};

/// The queries of one input on one map.
struct Workload {
    const LoadedMap& loaded;
    std::vector<Query> queries;
    /// The file that holds them, and each one's place in it. Empty for a map's own, or random ones.
    fs::path file{};
    std::vector<Task> tasks{};
    bool is_scenario = false;
};

/// All contenders on one workload.
struct Comparison {
    std::string map;
    std::vector<Performance> performances;
    /// By query: the least cost on the grid, that in straight steps, and its class by length.
    std::vector<std::optional<double>> cheapest{};
    std::vector<std::optional<double>> lengths{};
    std::vector<std::optional<double>> buckets{};
};

/// A sentence on the first query where two contenders that both claim the cheapest route of one kind differ.
std::optional<std::string> disagreement(std::span<const Performance> performances, std::span<const Query> queries,
                                        const Frame& frame);

/// The middle of `values` for 0.5, and the nearest rank for any other share. There must be one.
double quantile(std::vector<double> values, double share);

} // namespace gridpath
