#pragma once

#include "cli/inputs/loaded_map.hpp"

#include <semaphore>

namespace gridpath {

/// Held by whoever has an index, so that the memory budget bounds them all together.
using IndexPermit = std::binary_semaphore;

/// What the checks of one map have in common: its bytes and its readings, and under one set of rules its room and its
/// router. Threads may share it.
class SharedMap {
public:
    SharedMap(fs::path path, const Resources& resources, IndexPermit& permit)
        : path_(std::move(path)), resources_(resources), permit_(permit) {}
    SharedMap(const SharedMap&) = delete;
    SharedMap& operator=(const SharedMap&) = delete;
    ~SharedMap() { change_rules(); }

    /// Until change_rules(), the layers of all calls may differ only in their ends.
    std::unique_ptr<LoadedMap> load(std::span<const Layer> layers);
    Router& router(const LoadedMap& loaded);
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
    std::unique_ptr<Router> router_;
};

} // namespace gridpath
