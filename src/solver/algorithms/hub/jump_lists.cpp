#include "solver/algorithms/hub/jump_lists.hpp"

namespace gridpath {

JumpLists::JumpLists(const Problem& problem, const JumpMap& map) : width_(problem.grid.width()), firsts_(1) {
    firsts_.reserve(problem.grid.area() + 1);
    std::vector<Point> jumps(map.most_jumps());
    problem.grid.for_each_point([&](Point point) {
        const Point* end = problem.grid.is_open(point) ? map.jumps_from(point, nowhere, jumps.data()) : jumps.data();
        for (const Point* jump = jumps.data(); jump != end; ++jump) {
            subgoals_.push_back(static_cast<Subgoal>(map.subgoals().number_of(*jump)));
        }
        firsts_.push_back(static_cast<std::uint32_t>(subgoals_.size()));
    });
}

} // namespace gridpath
