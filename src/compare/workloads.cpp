#include "compare/workloads.hpp"

namespace gridpath {
namespace {

Query between(Query pattern, Ends ends) {
    pattern.start = ends.start;
    pattern.goals = {ends.goal};
    return pattern;
}

std::vector<MapTasks> all_tasks(QueryFeed& feed) {
    std::vector<MapTasks> maps;
    for (std::span<const MapTasks> block = feed.next_block(); !block.empty(); block = feed.next_block()) {
        for (const MapTasks& more : block) {
            const auto known = std::ranges::find_if(
                maps, [&](const MapTasks& map) { return map.label == more.label && map.map_size == more.map_size; });
            if (known == maps.end()) {
                maps.push_back(more);
            } else {
                known->tasks.insert(known->tasks.end(), more.tasks.begin(), more.tasks.end());
            }
        }
    }
    return maps;
}

} // namespace

void for_each_workload(const Input& input, const Arguments& arguments, std::optional<RandomQueries> random,
                       Notes& notes, const std::function<void(const Workload&, bool)>& visit) {
    input.require_readable();
    if (input.kind == FileKind::scenario || arguments.has("map")) {
        QueryFeed feed(input.path, arguments.text("map"), arguments.layer, notes);
        const std::vector<MapTasks> maps = all_tasks(feed);
        for (const MapTasks& map : maps) {
            const std::shared_ptr<const LoadedMap> loaded = feed.load(map);
            Workload workload{*loaded, {}, input.path, map.tasks, feed.is_scenario()};
            const Query pattern = loaded->open_query();
            for (const Task& task : map.tasks) {
                workload.queries.push_back(between(pattern, task.ends));
            }
            visit(workload, maps.size() == 1);
        }
        return;
    }
    const LoadedMap loaded(input.path, {&arguments.layer, 1});
    Workload workload{loaded, {}};
    if (random) {
        const Query pattern = loaded.open_query();
        const auto draw = [&] { return random_queries(loaded.topology(), random->count, random->seed); };
        for (const Query& drawn : with_location({loaded.name()}, draw)) {
            workload.queries.push_back(between(pattern, {drawn.start, drawn.goals.front()}));
        }
    } else if (input.from_folder && !loaded.has_start() && !loaded.has_goal()) {
        notes.add(loaded.name(), "skipped, since it has no start and goal; --random N makes queries for it");
        return;
    } else {
        workload.queries.push_back(loaded.query());
    }
    visit(workload, true);
}

} // namespace gridpath
