#include "cli/answering.hpp"

#include "cli/console.hpp"

namespace gridpath {

Answer explained(const LoadedMap& loaded, const Query& query, const Result& result, std::string_view algorithm) {
    Answer answer{loaded.subject(), query, result, algorithm};
    if (result.status == Status::no_path) {
        answer.diagnosis =
            diagnose(loaded.map().grid, loaded.room(), loaded.subject().footprint, loaded.settings().rules, query);
    } else if (!result.has_route()) {
        answer.hints = loaded.hints(std::array{query.start, query.goals.front()});
    }
    return answer;
}

void mention_unused_guidance(const Settings& settings, const Algorithm& algorithm) {
    if (!settings.heuristic.empty() && !algorithm.takes_heuristic) {
        tell(fmt::format("note: {} makes no use of --heuristic; astar does", algorithm.name));
    }
    if (settings.weight != 1 && !algorithm.takes_weight) {
        tell(fmt::format("note: {} makes no use of --weight; astar does", algorithm.name));
    }
}

} // namespace gridpath
