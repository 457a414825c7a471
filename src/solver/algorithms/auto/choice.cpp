#include "solver/algorithms/auto/choice.hpp"

#include <algorithm>

namespace gridpath {
namespace {

// The work of each count, fitted to one machine's nanoseconds. Only the ratios matter.
constexpr double per_jump_expanded = 15;
constexpr double per_jump_generated = 35;
constexpr double per_cell_expanded = 30;
constexpr double per_weighted_cell_expanded = 45;
constexpr double per_field_cell = 30;
constexpr double per_step_with_landmarks = 200;
constexpr double per_label_entry = 330;
constexpr double per_label_entry_and_edge = 10;
constexpr double least_per_subgoal = 5000;
constexpr double least_per_open_cell = 10;
constexpr double per_corner_generated = 40;
constexpr double per_corner_label_entry = 200;
constexpr double per_cell_dissected = 350;
constexpr double per_byte_kept = 0.6;
constexpr double per_byte_folded_to_build = 0.012;
constexpr double per_byte_folded_in_query = 0.1;
constexpr double per_dissection_query = 8000;
constexpr double per_step_unpacked = 40;
/// What a dissection takes for each open cell when it is not planned yet, at the least.
constexpr double least_per_cell_dissected = 900;

/// With n landmark fields, this over n is the share of A*'s work that remains.
constexpr double landmark_remainder = 5.6;
constexpr double weighted_landmark_remainder = 2.8;
constexpr std::size_t fields_at_a_time = 4;

/// Noise has a subgoal in every few cells and a wide frontier. A maze has as many subgoals, but a narrow frontier.
constexpr double most_cells_per_subgoal_in_noise = 6;
constexpr double least_frontier_in_noise = 50;

/// The size of a label grows with a subgoal's edges and with the frontier.
constexpr double least_label_size = 10;
constexpr double label_size_per_edge = 0.8;
constexpr double label_size_per_frontier_node = 0.15;
constexpr double corner_label_size_per_frontier_node = 0.15;
/// How far that guess may be over the memory budget, and how far labelling may overrun its worth, before it is dropped.
constexpr double label_size_doubt = 1.5;
constexpr double labelling_overrun = 3;

double frontier_of(const Probe& probe) { return probe.generated - probe.expanded; }

double work_per_query(const Facts& facts, std::size_t fields) {
    if (!facts.steps) {
        return per_jump_expanded * facts.jumps->expanded + per_jump_generated * facts.jumps->generated;
    }
    const double work = facts.steps->expanded * (facts.is_weighted ? per_weighted_cell_expanded : per_cell_expanded);
    if (fields == 0) {
        return work;
    }
    const double remainder = facts.is_weighted ? weighted_landmark_remainder : landmark_remainder;
    return work * remainder / static_cast<double>(fields) + facts.steps->distance * per_step_with_landmarks;
}

bool dissection_pays(const Facts& facts, double work_to_beat) {
    const double distance = (facts.steps ? facts.steps : facts.jumps)->distance;
    const double answering = facts.queries * (per_dissection_query + per_step_unpacked * distance);
    if (!facts.dissection) {
        return answering + facts.open_cells * least_per_cell_dissected < work_to_beat;
    }
    const double building = facts.open_cells * per_cell_dissected + facts.dissection->bytes * per_byte_kept +
                            facts.dissection->bytes_folded_to_build * per_byte_folded_to_build;
    const double folding = facts.queries * facts.dissection->bytes_folded_per_query * per_byte_folded_in_query;
    return building + answering + folding < work_to_beat;
}

std::optional<Choice> choose_hub(const Facts& facts, double work_to_beat) {
    if (!facts.can_label) {
        return facts.can_dissect && dissection_pays(facts, work_to_beat) ? std::optional(Choice{AlgorithmId::hub})
                                                                         : std::nullopt;
    }
    if (work_to_beat <= facts.subgoals * least_per_subgoal + facts.open_cells * least_per_open_cell) {
        return std::nullopt;
    }
    if (!facts.graph) {
        return Choice{AlgorithmId::hub};
    }
    const double degree = facts.graph->edges / std::max(facts.subgoals, 1.0);
    const double entries = facts.subgoals * (least_label_size + label_size_per_edge * degree +
                                             label_size_per_frontier_node * frontier_of(*facts.jumps));
    const double worth = work_to_beat / (per_label_entry + per_label_entry_and_edge * degree);
    const auto fitting = static_cast<double>(facts.graph->most_entries);
    if (entries > worth || entries > label_size_doubt * fitting) {
        return std::nullopt;
    }
    return Choice{.algorithm = AlgorithmId::hub,
                  .most_label_entries = static_cast<std::size_t>(std::min(fitting, labelling_overrun * worth))};
}

} // namespace

std::size_t probe_size(std::size_t queries) {
    constexpr std::size_t queries_per_probe = 64;
    constexpr std::size_t fewest = 2;
    constexpr std::size_t most = 16;
    return std::clamp(queries / queries_per_probe, fewest, most);
}

bool needs_step_probe(const Facts& facts) {
    return !facts.jumps || (facts.subgoals * most_cells_per_subgoal_in_noise >= facts.open_cells &&
                            frontier_of(*facts.jumps) >= least_frontier_in_noise);
}

std::size_t corner_label_entries_worth(double queries, double corners, const Probe& searches) {
    const double work = queries * per_corner_generated * searches.generated;
    const double size = least_label_size + corner_label_size_per_frontier_node * frontier_of(searches);
    const double worth = work / per_corner_label_entry;
    return worth > corners * size ? static_cast<std::size_t>(labelling_overrun * worth) : 0;
}

Choice choose(const Facts& facts) {
    std::size_t best_fields = facts.fields_built;
    double least_work = facts.queries * work_per_query(facts, best_fields);
    for (std::size_t fields = fields_at_a_time; facts.steps && fields <= facts.fields_affordable;
         fields += fields_at_a_time) {
        const double work = static_cast<double>(fields) * facts.open_cells * per_field_cell +
                            facts.queries * work_per_query(facts, fields);
        if (work < least_work) {
            least_work = work;
            best_fields = fields;
        }
    }
    if (const std::optional<Choice> hub = choose_hub(facts, least_work)) {
        return *hub;
    }
    if (best_fields > 0) {
        return {AlgorithmId::landmarks, best_fields};
    }
    return {facts.steps ? AlgorithmId::astar : AlgorithmId::jps};
}

} // namespace gridpath
