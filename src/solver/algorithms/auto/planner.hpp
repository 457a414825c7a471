#pragma once

#include "solver/algorithms/auto/choice.hpp"
#include "solver/algorithms/jps/jump_map.hpp"
#include "solver/solver.hpp"

namespace gridpath {

/// What would be of use to the coming work.
enum class IndexKinds : std::uint8_t { any, hub_alone };

/// Does for `auto` what choose() cannot: gathers the facts, and builds what is chosen.
class Planner {
public:
    /// Starts with first_choice(), or on noise with `astar`.  `problem` must outlive this.
    explicit Planner(const Problem& problem);

    /// The exact algorithm that needs the least preparation.
    static AlgorithmId first_choice(const Problem& problem);

    /// Learns that `count` queries are coming, like those in `sample`, whose ends are open.
    void expect(std::size_t count, std::span<const Ends> sample, IndexKinds kinds);
    /// False if what it has built is stale.
    bool follow_edit(Point point);

    [[nodiscard]] const Index& index() const { return *index_; }
    [[nodiscard]] AlgorithmId choice() const { return choice_; }

private:
    Facts gather_facts(std::size_t count, std::span<const Ends> sample);
    /// These learn more about one of hub's indexes, and build it if it is still the choice.
    void try_subgoal_labels(Facts& facts);
    void try_dissection(Facts& facts);
    /// With the memory that is left. Landmarks stay in use until another index is complete.
    [[nodiscard]] Problem within_budget() const;
    void start_jumping();

    const Problem& problem_;
    /// Null where jumping would be wrong, or slow.
    std::shared_ptr<JumpMap> jump_map_;
    /// The two that need no index, and answer the probes. Each is null until it is of use.
    std::shared_ptr<Index> jumping_;
    std::shared_ptr<Index> stepping_;
    std::shared_ptr<Index> index_;
    AlgorithmId choice_;
    bool can_label_ = false;
    bool can_dissect_;
    std::size_t landmark_fields_ = 0;
};

} // namespace gridpath
