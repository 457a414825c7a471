#pragma once

#include "base/big_vector.hpp"
#include "grid/layout.hpp"
#include "gridpath/route.hpp"

namespace gridpath {

/// What a search did, for showing it.
class SearchLog final : public SearchObserver {
public:
    SearchLog(const Layout& layout, bool keep_events)
        : layout_(layout), states_(layout.array_size()), keep_events_(keep_events) {}

    void note(const SearchEvent& event) override;

    [[nodiscard]] CellState state(Point point) const { return states_[layout_.cell(point)]; }
    [[nodiscard]] const std::vector<SearchEvent>& events() const { return events_; }

private:
    Layout layout_;
    BigVector<CellState> states_;
    bool keep_events_;
    std::vector<SearchEvent> events_;
};

} // namespace gridpath
