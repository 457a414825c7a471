#include "printer/search_log.hpp"

#include <algorithm>

namespace gridpath {

void SearchLog::note(const SearchEvent& event) {
    CellState& state = states_[layout_.cell(event.point)];
    state = std::max(state, event.state);
    if (keep_events_) {
        events_.push_back(event);
    }
}

} // namespace gridpath
