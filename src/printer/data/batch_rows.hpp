#pragma once

#include "base/error.hpp"
#include "grid/map_data.hpp"
#include "grid/random_queries.hpp"
#include "printer/data/table.hpp"

namespace gridpath {

/// Writes the rows of `batch`, as CSV or JSON Lines.
struct BatchRows {
    Format format = Format::csv;
    PathDetail path = PathDetail::none;
    bool timing = false;
    /// The names of the columns that are carried through.
    std::vector<std::string> kept{};
    /// For CSV. JSON has metres wherever the map does.
    bool has_metres = false;

    struct Row {
        /// From escape().
        std::string_view map;
        const Frame& frame;
        Ends ends;
        const Route& route;
        const MapData& data;
        std::span<const std::string> kept;
    };

    /// Empty for JSON Lines.
    [[nodiscard]] std::string header() const;
    [[nodiscard]] std::string escape(std::string_view map_name) const;
    void append(std::string& out, const Row& row) const;
    /// For a line that is no query. It may have fewer `fields` than there are kept columns.
    void append_fault(std::string& out, std::string_view map, const Error& fault,
                      std::vector<std::string> fields) const;
};

} // namespace gridpath
