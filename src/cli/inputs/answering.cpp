#include "cli/inputs/answering.hpp"

#include "base/thread_pool.hpp"

namespace gridpath {

Resources Resources::of(const Arguments& arguments) {
    Resources resources;
    resources.jobs = static_cast<int>(arguments.integer("jobs", 1, 1024).value_or(available_cores()));
    if (const std::optional<std::int64_t> mebibytes = arguments.integer("memory", 1, 1 << 24)) {
        resources.memory_budget = static_cast<std::size_t>(*mebibytes) << 20;
    }
    return resources;
}

Options options_for(const LoadedMap& loaded, const Resources& resources, AlgorithmId fallback) {
    Options options = loaded.map().options();
    if (!loaded.settings().algorithm && options.algorithm == AlgorithmId::automatic) {
        options.algorithm = fallback;
    }
    options.threads = resources.jobs;
    options.memory_budget = resources.memory_budget;
    return options;
}

Pathfinder pathfinder_for(const LoadedMap& loaded, const Options& options) {
    const auto refusal = [&](Feature feature) {
        return InputError(Location{loaded.name()}, "{} cannot honour {}; use -a astar or -a auto",
                          algorithm_of(options.algorithm).name, spell(feature));
    };
    // A Pathfinder would refuse the map's visits only at the first query.
    if (const std::optional<Feature> feature =
            loaded.data().visits.empty() ? std::nullopt : Pathfinder::unsupported(loaded.map(), options)) {
        throw refusal(*feature);
    }
    try {
        return {loaded.map(), options};
    } catch (const Error& error) {
        if (error.cause() != Error::Cause::unsupported) {
            throw error.placed_at({loaded.name()});
        }
        throw refusal(Pathfinder::unsupported(loaded.map(), options).value());
    }
}

std::string_view spell(Feature feature) {
    switch (feature) {
    case Feature::turn_cost:
        return "--turn-cost";
    case Feature::four_moves:
        return "--moves 4";
    case Feature::unusual_prices:
        return "--costs where a diagonal is cheaper than one straight step, or as dear as two";
    default:
        return describe(feature);
    }
}

MapContext context_of(const LoadedMap& loaded) {
    const Options& options = loaded.map().options();
    return {loaded.name(), loaded.data(), loaded.walkable(), loaded.frame(), options.rules, options.unit};
}

Answer explained(const LoadedMap& loaded, const Query& query, const Route& route) {
    Answer answer{context_of(loaded), query, route};
    if (route.status == Status::no_path) {
        answer.diagnosis = pathfinder_for(loaded, options_for(loaded, {})).diagnose(query);
    } else if (!route.exists()) {
        answer.hints = loaded.hints(std::array{query.start, query.some_end()});
    }
    return answer;
}

Method::Method(const Pathfinder& finder, const Options& options, const Query& query)
    : algorithm(&finder.algorithm()), heuristic(finder.heuristic()),
      weight(algorithm_of(options.algorithm).takes_heuristic_weight ? options.heuristic_weight : 1),
      caveat(finder.caveat()) {
    if (options.algorithm == AlgorithmId::automatic && !query.visits.empty()) {
        algorithm = &algorithm_of(AlgorithmId::astar);
    }
}

Answer Method::answer(const LoadedMap& loaded, const Query& query, const Route& route) const {
    Answer answer = explained(loaded, query, route);
    answer.algorithm = algorithm;
    answer.heuristic = heuristic;
    answer.weight = weight;
    answer.caveat = caveat || route.optimal ? caveat : Caveat::many_visits;
    return answer;
}

} // namespace gridpath
