#pragma once

#include "grid/polyline.hpp"

#include <string_view>

namespace gridpath {

enum class Status : std::uint8_t { found, partial, no_path, start_blocked, goal_blocked, via_blocked, out_of_bounds };
inline constexpr std::array<std::string_view, 7> status_names{
    "found", "partial", "no_path", "start_blocked", "goal_blocked", "via_blocked", "out_of_bounds"};

struct SearchCounts {
    std::uint64_t expanded = 0;
    std::uint64_t generated = 0;

    SearchCounts& operator+=(const SearchCounts& other) {
        expanded += other.expanded;
        generated += other.generated;

        return *this;
    }
};

struct Result {
    Status status = Status::no_path;
    /// In the user's units. Meaningful only when has_route().
    double cost = 0;
    /// Empty unless it was asked for.
    Polyline route{};
    SearchCounts counts{};

    [[nodiscard]] bool has_route() const { return status == Status::found || status == Status::partial; }
};

} // namespace gridpath
