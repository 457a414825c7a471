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

Route SharedMap::solve(const LoadedMap& loaded, const Query& query, int worker) {
    const Options options = options_for(loaded, resources_);
    std::unique_lock lock(mutex_, std::defer_lock);
    if (algorithm_of(options.algorithm).builds_index) {
        lock.lock();
        worker = 0;
        if (!std::exchange(has_permit_, true)) {
            permit_.acquire();
        }
    }
    if (!finders_[worker]) {
        finders_[worker] = pathfinder_for(loaded, options);
    }
    return finders_[worker]->solve(query);
}

void SharedMap::change_rules() {
    for (std::optional<Pathfinder>& finder : finders_) {
        finder.reset();
    }
    walkable_.reset();
    if (std::exchange(has_permit_, false)) {
        permit_.release();
    }
}

} // namespace gridpath
