#pragma once

#include "grid/random_ends.hpp"
#include "solver/jps/jump_map.hpp"
#include "solver/solver.hpp"

namespace gridpath {

/// What `auto` does: starts with the exact algorithm that needs the least preparation, and moves up to an index
/// when that pays. It goes by counts of work, never by the clock or the number of threads.
class Planner {
public:
    explicit Planner(const Problem& problem);

    /// Learns that `count` queries are coming, like those in `sample`, whose ends are open.
    /// Says whether prepared() has changed.
    bool expect(std::size_t count, std::span<const Ends> sample);

    [[nodiscard]] const Prepared& prepared() const { return prepared_; }
    [[nodiscard]] std::string_view choice() const { return choice_; }

private:
    /// The mean effort of a query.
    struct Workload {
        double nanos = 0;
        double frontier = 0;
    };

    [[nodiscard]] Workload probe(std::size_t count, std::span<const Ends> sample) const;
    bool try_hub(double nanos_without, const Workload& workload);
    bool try_landmarks(double nanos_without);

    const Problem& problem_;
    /// Null where jumping would be wrong.
    std::shared_ptr<const JumpMap> jump_map_;
    Prepared prepared_;
    std::string_view choice_;
    bool may_build_hub_ = false;
    std::size_t landmark_fields_ = 0;
};

} // namespace gridpath
