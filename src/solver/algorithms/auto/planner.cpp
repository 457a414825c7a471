#include "solver/algorithms/auto/planner.hpp"

#include "solver/algorithms/algorithms.hpp"
#include "solver/algorithms/classic.hpp"
#include "solver/algorithms/hub/hub.hpp"
#include "solver/algorithms/jps/jps.hpp"
#include "solver/algorithms/landmarks.hpp"

namespace gridpath {
namespace {

/// Counts only the queries that have a route, since a batch answers the others without a search.
Probe probe(const Index& index, std::span<const Ends> queries) {
    const std::unique_ptr<Solver> solver = index.make_solver();
    const auto count = static_cast<double>(queries.size());
    Probe mean;
    for (const Ends& ends : queries) {
        const Result result = solver->solve({.start = ends.start, .goals = {ends.goal}, .path = PathDetail::none});
        if (result.has_route()) {
            mean.expanded += static_cast<double>(result.counts.expanded) / count;
            mean.generated += static_cast<double>(result.counts.generated) / count;
            mean.distance += std::sqrt(static_cast<double>(squared_length(ends.goal - ends.start))) / count;
        }
    }
    return mean;
}

bool supports(AlgorithmId id, const Problem& problem) { return !unsupported_feature(algorithm_of(id), problem); }

} // namespace

AlgorithmId Planner::first_choice(const Problem& problem) {
    return supports(AlgorithmId::jps, problem) ? AlgorithmId::jps : AlgorithmId::astar;
}

Planner::Planner(const Problem& problem)
    : problem_(problem), choice_(first_choice(problem)), can_label_(supports(AlgorithmId::hub, problem)) {
    if (choice_ == AlgorithmId::jps) {
        start_jumping();
        index_ = jumping_;
    } else {
        stepping_ = prepare_plain_astar(problem);
        index_ = stepping_;
    }
}

void Planner::start_jumping() {
    jump_map_ = std::make_shared<JumpMap>(problem_.topology);
    jumping_ = prepare_jps(problem_, jump_map_);
}

bool Planner::follow_edit(Point point) {
    return !algorithm_of(choice_).builds_index && (!jumping_ || jumping_->follow_edit(point)) &&
           (!stepping_ || stepping_->follow_edit(point));
}

void Planner::expect(std::size_t count, std::span<const Ends> sample) {
    const bool has_best_index =
        choice_ == AlgorithmId::hub || (landmark_fields_ == most_landmark_fields && !can_label_);
    if (count < fewest_queries_worth_planning || has_best_index || !supports(AlgorithmId::landmarks, problem_) ||
        !problem_.prices.all_routes_fit) {
        return;
    }
    const Facts facts = gather_facts(count, sample);
    Choice choice = choose(facts);
    if (choice.algorithm == AlgorithmId::hub) {
        choice = try_hub(facts);
    }
    if (choice.algorithm == AlgorithmId::hub) {
        return;
    }
    if (choice.landmark_fields > landmark_fields_ || choice.algorithm == AlgorithmId::astar) {
        // Any old fields go first, since they and the new would not fit the budget together.
        index_ = stepping_;
        choice_ = AlgorithmId::astar;
        landmark_fields_ = 0;
    }
    if (choice.landmark_fields > landmark_fields_) {
        index_ = prepare_landmarks(problem_, choice.landmark_fields);
        choice_ = AlgorithmId::landmarks;
        landmark_fields_ = choice.landmark_fields;
    }
}

Facts Planner::gather_facts(std::size_t count, std::span<const Ends> sample) {
    std::vector<Ends> queries(std::min(probe_size(count), sample.size()));
    for (std::size_t index = 0; index < queries.size(); ++index) {
        queries[index] = sample[(2 * index + 1) * sample.size() / (2 * queries.size())];
    }
    Facts facts{.queries = static_cast<double>(count),
                .open_cells = static_cast<double>(problem_.grid.open_count()),
                .is_weighted = problem_.grid.is_weighted(),
                .can_label = can_label_,
                .fields_built = landmark_fields_,
                .fields_affordable = affordable_landmark_fields(problem_, most_landmark_fields)};
    if (jump_map_) {
        if (jump_map_->is_edited()) { // labels need the subgoals as they are now, with none left over
            start_jumping();
            index_ = choice_ == AlgorithmId::jps ? jumping_ : index_;
        }
        facts.subgoals = static_cast<double>(jump_map_->subgoals().count());
        facts.jumps = probe(*jumping_, queries);
    }
    if (needs_step_probe(facts)) {
        if (!stepping_) {
            stepping_ = prepare_plain_astar(problem_);
        }
        facts.steps = probe(*stepping_, queries);
    }
    return facts;
}

Choice Planner::try_hub(Facts facts) {
    // Landmarks stay in use until the labels are complete, and keep their part of the budget.
    Problem within = problem_;
    within.memory_budget -= index_->bytes();
    try {
        const SubgoalGraph graph = subgoal_graph_within_budget(within, *jump_map_);
        facts.graph = {static_cast<double>(graph.edge_count()), most_label_entries(within, graph)};
        const Choice choice = choose(facts);
        if (choice.algorithm == AlgorithmId::hub) {
            index_ = prepare_hub(problem_, jump_map_, graph, choice.most_label_entries);
            choice_ = AlgorithmId::hub;
        }
        return choice;
    } catch (const IndexTooLarge&) {
        can_label_ = false;
        facts.can_label = false;
        return choose(facts);
    }
}

} // namespace gridpath
