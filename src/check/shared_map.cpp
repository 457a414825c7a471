#include "check/shared_map.hpp"

#include <utility>

namespace gridpath {

std::unique_ptr<LoadedMap> SharedMap::load(std::span<const Layer> layers) {
    const std::scoped_lock lock(mutex_);
    if (!reader_) {
        reader_.emplace(source_.emplace(path_));
    }
    auto loaded = std::make_unique<LoadedMap>(reader_->read(layers), walkable_);
    walkable_ = loaded->walkable();
    return loaded;
}

Router& SharedMap::router(const LoadedMap& loaded) {
    const std::scoped_lock lock(mutex_);
    if (!router_) {
        const Algorithm& algorithm = loaded.algorithm("auto");
        if ((algorithm.name == "hub" || algorithm.name == "landmarks") && !std::exchange(has_permit_, true)) {
            permit_.acquire();
        }
        router_ = std::make_unique<Router>(loaded.problem(resources_), algorithm);
    }
    return *router_;
}

void SharedMap::change_rules() {
    router_.reset();
    walkable_.reset();
    if (std::exchange(has_permit_, false)) {
        permit_.release();
    }
}

} // namespace gridpath
