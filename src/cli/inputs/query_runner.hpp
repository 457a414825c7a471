#pragma once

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
    /// All but the ends of its queries.
    Query pattern;
    Pathfinder finder;
    /// From a pipe: its queries since the last forecast, and how many it has had in all.
    std::vector<Task> recent{};
    std::size_t queries_so_far = 0;

    [[nodiscard]] Query query(const Task& task) const;
};

/// Where maps take turns in the input, parts wait here for those that come before them. Threads may share it.
template <class Part> class InputOrder {
public:
    /// The part that begins with the task of this index.
    Part& add(std::size_t index) {
        const std::scoped_lock lock(mutex_);
        return parts_[index];
    }

    template <class Consume> void release_before(std::size_t index, Consume& consume) {
        for (std::unique_lock lock(mutex_); !parts_.empty() && parts_.begin()->first < index; lock.lock()) {
            auto first = parts_.extract(parts_.begin());
            lock.unlock();
            consume(std::move(first.mapped()));
        }
    }

private:
    std::mutex mutex_;
    std::map<std::size_t, Part> parts_;
};

struct RunStyle {
    PathDetail path = PathDetail::none;
    bool is_timed = false;
    /// Then a route on a ROS map has at least its turning points.
    bool measures_metres = false;
    /// Then, under `--nearest`, a start in a wall moves to the closest open cell, and the route is `partial`.
    bool moves_starts = false;
    bool shows_progress = true;
};

/// Answers the queries of a feed on all threads, a map at a time, so that the memory budget bounds all indexes.
class QueryRunner {
public:
    QueryRunner(QueryFeed& feed, const Resources& resources, RunStyle style, Notes& notes)
        : feed_(feed), resources_(resources), style_(style), notes_(notes) {}

    /// For each task for which `is_wanted(map, task)`, calls `record(part, map, task, route)` on some thread, where
    /// `part` is a Part shared with the tasks next to it. Then hands each Part to `consume`, in order of input. A bad
    /// line that the feed hands on goes to `record_fault(part, label, task)`.
    template <class Part, class IsWanted, class Record, class Consume>
    void run(IsWanted is_wanted, Record record, Consume consume,
             const std::function<void(Part&, const std::string&, const Task&)>& record_fault = {}) {
        InputOrder<Part> parts;
        for (std::span<const MapTasks> block = next_block(); !block.empty(); block = next_block()) {
            for (; !block.empty(); block = block.subspan(1)) {
                const std::size_t next_map = block.size() > 1 ? block[1].tasks.front().index : SIZE_MAX;
                if (block.front().are_faults()) {
                    for (const Task& task : block.front().tasks) {
                        record_fault(parts.add(task.index), block.front().label, task);
                    }
                } else {
                    run_map(block.front(), next_map, parts, is_wanted, record, consume);
                }
                parts.release_before(next_map, consume);
            }
        }
        progress_.clear();
    }

    Progress& progress() { return progress_; }

private:
    /// `next_map` is the index of the first task on the next map.
    template <class Part, class IsWanted, class Record, class Consume>
    void run_map(const MapTasks& all, std::size_t next_map, InputOrder<Part>& parts, IsWanted& is_wanted,
                 Record& record, Consume& consume) {
        ReadyMap& map = make_ready(all);
        std::vector<const Task*> tasks;
        const auto take = [&](std::size_t first, std::span<Route> routes) {
            Part* part = nullptr;
            for (std::size_t at = first; at < first + routes.size(); ++at) {
                if (at == first || tasks[at - 1]->index + 1 != tasks[at]->index) {
                    part = &parts.add(tasks[at]->index);
                }
                Route& route = routes[at - first];
                if (route.exists() && start_of(map, *tasks[at]) != tasks[at]->ends.start) {
                    route.status = Status::partial;
                }
                record(*part, map, *tasks[at], route);
            }
        };
        const auto finish = [&](std::size_t first, std::size_t count) {
            parts.release_before(std::min(tasks[first + count - 1]->index + 1, next_map), consume);
            show_progress(count);
        };
        for (std::span<const Task> rest = all.tasks; !rest.empty(); tasks.clear()) {
            for (const Task& task : take_forecast_tasks(map, rest)) {
                if (is_wanted(map, task)) {
                    tasks.push_back(&task);
                }
            }
            solve(map, tasks, {.ask = {}, .take = take, .finish = finish});
        }
    }

    [[nodiscard]] Point start_of(const ReadyMap& map, const Task& task) const {
        const Point start = task.ends.start;
        return style_.moves_starts && map.pattern.nearest ? map.finder.closest_open(start).value_or(start) : start;
    }

    std::span<const MapTasks> next_block();
    ReadyMap& make_ready(const MapTasks& tasks);
    /// Tells `auto` what is coming, and removes from `rest` the tasks that this forecast holds for.
    std::span<const Task> take_forecast_tasks(ReadyMap& map, std::span<const Task>& rest) const;
    /// Fills in the rest of `batch`, and runs it.
    void solve(ReadyMap& map, std::span<const Task* const> tasks, Batch batch) const;
    void show_progress(std::size_t tasks_done);

    QueryFeed& feed_;
    Resources resources_;
    RunStyle style_;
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
