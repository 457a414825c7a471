#pragma once

#include "cli/options/command.hpp"
#include "gridpath/pathfinder.hpp"
#include "parser/loaded_map.hpp"
#include "printer/text/answer.hpp"

namespace gridpath {

/// What `--jobs` and `--memory` allow.
struct Resources {
    int jobs = 1;
    std::size_t memory_budget = Options().memory_budget;

    static Resources of(const Arguments& arguments);
};

/// The map's options within `resources`, with `fallback` unless the settings choose or guide an algorithm.
Options options_for(const LoadedMap& loaded, const Resources& resources, AlgorithmId fallback = AlgorithmId::automatic);

/// As the Pathfinder's own constructor, but an error names the map and the options to blame.
Pathfinder pathfinder_for(const LoadedMap& loaded, const Options& options);

/// By the option that sets it, where there is one.
std::string_view spell(Feature feature);

/// It points into `loaded`.
MapContext context_of(const LoadedMap& loaded);

/// An Answer that says, if there is no route, why.
Answer explained(const LoadedMap& loaded, const Query& query, const Route& route);

/// Which algorithm answered, and how. It outlasts its Pathfinder.
struct Method {
    const Algorithm* algorithm;
    std::optional<HeuristicKind> heuristic;
    double weight;
    std::optional<Caveat> caveat;

    Method(const Pathfinder& finder, const Options& options, const Query& query);

    /// As explained(), with all that printing it whole needs.
    [[nodiscard]] Answer answer(const LoadedMap& loaded, const Query& query, const Route& route) const;
};

} // namespace gridpath
