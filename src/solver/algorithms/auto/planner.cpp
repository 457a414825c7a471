#include "solver/algorithms/auto/planner.hpp"

#include "solver/algorithms/algorithms.hpp"
#include "solver/algorithms/auto/probe.hpp"
#include "solver/algorithms/classic.hpp"
#include "solver/algorithms/dissection/dissection.hpp"
#include "solver/algorithms/hub/hub.hpp"
#include "solver/algorithms/hub/labels.hpp"
#include "solver/algorithms/jps/jps.hpp"
#include "solver/algorithms/landmarks.hpp"

namespace gridpath {
namespace {

bool supports(AlgorithmId id, const Problem& problem) { return !unsupported_feature(algorithm_of(id), problem); }

} // namespace

AlgorithmId Planner::first_choice(const Problem& problem) {
    return supports(AlgorithmId::jps, problem) ? AlgorithmId::jps : AlgorithmId::astar;
}

Planner::Planner(const Problem& problem)
    : problem_(problem), choice_(first_choice(problem)), can_dissect_(supports(AlgorithmId::hub, problem)) {
    if (choice_ == AlgorithmId::jps) {
        start_jumping();
        index_ = jumping_;
        can_label_ = problem.rules.moves == Moves::eight;
    }
    if (!jump_map_ || jump_map_->is_noise(problem.grid)) {
        jump_map_ = nullptr;
        jumping_ = nullptr;
        can_label_ = false;
        index_ = stepping_ = prepare_plain_astar(problem);
        choice_ = AlgorithmId::astar;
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

void Planner::expect(std::size_t count, std::span<const Ends> sample, IndexKinds kinds) {
    const bool has_best_index =
        choice_ == AlgorithmId::hub || (landmark_fields_ == most_landmark_fields && !can_label_ && !can_dissect_);
    if (count < fewest_queries_worth_planning || has_best_index || !supports(AlgorithmId::hub, problem_) ||
        !problem_.prices.all_routes_fit) {
        return;
    }
    Facts facts = gather_facts(count, sample);
    if (kinds == IndexKinds::hub_alone) {
        facts.fields_affordable = 0;
    }
    if (facts.can_label && choose(facts).algorithm == AlgorithmId::hub) {
        try_subgoal_labels(facts);
    }
    if (!facts.can_label && choose(facts).algorithm == AlgorithmId::hub) {
        try_dissection(facts);
    }
    const Choice choice = choose(facts);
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
    Facts facts{.queries = static_cast<double>(count),
                .open_cells = static_cast<double>(problem_.grid.open_count()),
                .is_weighted = problem_.grid.is_weighted(),
                .can_label = can_label_,
                .can_dissect = can_dissect_,
                .fields_built = landmark_fields_,
                .fields_affordable = supports(AlgorithmId::landmarks, problem_)
                                         ? affordable_landmark_fields(problem_, most_landmark_fields)
                                         : 0};
    if (jump_map_) {
        if (jump_map_->is_edited()) { // labels need the subgoals as they are now, with none left over
            start_jumping();
            index_ = choice_ == AlgorithmId::jps ? jumping_ : index_;
        }

        facts.subgoals = static_cast<double>(jump_map_->subgoals().count());
        facts.jumps = probe(*jumping_, count, sample);
    }
    if (needs_step_probe(facts)) {
        if (!stepping_) {
            stepping_ = prepare_plain_astar(problem_);
        }
        facts.steps = probe(*stepping_, count, sample);
    }
    return facts;
}

Problem Planner::within_budget() const {
    Problem within = problem_;
    within.memory_budget -= index_->bytes();
    return within;
}

void Planner::try_subgoal_labels(Facts& facts) {
    try {
        const CornerGraph graph = subgoal_graph(within_budget(), *jump_map_);
        facts.graph = {static_cast<double>(graph.edge_count()), Labels::most_entries(within_budget(), graph)};
        if (const Choice choice = choose(facts); choice.algorithm == AlgorithmId::hub) {
            index_ = prepare_hub(within_budget(), jump_map_, graph, choice.most_label_entries, facts.queries);
            choice_ = AlgorithmId::hub;
        }
    } catch (const IndexTooLarge&) {
        facts.can_label = can_label_ = false;
    }
}

void Planner::try_dissection(Facts& facts) {
    try {
        DissectionPlan plan(within_budget());
        facts.dissection = {static_cast<double>(plan.bytes()), plan.bytes_folded_to_build(),
                            plan.bytes_folded_per_query()};
        if (choose(facts).algorithm == AlgorithmId::hub) {
            index_ = prepare_dissection(problem_, std::move(plan));
            choice_ = AlgorithmId::hub;
        }
    } catch (const IndexTooLarge&) {
        facts.can_dissect = can_dissect_ = false;
    }
}

} // namespace gridpath
