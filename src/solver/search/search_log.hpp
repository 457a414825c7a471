#pragma once

#include "base/big_vector.hpp"
#include "grid/layout.hpp"

namespace gridpath {

/// What a search did, for showing it.
class SearchLog {
public:
    enum class State : std::uint8_t { unseen, open, closed };

    /// A cell joined the frontier, or was expanded. `g` and `h` are in the user's units.
    struct Event {
        State state;
        Point point;
        double g;
        double h;
    };

    SearchLog(const Layout& layout, bool keep_events)
        : layout_(layout), states_(layout.array_size()), keep_events_(keep_events) {}

    void note(const Event& event);

    [[nodiscard]] State state(Point point) const { return states_[layout_.cell(point)]; }
    [[nodiscard]] const std::vector<Event>& events() const { return events_; }

private:
    Layout layout_;
    BigVector<State> states_;
    bool keep_events_;
    std::vector<Event> events_;
};

} // namespace gridpath
