#pragma once

#include "solver/algorithms/jps/jump_map.hpp"
#include "solver/solver.hpp"

namespace gridpath {

/// The jump points of every cell of a small map. Reading them takes a fifth of the time of finding them.
class JumpLists {
public:
    using Subgoal = std::uint16_t;

    /// Above this, the lists would be too slow to build and too large for the cache.
    static constexpr std::size_t most_open_cells = std::numeric_limits<Subgoal>::max();

    JumpLists(const Problem& problem, const JumpMap& map);

    [[nodiscard]] std::size_t bytes() const {
        return firsts_.size() * sizeof(std::uint32_t) + subgoals_.size() * sizeof(Subgoal);
    }

    [[nodiscard]] std::span<const Subgoal> of(Point point) const {
        const std::uint32_t* first = &firsts_[static_cast<std::size_t>(point.y) * width_ + point.x];
        return {subgoals_.data() + first[0], subgoals_.data() + first[1]};
    }

private:
    int width_;
    BigVector<std::uint32_t> firsts_;
    BigVector<Subgoal> subgoals_;
};

} // namespace gridpath
