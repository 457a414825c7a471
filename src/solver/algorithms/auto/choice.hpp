#pragma once

#include "gridpath/options.hpp"

namespace gridpath {

/// What the mean query takes without an index, as a few of them have shown.
struct Probe {
    double expanded = 0;
    double generated = 0;
    /// From one end to the other, as the crow flies.
    double distance = 0;
};

/// All that `auto` goes by. It holds counts of work, and never a time or a number of threads.
struct Facts {
    struct SubgoalGraph {
        double edges = 0;
        /// How many label entries fit in the memory budget beside it.
        std::size_t most_entries = 0;
    };

    struct Dissection {
        double bytes = 0;
        double bytes_folded_to_build = 0;
        double bytes_folded_per_query = 0;
    };

    double queries = 0;
    double open_cells = 0;
    double subgoals = 0;
    bool is_weighted = false;
    /// Which of hub's indexes may be built. Subgoal labels come first.
    bool can_label = false;
    bool can_dissect = false;
    /// The landmark fields that are built already, and the most that fit in the memory budget.
    std::size_t fields_built = 0;
    std::size_t fields_affordable = 0;
    /// Empty where jumping would be wrong.
    std::optional<Probe> jumps{};
    /// Given if needs_step_probe().
    std::optional<Probe> steps{};
    /// These take a while, so they are empty until a choice of `hub` has asked for them.
    std::optional<SubgoalGraph> graph{};
    std::optional<Dissection> dissection{};
};

struct Choice {
    AlgorithmId algorithm;
    std::size_t landmark_fields = 0;
    /// Subgoal labelling is given up beyond this. 0 while the graph is unknown.
    std::size_t most_label_entries = 0;
};

/// With fewer, the probe would be more than a twentieth of the work.
inline constexpr std::size_t fewest_queries_worth_planning = 48;

/// How many of so many queries to probe.
std::size_t probe_size(std::size_t queries);
/// Are jumps wrong here, or so short that single steps may be quicker?
bool needs_step_probe(const Facts& facts);
/// The least work for building and all queries together.
Choice choose(const Facts& facts);
/// For `anyangle`: how many label entries are worth building, in place of searches like these. 0 for no labels.
std::size_t corner_label_entries_worth(double queries, double corners, const Probe& searches);

} // namespace gridpath
