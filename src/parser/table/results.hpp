#pragma once

#include "grid/frame.hpp"
#include "parser/input/source.hpp"

namespace gridpath {

/// One query as another program answered it. It has its ends, or else its place in a scenario.
struct ForeignResult {
    std::size_t line = 0;
    /// The names of files, without their folders. Empty if they are not given.
    std::string map{};
    std::string scenario{};
    /// As they are written.
    std::optional<std::array<Coordinates, 2>> ends{};
    /// From 0.
    std::optional<double> index{};
    std::optional<double> published_length{};
    /// Empty for no route.
    std::optional<double> cost{};
    std::optional<double> expanded{};
    std::optional<double> nanos{};
};

/// Reads the CSV or JSON Lines of `batch`, warthog's table, or the result.csv of the Grid-based Path Planning
/// Competition. Tables may follow each other, each with its header. Adds to `notes` what it skips.
std::vector<ForeignResult> read_results(const Source& source, std::vector<std::string>& notes);

} // namespace gridpath
