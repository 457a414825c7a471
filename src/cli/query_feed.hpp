#pragma once

#include "cli/loaded_map.hpp"
#include "parser/queries.hpp"

namespace gridpath {

/// A map that queries refer to.
struct Site : std::enable_shared_from_this<Site> {
    Site(const fs::path& path, std::span<const Layer> layers, std::string_view name)
        : loaded(path, layers), label(name) {}

    LoadedMap loaded;
    /// As the queries or `--map` name it.
    std::string label;
    /// Made by whoever answers the queries.
    std::unique_ptr<Router> router;
    /// Its queries since the last forecast.
    std::vector<Ends> recent;
    std::size_t queries_so_far = 0;
};

struct Task {
    Site* site;
    Ends ends;
    /// Counted from 0 within the input.
    std::size_t index;
    std::size_t line;
    PublishedLength published;
};

struct Forecast {
    Site* site;
    std::size_t count;
    std::vector<Ends> sample;
};

/// Reads one input's queries in blocks, and loads the maps that they need.
class QueryFeed {
public:
    /// `map` is the `--map` option.
    QueryFeed(const fs::path& path, std::optional<std::string> map, Layer layer)
        : path_(path), reader_(path), map_(std::move(map)), layer_(std::move(layer)) {}

    /// Empty at the end. A bad line throws only after the queries before it have been handed out.
    /// From a pipe, a block holds what has arrived. Its sites last until the next call.
    std::span<const Task> next_block();

    /// What to prepare for before the block is answered. The same input gives the same forecasts at the same
    /// queries, however its bytes arrive.
    [[nodiscard]] const std::vector<Forecast>& forecasts() const { return forecasts_; }

    [[nodiscard]] const QueryReader& reader() const { return reader_; }

private:
    static constexpr std::size_t block_size = 1 << 16;

    void fill_block();
    void add(const QueryLine& line);
    Site& site_for(const QueryLine& line);
    [[nodiscard]] bool at_milestone() const;
    void forecast(double share_before);

    fs::path path_;
    QueryReader reader_;
    std::optional<std::string> map_;
    Layer layer_;
    std::map<std::string, std::shared_ptr<Site>, std::less<>> sites_;
    std::vector<Task> block_;
    std::vector<Forecast> forecasts_;
    std::size_t count_ = 0;
    std::exception_ptr failure_;
};

} // namespace gridpath
