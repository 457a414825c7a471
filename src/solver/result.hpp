#pragma once

#include "grid/polyline.hpp"
#include "gridpath/interruption.hpp"

namespace gridpath {

struct SearchCounts {
    std::uint64_t expanded = 0;
    std::uint64_t generated = 0;

    /// Now and then it lets an Interruption end the search.
    [[gnu::always_inline]] void count_expansion() {
        if (static_cast<std::uint16_t>(++expanded) == 0) [[unlikely]] {
            Interruption::poll();
        }
    }

    SearchCounts& operator+=(const SearchCounts& other) {
        expanded += other.expanded;
        generated += other.generated;

        return *this;
    }
};

/// A Route while it is being put together.
struct Result {
    Status status = Status::no_path;
    /// In the user's units. Meaningful only when has_route().
    double cost = 0;
    /// Empty unless it was asked for.
    Polyline route{};
    SearchCounts counts{};
    /// It has more visits than can be put in the best order.
    bool is_approximate = false;

    [[nodiscard]] bool has_route() const { return status == Status::found || status == Status::partial; }
};

} // namespace gridpath
