#include "solver/algorithms/algorithms.hpp"

#include "base/error.hpp"
#include "solver/algorithms/any_angle/any_angle.hpp"
#include "solver/algorithms/any_angle/theta.hpp"
#include "solver/algorithms/bidirectional.hpp"
#include "solver/algorithms/classic.hpp"
#include "solver/algorithms/dissection/dissection.hpp"
#include "solver/algorithms/hub/hub.hpp"
#include "solver/algorithms/hub/labels.hpp"
#include "solver/algorithms/jps/jps.hpp"
#include "solver/algorithms/landmarks.hpp"

namespace gridpath {
namespace {

bool has_feature(const Problem& problem, Feature feature) {
    const Prices& prices = problem.prices;
    switch (feature) {
    case Feature::turn_cost:
        return prices.turn > 0;
    case Feature::weights:
        return problem.grid.is_weighted();
    case Feature::unusual_prices:
        return problem.rules.moves == Moves::eight &&
               (prices.diagonal < prices.straight || prices.diagonal >= 2 * prices.straight);
    case Feature::four_moves:
        return problem.rules.moves == Moves::four;
    case Feature::overestimating_heuristic:
        return !problem.chosen_heuristic().never_overestimates();
    case Feature::barriers:
        return problem.topology.has_barriers();
    case Feature::hexagons:
        return problem.rules.hex != Hex::none;
    case Feature::links:
        return !problem.grid.passages().links().empty();
    case Feature::wrap:
        return problem.rules.wrap != Wrap::none;
    case Feature::doors:
        return problem.topology.has_doors();
    case Feature::visits:
        break; // they belong to a query
    }
    return false;
}

/// Null if they do not suit the map, or turn out too large.
std::shared_ptr<Index> try_subgoal_labels(const Problem& problem) {
    if (problem.rules.moves == Moves::four || unsupported_feature(algorithm_of(AlgorithmId::jps), problem)) {
        return nullptr;
    }
    const auto map = std::make_shared<const JumpMap>(problem.topology);
    // Labels show their size only as they are built, but seldom have fewer entries than this.
    const auto corners = static_cast<double>(map->subgoals().count());
    const double entries_each = std::log2(corners + 1) + 1.5 * std::sqrt(std::max<double>(map->islands(), 0));
    if (map->is_noise(problem.grid) ||
        corners * entries_each * Labels::bytes_per_entry > static_cast<double>(problem.memory_budget)) {
        return nullptr;
    }
    try {
        const CornerGraph graph = subgoal_graph(problem, *map);
        return prepare_hub(problem, map, graph, Labels::most_entries(problem, graph), HUGE_VAL);
    } catch (const IndexTooLarge&) {
        return nullptr;
    }
}

std::shared_ptr<Index> prepare_whole_hub(const Problem& problem) {
    if (std::shared_ptr<Index> index = try_subgoal_labels(problem)) {
        return index;
    }
    try {
        return prepare_dissection(problem, DissectionPlan(problem));
    } catch (const IndexTooLarge&) {
        throw Error(
            Error::Cause::memory_budget, {},
            fmt::format("hub's index for this map would pass the memory budget of {} MiB (auto goes without it)",
                        problem.memory_budget >> 20));
    }
}

} // namespace

std::optional<Feature> unsupported_feature(const Algorithm& algorithm, const Problem& problem) {
    for (const Feature feature : algorithm.unsupported) {
        if (has_feature(problem, feature)) {
            return feature;
        }
    }
    return std::nullopt;
}

void require_supported(const Algorithm& algorithm, const Problem& problem) {
    if (const std::optional<Feature> feature = unsupported_feature(algorithm, problem)) {
        throw Error(Error::Cause::unsupported, {},
                    fmt::format("{} cannot honour {}", algorithm.name, describe(*feature)));
    }
}

void require_compatible(const Problem& problem, const Footprint& unit) {
    using enum Feature;
    const auto refuse_any = [&](std::string_view subject, std::initializer_list<Feature> features) {
        for (const Feature feature : features) {
            if (has_feature(problem, feature)) {
                throw InputError("{} cannot be combined with {}", subject, describe(feature));
            }
        }
    };
    if (has_feature(problem, turn_cost)) {
        refuse_any(describe(turn_cost), {hexagons, links, wrap, doors});
    }
    if (!unit.fits_one_cell()) {
        refuse_any("a unit larger than one cell", {barriers, hexagons, wrap, doors});
    }
}

std::optional<Caveat> caveat_of(AlgorithmId id, const Problem& problem) {
    switch (id) {
    case AlgorithmId::astar:
        if (has_feature(problem, Feature::overestimating_heuristic)) {
            return Caveat::overestimating_heuristic;
        }
        return problem.heuristic_weight > 1 ? std::optional(Caveat::heuristic_weight) : std::nullopt;
    case AlgorithmId::bfs: {
        const bool steps_alike =
            problem.rules.moves == Moves::four || problem.prices.straight == problem.prices.diagonal;
        return steps_alike && !problem.grid.is_weighted() ? std::nullopt : std::optional(Caveat::counts_steps);
    }
    case AlgorithmId::greedy:
        return Caveat::greedy;
    case AlgorithmId::dfs:
        return Caveat::depth_first;
    case AlgorithmId::theta:
        return Caveat::straightens;
    default:
        return std::nullopt;
    }
}

std::shared_ptr<Index> prepare_index(AlgorithmId id, const Problem& problem) {
    switch (id) {
    case AlgorithmId::astar:
        return prepare_astar(problem);
    case AlgorithmId::dijkstra:
        return prepare_dijkstra(problem);
    case AlgorithmId::greedy:
        return prepare_greedy(problem);
    case AlgorithmId::bfs:
        return prepare_bfs(problem);
    case AlgorithmId::dfs:
        return prepare_dfs(problem);
    case AlgorithmId::bidirectional:
        return prepare_bidirectional(problem);
    case AlgorithmId::jps:
        return prepare_jps(problem, std::make_shared<JumpMap>(problem.topology));
    case AlgorithmId::landmarks:
        return prepare_landmarks(problem, most_landmark_fields);
    case AlgorithmId::hub:
        return prepare_whole_hub(problem);
    case AlgorithmId::theta:
        return prepare_theta(problem);
    case AlgorithmId::anyangle:
        return prepare_any_angle(problem);
    case AlgorithmId::automatic:
        break;
    }
    return nullptr;
}

} // namespace gridpath
