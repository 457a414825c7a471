#include "cli/inputs/query_runner.hpp"

#include "base/strings.hpp"

#include <bit>

namespace gridpath {
namespace {

/// A pipe may come back to a map. The maps that wait for that may hold one part in this many of the memory budget.
constexpr std::size_t waiting_share = 4;

std::size_t bytes_held(const ReadyMap& map) {
    constexpr std::size_t bytes_per_cell = 16;
    return map.finder.index_bytes() + map.loaded->walkable().area() * bytes_per_cell;
}

std::vector<Query> sample_of(std::span<const Task> tasks) {
    std::vector<Query> sample(std::min<std::size_t>(64, tasks.size()));
    for (std::size_t index = 0; index < sample.size(); ++index) {
        const Ends ends = tasks[(2 * index + 1) * tasks.size() / (2 * sample.size())].ends;
        sample[index] = {ends.start, {ends.goal}};
    }
    return sample;
}

} // namespace

Query ReadyMap::query(const Task& task) const {
    Query query = pattern;
    query.start = task.ends.start;
    query.goals = {task.ends.goal};
    return query;
}

Shard Shard::of(const Arguments& arguments) {
    const auto parse = [](std::string_view text) {
        const std::vector<std::string_view> parts = split(text, "/");
        if (parts.size() != 2) {
            throw InputError("{} is not K/N, such as 1/4", in_quotes(text));
        }
        const std::int64_t total = integer_in(parts[1], 1, 1'000'000);
        return Shard{static_cast<std::size_t>(integer_in(parts[0], 1, total) - 1), static_cast<std::size_t>(total)};
    };
    return arguments.parsed("shard", parse).value_or(Shard{});
}

std::span<const MapTasks> QueryRunner::next_block() {
    share_done_ = feed_.lines().share_read().value_or(0);
    const std::span<const MapTasks> block = feed_.next_block();
    const double share = feed_.lines().share_read().value_or(0) - share_done_;
    std::size_t tasks = 0;
    for (const MapTasks& on_map : block) {
        tasks += on_map.tasks.size();
    }
    blocks_left_ = tasks == QueryFeed::block_size ? (1 - share_done_) / std::max(share, 1e-9) : 1;
    share_per_task_ = share / static_cast<double>(std::max<std::size_t>(tasks, 1));
    return block;
}

ReadyMap& QueryRunner::make_ready(const MapTasks& tasks) {
    const auto known = std::ranges::find_if(
        maps_, [&](const ReadyMap& map) { return map.label == tasks.label && map.stated_size == tasks.map_size; });
    std::list<ReadyMap> in_use;
    if (known != maps_.end()) {
        in_use.splice(in_use.end(), maps_, known);
    }
    const bool may_come_back = !feed_.lines().share_read() && feed_.may_name_several_maps();
    const std::size_t allowance = may_come_back ? resources_.memory_budget / waiting_share : 0;
    std::size_t held = 0;
    maps_.remove_if([&](const ReadyMap& map) { return (held += bytes_held(map)) > allowance; });
    if (in_use.empty()) {
        const std::shared_ptr<const LoadedMap> loaded = feed_.load(tasks);
        const Options options = options_for(*loaded, {resources_.jobs, resources_.memory_budget - allowance});
        notes_.add(*loaded, {.route = true, .algorithm = &algorithm_of(options.algorithm)});
        Query pattern = loaded->open_query();
        const bool needs_turns = style_.measures_metres && loaded->data().world;
        pattern.path = std::max(style_.path, needs_turns ? PathDetail::turns : PathDetail::none);
        pattern.timed = style_.is_timed;
        in_use.push_back({tasks.label, tasks.map_size, loaded, std::move(pattern), pathfinder_for(*loaded, options)});
        with_location({loaded->name()}, [&] { in_use.back().finder.expect(0, {}); });
    }
    maps_.splice(maps_.begin(), in_use);
    return maps_.front();
}

// A file is forecast from the block ahead. A pipe is forecast from the past, each time that doubles: as many queries
// again are then a fair bet. Either way the same input gives the same forecasts, however its bytes arrive.
std::span<const Task> QueryRunner::take_forecast_tasks(ReadyMap& map, std::span<const Task>& rest) const {
    if (feed_.lines().share_read()) {
        const auto coming = static_cast<std::size_t>(static_cast<double>(rest.size()) * blocks_left_);
        map.finder.expect(coming, sample_of(rest));
        return std::exchange(rest, {});
    }
    constexpr std::size_t first_forecast = 16;
    if (map.queries_so_far >= first_forecast && std::has_single_bit(map.queries_so_far)) {
        map.finder.expect(map.queries_so_far, sample_of(map.recent));
        map.recent.clear();
    }
    const std::size_t next_forecast = std::max(first_forecast, std::bit_ceil(map.queries_so_far + 1));
    const std::span<const Task> tasks = rest.first(std::min(rest.size(), next_forecast - map.queries_so_far));
    for (const Task& task : tasks.first(std::min(tasks.size(), QueryFeed::block_size - map.recent.size()))) {
        map.recent.push_back(task);
    }
    map.queries_so_far += tasks.size();
    rest = rest.subspan(tasks.size());
    return tasks;
}

void QueryRunner::solve(ReadyMap& map, std::span<const Task* const> tasks, Batch batch) const {
    batch.count = tasks.size();
    batch.ask = [&](std::size_t index, Query& query) {
        if (query.goals.empty()) {
            query = map.query(*tasks[index]);
        }
        query.start = start_of(map, *tasks[index]);
        query.goals.front() = tasks[index]->ends.goal;
    };
    map.finder.solve_batch(batch);
}

void QueryRunner::show_progress(std::size_t tasks_done) {
    if (style_.shows_progress && share_per_task_ > 0) {
        share_done_ += share_per_task_ * static_cast<double>(tasks_done);
        progress_.show(share_done_, feed_.lines().name());
    }
}

} // namespace gridpath
