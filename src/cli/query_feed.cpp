#include "cli/query_feed.hpp"

#include "grid/decimal.hpp"

#include <bit>
#include <utility>

namespace gridpath {

// A file is forecast from the block ahead. A pipe is forecast from the past, each time that doubles: as many
// queries again are then a fair bet, and preparing for them costs no more than what was already spent.
std::span<const Task> QueryFeed::next_block() {
    const std::optional<double> share_before = reader_.share_read();
    forecasts_.clear();
    block_.clear();
    if (!share_before && at_milestone()) {
        forecast(0);
    }
    if (!failure_) {
        try {
            fill_block();
        } catch (const Error&) {
            failure_ = std::current_exception();
        }
    }
    if (block_.empty() && failure_) {
        std::rethrow_exception(failure_);
    }
    if (share_before && !block_.empty()) {
        forecast(*share_before);
    }
    return block_;
}

bool QueryFeed::at_milestone() const {
    constexpr std::size_t first_for_a_pipe = 16;
    return count_ % block_size == 0 ||
           (!reader_.share_read() && count_ >= first_for_a_pipe && std::has_single_bit(count_));
}

void QueryFeed::fill_block() {
    for (QueryLine line; reader_.next(line, block_.empty()) == QueryReader::Outcome::query;) {
        try {
            add(line);
        } catch (const Error& error) {
            throw Error(error.where().file.empty() ? Location{reader_.name(), line.line} : error.where(), "{}",
                        error.what());
        }
        if (at_milestone()) {
            return;
        }
    }
}

void QueryFeed::add(const QueryLine& line) {
    Site& site = site_for(line);
    const Grid& grid = site.loaded.map().grid;
    if (reader_.is_scenario() && (line.map_size[0] != grid.width() || line.map_size[1] != grid.height())) {
        throw Error("the scenario is for a map of {} x {}, but {} is {} x {}", decimal(line.map_size[0]),
                    decimal(line.map_size[1]), site.loaded.name(), grid.width(), grid.height());
    }
    // A scenario's coordinates are x,y by definition.
    const Frame& frame = reader_.is_scenario()  ? Frame()
                         : reader_.names_rows() ? Frame(Coords::xy, site.loaded.map().origin, {})
                                                : site.loaded.frame();
    block_.push_back({&site, {frame.point(line.start), frame.point(line.goal)}, count_++, line.line, line.published});
    site.recent.push_back(block_.back().ends);
    ++site.queries_so_far;
}

Site& QueryFeed::site_for(const QueryLine& line) {
    if (!map_ && !reader_.is_scenario()) {
        throw Error("these queries name no map; give it with --map");
    }
    const std::string_view label = map_ ? *map_ : line.map;
    auto found = sites_.find(label);
    if (found == sites_.end()) {
        const std::array layers{reader_.is_scenario() ? Layer{{find_setting("costs"), "exact"}} : Layer(), layer_};
        found = sites_
                    .emplace(label, std::make_shared<Site>(map_ ? fs::path(*map_) : find_scenario_map(path_, label),
                                                           layers, label))
                    .first;
    }
    return *found->second;
}

void QueryFeed::forecast(double share_before) {
    constexpr std::size_t sample_size = 64;
    const std::optional<double> share = reader_.share_read();
    std::erase_if(sites_, [](const auto& entry) { return entry.second->recent.empty(); });
    for (const auto& [label, site] : sites_) {
        const std::vector<Ends> recent = std::exchange(site->recent, {});
        const double blocks_left =
            share && block_.size() == block_size ? (1 - share_before) / std::max(*share - share_before, 1e-9) : 1;
        Forecast& coming = forecasts_.emplace_back();
        coming.site = site.get();
        coming.count =
            share ? static_cast<std::size_t>(static_cast<double>(recent.size()) * blocks_left) : site->queries_so_far;
        const std::size_t samples = std::min(sample_size, recent.size());
        for (std::size_t index = 0; index < samples; ++index) {
            coming.sample.push_back(recent[(2 * index + 1) * recent.size() / (2 * samples)]);
        }
    }
}

} // namespace gridpath
