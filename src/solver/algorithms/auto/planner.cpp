#include "solver/algorithms/auto/planner.hpp"

#include "solver/algorithms/algorithms.hpp"
#include "solver/algorithms/classic.hpp"
#include "solver/algorithms/hub/hub.hpp"
#include "solver/algorithms/jps/jps.hpp"
#include "solver/algorithms/landmarks.hpp"

namespace gridpath {
namespace {

// The weights of the counts, fitted to one machine's nanoseconds. Only their ratios matter.
constexpr double per_jump_expanded = 15;
constexpr double per_jump_generated = 35;

constexpr double per_cell_expanded = 30;
constexpr double per_weighted_cell_expanded = 45;
constexpr double per_field_cell = 30;
constexpr double per_step_with_landmarks = 200;
constexpr double per_label_entry = 330;
constexpr double per_label_entry_and_edge = 10;
constexpr double least_per_corner = 5000;
constexpr double least_per_open_cell = 10;

/// The mean effort of the queries that have a route. A batch answers the others without a search.
struct Probe {
    Probe(const Index& index, std::span<const Ends> queries) {
        const std::unique_ptr<Solver> solver = index.make_solver();
        const auto count = static_cast<double>(queries.size());
        for (const Ends& ends : queries) {
            const Result result = solver->solve({.start = ends.start, .goals = {&ends.goal, 1}, .wants_route = false});
            if (result.has_route()) {
                expanded += static_cast<double>(result.counts.expanded) / count;
                generated += static_cast<double>(result.counts.generated) / count;
                steps += std::sqrt(static_cast<double>(squared_length(ends.goal - ends.start))) / count;
            }
        }
    }

    double expanded = 0;
    double generated = 0;
    double steps = 0;
};

/// The share of A*'s work that remains with so many fields.
double share_with_landmarks(std::size_t fields, bool weighted) {
    return (weighted ? 1.6 : 5.6) / static_cast<double>(fields);
}

double expected_label_size(double degree, double frontier) { return 10 + 0.8 * degree + 0.15 * frontier; }

} // namespace

Planner::Planner(const Problem& problem)
    : problem_(problem), may_build_hub_(algorithm_named("hub").obstacle(problem).empty()) {
    if (algorithm_named("jps").obstacle(problem).empty()) {
        jump_map_ = std::make_shared<const JumpMap>(problem.grid, problem.rules);
        choose("jps", jumping_ = prepare_jps(problem, jump_map_));
    } else {
        choose("astar", stepping_ = prepare_plain_astar(problem));
    }
}

void Planner::choose(std::string_view name, std::shared_ptr<Index> prepared) {
    choice_ = name;
    prepared_ = std::move(prepared);
}

void Planner::expect(std::size_t count, std::span<const Ends> sample) {
    constexpr std::size_t fewest_worth_planning = 16;
    const bool has_best_index = choice_ == "hub" || (landmark_fields_ == most_landmark_fields && !may_build_hub_);
    if (count < fewest_worth_planning || has_best_index || problem_.prices.turn > 0 ||
        !problem_.prices.all_routes_fit) {
        return;
    }
    const Workload workload = probe(count, sample);
    const LandmarkPlan landmarks = plan_landmarks(static_cast<double>(count), workload);
    if (may_build_hub_ && try_hub(landmarks.work, workload)) {
        return;
    }
    if (landmarks.fields > landmark_fields_) {
        landmark_fields_ = landmarks.fields;
        prepared_ = nullptr; // the old fields and the new would not fit the budget together
        choose("landmarks", prepare_landmarks(problem_, landmark_fields_));
    } else if (choice_ == "jps" && workload.by_steps) {
        choose("astar", stepping_);
    }
}

Planner::Workload Planner::probe(std::size_t count, std::span<const Ends> sample) {
    std::vector<Ends> queries(std::min(std::clamp<std::size_t>(count / 64, 2, 16), sample.size()));
    for (std::size_t index = 0; index < queries.size(); ++index) {
        queries[index] = sample[(2 * index + 1) * sample.size() / (2 * queries.size())];
    }
    Workload workload;
    if (jump_map_) {
        const Probe jumps(*jumping_, queries);
        workload = {per_jump_expanded * jumps.expanded + per_jump_generated * jumps.generated,
                    jumps.generated - jumps.expanded, jumps.steps};
        // In a maze corners are as dense, but the frontier is narrow and jumps skip whole corridors.
        if (jump_map_->subgoals().count() < problem_.grid.open_count() / 6 || workload.frontier < 50) {
            return workload;
        }
    }
    if (!stepping_) {
        stepping_ = prepare_plain_astar(problem_);
    }
    const Probe steps(*stepping_, queries);
    const double per_cell = problem_.grid.is_weighted() ? per_weighted_cell_expanded : per_cell_expanded;
    return {per_cell * steps.expanded, workload.frontier, steps.steps, true};
}

Planner::LandmarkPlan Planner::plan_landmarks(double count, const Workload& workload) const {
    const bool weighted = problem_.grid.is_weighted();
    const auto queries_with = [&](std::size_t fields) {
        return count * (fields == 0 ? workload.work
                                    : workload.work * share_with_landmarks(fields, weighted) +
                                          workload.steps * per_step_with_landmarks);
    };
    LandmarkPlan best{landmark_fields_, queries_with(landmark_fields_)};
    const std::size_t most = workload.by_steps ? affordable_landmark_fields(problem_, most_landmark_fields) : 0;
    for (std::size_t fields = 4; fields <= most; fields += 4) {
        const double work =
            static_cast<double>(fields * problem_.grid.open_count()) * per_field_cell + queries_with(fields);
        if (work < best.work) {
            best = {fields, work};
        }
    }
    return best;
}

bool Planner::try_hub(double work_to_beat, const Workload& workload) {
    const double corners = jump_map_->subgoals().count();
    if (work_to_beat <=
        corners * least_per_corner + static_cast<double>(problem_.grid.open_count()) * least_per_open_cell) {
        return false;
    }
    // Landmarks stay in use until the labels are complete, and keep their part of the budget.
    Problem within = problem_;
    within.resources.memory_budget -= landmark_fields_ * landmark_field_bytes(problem_.grid);
    try {
        const SubgoalGraph graph = subgoal_graph_within_budget(within, *jump_map_);
        const double degree = static_cast<double>(graph.edge_count()) / std::max(corners, 1.0);
        const double entries = corners * expected_label_size(degree, workload.frontier);
        const double affordable_entries = work_to_beat / (per_label_entry + per_label_entry_and_edge * degree);
        if (entries > affordable_entries || entries > 1.5 * static_cast<double>(most_label_entries(within, graph))) {
            return false;
        }
        const std::size_t most = std::min(most_label_entries(within, graph),
                                          static_cast<std::size_t>(std::min(3 * affordable_entries, 1e18)));
        choose("hub", prepare_hub(problem_, jump_map_, graph, most));
        return true;
    } catch (const IndexTooLarge&) {
        may_build_hub_ = false;
    }
    return false;
}

} // namespace gridpath
