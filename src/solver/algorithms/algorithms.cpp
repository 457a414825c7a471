#include "solver/algorithms/algorithms.hpp"

#include "base/error.hpp"
#include "solver/algorithms/any_angle/theta.hpp"
#include "solver/algorithms/bidirectional.hpp"
#include "solver/algorithms/classic.hpp"
#include "solver/algorithms/hub/hub.hpp"
#include "solver/algorithms/jps/jps.hpp"
#include "solver/algorithms/landmarks.hpp"

namespace gridpath {
namespace {

using Reason = std::string_view;

Reason none(const Problem& /*problem*/) { return {}; }
Reason turn_cost(const Problem& problem) { return problem.prices.turn > 0 ? "--turn-cost" : ""; }
Reason either(Reason first, Reason second) { return first.empty() ? second : first; }
Reason four_moves(const Problem& problem) { return problem.rules.moves == Moves::four ? "--moves 4" : ""; }

Reason bidirectional_obstacle(const Problem& problem) {
    return either(turn_cost(problem),
                  problem.chosen_heuristic().never_overestimates() ? "" : "a heuristic that overestimates");
}

Reason jps_obstacle(const Problem& problem) { return either(turn_cost(problem), obstacle_to_jumping(problem)); }
Reason hub_obstacle(const Problem& problem) { return either(jps_obstacle(problem), four_moves(problem)); }

Reason theta_obstacle(const Problem& problem) {
    return either(either(turn_cost(problem), four_moves(problem)),
                  problem.grid.is_weighted() ? "a map with weights" : "");
}

Reason astar_doubt(const Problem& problem) {
    if (!problem.chosen_heuristic().never_overestimates()) {
        return "this heuristic overestimates diagonal steps";
    }
    return problem.guidance.weight > 1 ? "it may cost up to --weight times the least" : "";
}

Reason bfs_doubt(const Problem& problem) {
    const bool steps_alike = problem.rules.moves == Moves::four || problem.prices.straight == problem.prices.diagonal;
    return steps_alike && !problem.grid.is_weighted() ? "" : "bfs counts steps, and here they differ in cost";
}

Reason greedy_doubt(const Problem& /*problem*/) { return "greedy ignores the cost so far"; }
Reason dfs_doubt(const Problem& /*problem*/) { return "dfs takes the first route that it meets"; }
Reason theta_doubt(const Problem& /*problem*/) { return "theta straightens the route as it goes"; }

std::shared_ptr<const JumpMap> jump_map(const Problem& problem) {
    return std::make_shared<const JumpMap>(problem.grid, problem.rules);
}

std::shared_ptr<Index> jps(const Problem& problem) { return prepare_jps(problem, jump_map(problem)); }
std::shared_ptr<Index> landmarks(const Problem& problem) { return prepare_landmarks(problem, most_landmark_fields); }

std::shared_ptr<Index> hub(const Problem& problem) {
    try {
        const auto map = jump_map(problem);
        const SubgoalGraph graph = subgoal_graph_within_budget(problem, *map);
        return prepare_hub(problem, map, graph, most_label_entries(problem, graph));
    } catch (const IndexTooLarge&) {
        throw Error("hub's index for this map would pass the memory budget of {} MiB, or its limit on costs; "
                    "raise --memory, or use -a auto",
                    problem.resources.memory_budget >> 20);
    }
}

constexpr std::array<Algorithm, 11> table{{
    {"astar", "A*: least cost so far plus estimate first", true, true, none, astar_doubt, prepare_astar},
    {"dijkstra", "least cost so far first", false, false, none, none, prepare_dijkstra},
    {"greedy", "least estimate first", true, false, turn_cost, greedy_doubt, prepare_greedy},
    {"bfs", "fewest steps first", false, false, turn_cost, bfs_doubt, prepare_bfs},
    {"dfs", "latest cell first", false, false, turn_cost, dfs_doubt, prepare_dfs},
    {"bidirectional", "A* from both ends", true, false, bidirectional_obstacle, none, prepare_bidirectional},
    {"jps", "jump point search", false, false, jps_obstacle, none, jps},
    {"landmarks", "A* with bounds from far-flung cells", false, false, turn_cost, none, landmarks},
    {"hub", "an index of hub labels", false, false, hub_obstacle, none, hub},
    {"theta", "Theta*: routes at any angle", false, false, theta_obstacle, theta_doubt, prepare_theta},
    {"auto", "the fastest exact one for the job", false, false, none, none, nullptr},
}};

} // namespace

std::span<const Algorithm> all_algorithms() { return table; }

const Algorithm& algorithm_named(std::string_view name) {
    std::string names;
    for (const Algorithm& algorithm : table) {
        if (algorithm.name == name) {
            return algorithm;
        }
        names.append(names.empty() ? "" : ", ").append(algorithm.name);
    }
    throw Error("there is no algorithm '{}'; choose from {}", name, names);
}

} // namespace gridpath
