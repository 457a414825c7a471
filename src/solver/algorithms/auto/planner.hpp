#pragma once

#include "grid/random_ends.hpp"
#include "solver/algorithms/jps/jump_map.hpp"
#include "solver/solver.hpp"

namespace gridpath {

/// What `auto` does: starts with the exact algorithm that needs the least preparation, and moves up to an index
/// when that pays. It goes by counts of work, never by the clock or the number of threads.
class Planner {
public:
    explicit Planner(const Problem& problem);

    /// Learns that `count` queries are coming, like those in `sample`, whose ends are open.
    void expect(std::size_t count, std::span<const Ends> sample);

    [[nodiscard]] const Index& index() const { return *prepared_; }
    [[nodiscard]] std::string_view choice() const { return choice_; }

private:
    /// What the mean query takes without an index.
    struct Workload {
        double work = 0;
        /// Nodes left waiting at the end. The wider the frontier, the more hubs a label needs.
        double frontier = 0;
        /// From one end to the other, as the crow flies.
        double steps = 0;
        /// Jumps are wrong here, or so short that single steps are quicker.
        bool by_steps = false;
    };

    struct LandmarkPlan {
        std::size_t fields = 0;
        /// For building them and answering all queries.
        double work = 0;
    };

    [[nodiscard]] Workload probe(std::size_t count, std::span<const Ends> sample);
    [[nodiscard]] LandmarkPlan plan_landmarks(double count, const Workload& workload) const;
    bool try_hub(double work_to_beat, const Workload& workload);
    void choose(std::string_view name, std::shared_ptr<Index> prepared);

    const Problem& problem_;
    /// Null where jumping would be wrong.
    std::shared_ptr<const JumpMap> jump_map_;
    /// The two that need no index, and answer the probes. Each is empty until it is of use.
    std::shared_ptr<Index> jumping_;
    std::shared_ptr<Index> stepping_;
    std::shared_ptr<Index> prepared_;
    std::string_view choice_;
    bool may_build_hub_ = false;
    std::size_t landmark_fields_ = 0;
};

} // namespace gridpath
