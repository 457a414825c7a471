#pragma once

#include "grid/frame.hpp"
#include "grid/random_ends.hpp"
#include "printer/data/table.hpp"
#include "solver/result.hpp"

namespace gridpath {

enum class PathDetail : std::uint8_t { none, turns, cells };
inline constexpr std::array<std::string_view, 3> path_detail_names{"none", "turns", "cells"};

/// Writes the rows of `batch`, as CSV or JSON Lines.
struct BatchRows {
    Format format = Format::csv;
    PathDetail path = PathDetail::none;
    bool timing = false;

    struct Row {
        /// From escape().
        std::string_view map;
        const Frame& frame;
        Ends ends;
        const Result& result;
        /// Its legs have no cells to list.
        bool any_angle;
        std::int64_t nanos;
    };

    /// Empty for JSON Lines.
    [[nodiscard]] std::string header() const;
    [[nodiscard]] std::string escape(std::string_view map_name) const;
    void append(std::string& out, const Row& row) const;
};

} // namespace gridpath
