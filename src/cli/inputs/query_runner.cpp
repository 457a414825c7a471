#include "cli/inputs/query_runner.hpp"

#include "base/strings.hpp"

#include <bit>

namespace gridpath {
namespace {

/// A pipe may come back to a map. The maps that wait for that may hold one part in this many of the memory budget.
constexpr std::size_t waiting_share = 4;

std::size_t bytes_held(const ReadyMap& map) {
    constexpr std::size_t bytes_per_cell = 16;
    return map.router->index_bytes() + map.loaded->walkable().area() * bytes_per_cell;
}

template <class Item, class EndsOf> std::vector<Ends> sample_of(std::span<const Item> items, EndsOf ends_of) {
    std::vector<Ends> sample(std::min<std::size_t>(64, items.size()));
    for (std::size_t index = 0; index < sample.size(); ++index) {
        sample[index] = std::invoke(ends_of, items[(2 * index + 1) * items.size() / (2 * sample.size())]);
    }
    return sample;
}

} // namespace

Shard Shard::of(const Arguments& arguments) {
    const auto parse = [](std::string_view text) {
        const std::vector<std::string_view> parts = split(text, "/");
        if (parts.size() != 2) {
            throw Error("{} is not K/N, such as 1/4", in_quotes(text));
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
        const Algorithm& algorithm = loaded->algorithm("auto");
        notes_.add(*loaded, {.route = true, .algorithm = &algorithm});
        const Problem problem = loaded->problem({resources_.jobs, resources_.memory_budget - allowance});
        in_use.push_back({tasks.label, tasks.map_size, loaded, loaded->via(), with_location({loaded->name()}, [&] {
                              return std::make_unique<Router>(problem, algorithm);
                          })});
        in_use.back().router->expect(0, {});
    }
    maps_.splice(maps_.begin(), in_use);
    return maps_.front();
}

// A file is forecast from the block ahead. A pipe is forecast from the past, each time that doubles: as many queries
// again are then a fair bet. Either way the same input gives the same forecasts, however its bytes arrive.
std::span<const Task> QueryRunner::take_forecast_tasks(ReadyMap& map, std::span<const Task>& rest) const {
    if (feed_.lines().share_read()) {
        const auto coming = static_cast<std::size_t>(static_cast<double>(rest.size()) * blocks_left_);
        map.router->expect(coming, sample_of(rest, &Task::ends));
        return std::exchange(rest, {});
    }
    constexpr std::size_t first_forecast = 16;
    if (map.queries_so_far >= first_forecast && std::has_single_bit(map.queries_so_far)) {
        map.router->expect(map.queries_so_far, sample_of<Ends>(map.recent, std::identity()));
        map.recent.clear();
    }
    const std::size_t next_forecast = std::max(first_forecast, std::bit_ceil(map.queries_so_far + 1));
    const std::span<const Task> tasks = rest.first(std::min(rest.size(), next_forecast - map.queries_so_far));
    for (const Task& task : tasks.first(std::min(tasks.size(), QueryFeed::block_size - map.recent.size()))) {
        map.recent.push_back(task.ends);
    }
    map.queries_so_far += tasks.size();
    rest = rest.subspan(tasks.size());
    return tasks;
}

std::vector<std::span<const Task>> QueryRunner::divide(std::span<const Task> tasks,
                                                       const std::function<bool(const Task&)>& is_wanted) const {
    const std::size_t most = std::clamp<std::size_t>(tasks.size() / 32 / resources_.jobs, 1, wants_routes_ ? 64 : 256);
    std::vector<std::span<const Task>> parts;
    for (const Task& task : tasks) {
        if (!is_wanted(task)) {
            continue;
        }
        if (!parts.empty() && parts.back().size() < most && parts.back().back().index + 1 == task.index) {
            parts.back() = {parts.back().data(), parts.back().size() + 1};
        } else {
            parts.emplace_back(&task, 1);
        }
    }
    return parts;
}

Result QueryRunner::answer(const ReadyMap& map, const Task& task, int worker) const {
    Query query = map.query(task);
    query.wants_route = wants_routes_ || map.loaded->settings().nearest;
    return map.loaded->solve(*map.router, query, worker);
}

void QueryRunner::show_progress(std::size_t tasks_done) {
    if (share_per_task_ > 0) {
        share_done_ += share_per_task_ * static_cast<double>(tasks_done);
        progress_.show(share_done_, feed_.lines().name());
    }
}

} // namespace gridpath
