#pragma once

#include "base/thread_pool.hpp"
#include "cli/inputs/query_feed.hpp"
#include "cli/terminal/console.hpp"

#include <list>

namespace gridpath {

/// One of several equal parts of the work, from `--shard K/N`.
struct Shard {
    /// From 0.
    std::size_t index = 0;
    std::size_t count = 1;

    static Shard of(const Arguments& arguments);

    /// When the parts take turns.
    [[nodiscard]] bool takes_turn(std::size_t item) const { return item % count == index; }
};

/// A map that is ready to answer queries.
struct ReadyMap {
    /// As the queries or `--map` name it.
    std::string label;
    Coordinates stated_size;
    std::shared_ptr<const LoadedMap> loaded;
    std::vector<Point> via;
    std::unique_ptr<Router> router;
    /// From a pipe: its queries since the last forecast, and how many it has had in all.
    std::vector<Ends> recent{};
    std::size_t queries_so_far = 0;

    [[nodiscard]] Query query(const Task& task) const { return {task.ends.start, {&task.ends.goal, 1}, via}; }
};

/// Answers the queries of a feed on all threads, a map at a time, so that the memory budget bounds all indexes.
class QueryRunner {
public:
    QueryRunner(QueryFeed& feed, const Resources& resources, bool wants_routes, Notes& notes)
        : feed_(feed), resources_(resources), wants_routes_(wants_routes), notes_(notes) {}

    /// For each task for which `is_wanted(map, task)`, calls `record(part, map, task, result, nanos)` on some thread,
    /// where `part` is a Part shared with the tasks next to it. Then hands each Part to `consume`, in order of input.
    template <class Part, class IsWanted, class Record, class Consume>
    void run(IsWanted is_wanted, Record record, Consume consume) {
        // Where maps take turns in the input, parts wait here, by their first task, for those that come before them.
        std::map<std::size_t, Part> waiting;
        const auto consume_before = [&](std::size_t index) {
            while (!waiting.empty() && waiting.begin()->first < index) {
                consume(std::move(waiting.extract(waiting.begin()).mapped()));
            }
        };
        for (std::span<const MapTasks> block = next_block(); !block.empty(); block = next_block()) {
            for (; !block.empty(); block = block.subspan(1)) {
                const std::size_t next_map = block.size() > 1 ? block[1].tasks.front().index : SIZE_MAX;
                ReadyMap& map = make_ready(block.front());
                for (std::span<const Task> rest = block.front().tasks; !rest.empty();) {
                    const std::vector<std::span<const Task>> parts =
                        divide(take_forecast_tasks(map, rest), [&](const Task& task) { return is_wanted(map, task); });
                    const auto produce = [&](std::size_t index, int worker) {
                        Part part;
                        for (const Task& task : parts[index]) {
                            const Stopwatch watch;
                            const Result result = answer(map, task, worker);
                            record(part, map, task, result, watch.nanos());
                        }
                        return std::pair(parts[index], std::move(part));
                    };
                    map.router->problem().threads->in_order(parts.size(), produce, [&](auto done) {
                        waiting.emplace(done.first.front().index, std::move(done.second));
                        consume_before(std::min(done.first.front().index + 1, next_map));
                        show_progress(done.first.size());
                    });
                }
                consume_before(next_map);
            }
        }
        progress_.clear();
    }

    Progress& progress() { return progress_; }

private:
    std::span<const MapTasks> next_block();
    ReadyMap& make_ready(const MapTasks& tasks);
    /// Tells `auto` what is coming, and removes from `rest` the tasks that this forecast holds for.
    std::span<const Task> take_forecast_tasks(ReadyMap& map, std::span<const Task>& rest) const;
    /// Runs of wanted tasks that are consecutive in the input, small enough to keep all threads busy.
    [[nodiscard]] std::vector<std::span<const Task>> divide(std::span<const Task> tasks,
                                                            const std::function<bool(const Task&)>& is_wanted) const;
    Result answer(const ReadyMap& map, const Task& task, int worker) const;
    void show_progress(std::size_t tasks_done);

    QueryFeed& feed_;
    Resources resources_;
    bool wants_routes_;
    Notes& notes_;
    /// The one in use first, then those that a pipe may come back to.
    std::list<ReadyMap> maps_;
    /// Of a file: how many blocks like the present one are left, that one included.
    double blocks_left_ = 1;
    double share_done_ = 0;
    double share_per_task_ = 0;
    Progress progress_;
};

} // namespace gridpath
