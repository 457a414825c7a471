#include "solver/planner.hpp"

#include "solver/algorithms.hpp"
#include "solver/classic.hpp"
#include "solver/hub/hub.hpp"
#include "solver/jps/jps.hpp"
#include "solver/landmarks.hpp"

namespace gridpath {

Planner::Planner(const Problem& problem) : problem_(problem) {
    if (algorithm_named("jps").obstacle(problem).empty()) {
        jump_map_ = std::make_shared<const JumpMap>(problem.grid, problem.rules.moves);
        prepared_ = prepare_jps(problem, jump_map_);
        choice_ = "jps";
        may_build_hub_ = algorithm_named("hub").obstacle(problem).empty();
    } else {
        prepared_ = prepare_plain_astar(problem);
        choice_ = "astar";
    }
}

bool Planner::expect(std::size_t, std::span<const Ends>) { return false; }

} // namespace gridpath
