#pragma once

#include "cli/console.hpp"
#include "cli/query_feed.hpp"
#include "solver/parallel.hpp"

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

/// Answers the queries of a feed on all threads.
class QueryRunner {
public:
    QueryRunner(const Resources& resources, bool wants_routes) : resources_(resources), wants_routes_(wants_routes) {}

    /// For each task that `is_wanted`, calls `record(part, task, result, nanos)` on some thread, where `part` is a
    /// Part shared with the tasks next to it. Then hands each Part to `consume`, in order.
    template <class Part, class IsWanted, class Record, class Consume>
    void run(QueryFeed& feed, IsWanted is_wanted, Record record, Consume consume) {
        double share_done = 0;
        for (std::span<const Task> block = feed.next_block(); !block.empty(); block = feed.next_block()) {
            prepare(feed, block);
            std::vector<const Task*> tasks;
            for (const Task& task : block) {
                if (is_wanted(task)) {
                    tasks.push_back(&task);
                }
            }
            const std::size_t part_size =
                std::clamp<std::size_t>(tasks.size() / 32 / resources_.jobs, 1, wants_routes_ ? 64 : 256);
            const std::size_t parts = (tasks.size() + part_size - 1) / part_size;
            const double share_per_part = (feed.reader().share_read().value_or(0) - share_done) /
                                          static_cast<double>(std::max<std::size_t>(parts, 1));
            const auto produce = [&](std::size_t index, int worker) {
                Part part;
                for (std::size_t at = index * part_size; at < std::min((index + 1) * part_size, tasks.size()); ++at) {
                    const Task& task = *tasks[at];
                    const Stopwatch watch;
                    const Result result = task.site->router->solve(
                        {.start = task.ends.start, .goals = {&task.ends.goal, 1}, .wants_route = wants_routes_},
                        worker);
                    record(part, task, result, watch.nanos());
                }
                return part;
            };
            parallel_in_order(parts, resources_.jobs, produce, [&](Part part) {
                consume(std::move(part));
                if (share_per_part > 0) {
                    progress_.show(share_done += share_per_part, feed.reader().name());
                }
            });
        }
        progress_.clear();
    }

    Progress& progress() { return progress_; }

private:
    void prepare(const QueryFeed& feed, std::span<const Task> block) const;

    Resources resources_;
    bool wants_routes_;
    Progress progress_;
};

} // namespace gridpath
