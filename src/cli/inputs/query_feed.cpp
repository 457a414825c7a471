#include "cli/inputs/query_feed.hpp"

#include "base/decimal.hpp"

namespace gridpath {

QueryFeed::QueryFeed(const fs::path& path, std::optional<std::string> map, Layer layer, Notes& notes,
                     QueryReading reading)
    : path_(path), map_(std::move(map)), layer_(std::move(layer)), notes_(notes),
      reader_(path,
              {[this]() -> const Frame& { return given_map().frame(); },
               [this](std::string_view name) {
                   return given_map().locate({std::string(name), given_map().frame().coords()});
               }},
              std::move(reading)) {
    if (std::error_code ignored; map_ && fs::is_directory(*map_, ignored)) {
        map_folder_ = *std::exchange(map_, std::nullopt);
    }
}

std::span<const MapTasks> QueryFeed::next_block() {
    block_.clear();
    if (carried_) {
        block_.push_back(std::move(*carried_));
        carried_.reset();
    }
    if (!failure_) {
        try {
            fill_block();
        } catch (const Error&) {
            failure_ = std::current_exception();
        }
    }
    notes_.add(lines().name(), reader_.take_notes());
    if (block_.empty() && failure_) {
        std::rethrow_exception(failure_);
    }
    if (count_ == 0) {
        notes_.add(lines().name(), "there are no queries in it");
    }
    return block_;
}

void QueryFeed::fill_block() {
    const bool is_pipe = !lines().share_read();
    std::map<std::pair<std::string, Coordinates>, std::size_t> places;
    std::size_t current = 0;
    for (QueryLine line; reader_.next(line, block_.empty()) == LineReader::Outcome::ready;) {
        if (line.fault && lacks_map_) {
            throw Error(*line.fault);
        }
        const std::string_view label = map_ ? std::string_view(*map_) : line.fault ? "" : line.map;
        const Coordinates size = line.fault ? Coordinates{-HUGE_VAL, 0} : line.map_size;
        Task task{line.ends,
                  count_++,
                  line.line,
                  line.published,
                  std::move(line.kept),
                  line.fault ? std::make_shared<const Error>(*line.fault) : nullptr};
        if (block_.empty() || block_[current].label != label || block_[current].map_size != size) {
            if (is_pipe && !block_.empty()) {
                carried_ = {std::string(label), size, {std::move(task)}};
                return;
            }
            current = places.try_emplace({std::string(label), size}, block_.size()).first->second;
            if (current == block_.size()) {
                block_.push_back({std::string(label), size, {}});
            }
        }
        block_[current].tasks.push_back(std::move(task));
        if (count_ % block_size == 0) {
            return;
        }
    }
}

std::shared_ptr<const LoadedMap> QueryFeed::read(const fs::path& path) const {
    const std::array layers{is_scenario() ? Layer{{find_setting("costs"), "exact"}} : Layer(), layer_};
    return std::make_shared<const LoadedMap>(path, layers);
}

const LoadedMap& QueryFeed::given_map() {
    if (!given_map_) {
        lacks_map_ = true;
        if (!map_) {
            throw InputError("these queries name no map; give it with --map{}", map_folder_ ? ", as a file" : "");
        }
        given_map_ = read(*map_);
        lacks_map_ = false;
    }
    return *given_map_;
}

std::shared_ptr<const LoadedMap> QueryFeed::load(const MapTasks& tasks) {
    return with_location({lines().name(), tasks.tasks.front().line}, [&] {
        if (map_) {
            given_map();
        }
        std::shared_ptr<const LoadedMap> loaded =
            map_ ? given_map_ : read(find_scenario_map(path_, tasks.label, map_folder_));
        const Grid& grid = loaded->data().grid;
        if (is_scenario() && (tasks.map_size[0] != grid.width() || tasks.map_size[1] != grid.height())) {
            throw InputError("the scenario is for a map of {} x {}, but {} is {} x {}", decimal(tasks.map_size[0]),
                             decimal(tasks.map_size[1]), loaded->name(), grid.width(), grid.height());
        }
        return loaded;
    });
}

} // namespace gridpath
