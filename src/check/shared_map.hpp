#pragma once

#include "cli/inputs/answering.hpp"

#include <semaphore>

namespace gridpath {

/// Held by whoever has an index, so that the memory budget bounds them all together.
using IndexPermit = std::binary_semaphore;

/// What the checks of one map have in common: its bytes and its readings, and under one set of rules the cells that the
/// unit fits on and its Pathfinders. Threads may share it.
class SharedMap {
public:
    SharedMap(fs::path path, const Resources& resources, IndexPermit& permit)
        : path_(std::move(path)), resources_(resources), permit_(permit), finders_(resources.jobs) {}
    SharedMap(const SharedMap&) = delete;
    SharedMap& operator=(const SharedMap&) = delete;
    ~SharedMap() { change_rules(); }

    /// Until change_rules(), the layers of all calls may differ only in their ends.
    std::unique_ptr<LoadedMap> load(std::span<const Layer> layers);
    /// `worker` is below the number of jobs, and never in use twice at once.
    Route solve(const LoadedMap& loaded, const Query& query, int worker);
    /// Not while another call runs.
    void change_rules();

private:
    fs::path path_;
    Resources resources_;
    IndexPermit& permit_;
    bool has_permit_ = false;
    std::mutex mutex_;
    std::optional<Source> source_;
    std::optional<MapReader> reader_;
    std::optional<Grid> walkable_;
    /// By worker. An algorithm that builds an index has only the first, and the workers take turns with it.
    std::vector<std::optional<Pathfinder>> finders_;
};

} // namespace gridpath
