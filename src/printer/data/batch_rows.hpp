#pragma once

#include "grid/frame.hpp"
#include "grid/random_queries.hpp"
#include "printer/data/table.hpp"

namespace gridpath {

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
        const Route& route;
    };

    /// Empty for JSON Lines.
    [[nodiscard]] std::string header() const;
    [[nodiscard]] std::string escape(std::string_view map_name) const;
    void append(std::string& out, const Row& row) const;
};

} // namespace gridpath
