#pragma once

#include "cli/inputs/notes.hpp"
#include "parser/table/queries.hpp"

namespace gridpath {

struct Task {
    Ends ends;
    /// Counted from 0 within the input.
    std::size_t index;
    std::size_t line;
    PublishedLength published;
    std::vector<std::string> kept{};
    /// Why the line is no query, with QueryReading::keeps_going.
    std::shared_ptr<const Error> fault{};
};

/// The queries of a block that are on one map.
struct MapTasks {
    /// As the queries or `--map` name the map.
    std::string label;
    /// As a scenario states it.
    Coordinates map_size;
    std::vector<Task> tasks;

    /// Bad lines are gathered as if they were on a map of their own.
    [[nodiscard]] bool are_faults() const { return tasks.front().fault != nullptr; }
};

/// Reads one input's queries in blocks, and loads the maps that they need.
class QueryFeed {
public:
    static constexpr std::size_t block_size = 1 << 16;

    /// `map` is the `--map` option: a file, or the folder of those that a scenario names.
    QueryFeed(const fs::path& path, std::optional<std::string> map, Layer layer, Notes& notes,
              QueryReading reading = {});

    /// By map, in order of first mention; empty at the end. A bad line throws only after the queries before it have
    /// been handed out. From a pipe, a block holds what has arrived for one map.
    std::span<const MapTasks> next_block();

    /// Reads the map, unless it is `--map` and has been read. Throws if it is not the size that the scenario says.
    std::shared_ptr<const LoadedMap> load(const MapTasks& tasks);

    [[nodiscard]] bool is_scenario() const { return reader_.is_scenario(); }
    [[nodiscard]] bool may_name_several_maps() const { return !map_; }
    [[nodiscard]] const LineReader& lines() const { return reader_.lines(); }

private:
    void fill_block();
    const LoadedMap& given_map();
    [[nodiscard]] std::shared_ptr<const LoadedMap> read(const fs::path& path) const;

    fs::path path_;
    std::optional<std::string> map_;
    std::optional<fs::path> map_folder_;
    /// The map could not be read, which is no fault of one line.
    bool lacks_map_ = false;
    Layer layer_;
    Notes& notes_;
    QueryReader reader_;
    std::shared_ptr<const LoadedMap> given_map_;
    std::vector<MapTasks> block_;
    /// A query that was read, and belongs to the next block.
    std::optional<MapTasks> carried_;
    std::size_t count_ = 0;
    std::exception_ptr failure_;
};

} // namespace gridpath
