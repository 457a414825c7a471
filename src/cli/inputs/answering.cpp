#include "cli/inputs/answering.hpp"

namespace gridpath {

Answer explained(const LoadedMap& loaded, const Query& query, const Result& result, std::string_view algorithm) {
    Answer answer{loaded.context(), query, result, algorithm};
    if (result.status == Status::no_path) {
        answer.diagnosis =
            diagnose(loaded.map().grid, loaded.walkable(), loaded.context().footprint, loaded.settings().rules, query);
    } else if (!result.has_route()) {
        answer.hints = loaded.hints(std::array{query.start, query.goals.front()});
    }
    return answer;
}

} // namespace gridpath
