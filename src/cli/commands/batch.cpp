#include "cli/inputs/query_runner.hpp"
#include "printer/data/batch_rows.hpp"

#include <utility>

namespace gridpath {
namespace {

/// Where each input's queries begin among all of them, then their total. Empty if an input is a pipe.
std::vector<std::size_t> count_queries(const Arguments& arguments, Notes& notes) {
    std::vector<std::size_t> firsts{0};
    for (const std::string& input : arguments.operands) {
        if (std::error_code ignored; !fs::is_regular_file(input, ignored)) {
            return {};
        }
        firsts.push_back(firsts.back());
        QueryFeed feed(input, arguments.text("map"), arguments.layer, notes);
        for (std::span<const MapTasks> block = feed.next_block(); !block.empty(); block = feed.next_block()) {
            for (const MapTasks& on_map : block) {
                firsts.back() += on_map.tasks.size();
            }
        }
    }
    return firsts;
}

struct Rows {
    std::string text;
    /// Escaped.
    std::string map_name;
};

Exit run_batch(const Arguments& arguments, Notes& notes) {
    const BatchRows style{arguments.format({Format::csv, Format::json}),
                          static_cast<PathDetail>(arguments.index("path", path_detail_names)), arguments.has("timing")};
    const Shard shard = Shard::of(arguments);
    // Shards of files are consecutive, so that their rows joined end to end are the whole. Those of a pipe take turns.
    const std::vector<std::size_t> firsts =
        shard.count > 1 ? count_queries(arguments, notes) : std::vector<std::size_t>();
    const auto boundary = [&](std::size_t index) { return firsts.back() * index / shard.count; };

    const Resources resources = Resources::of(arguments);
    std::string header = style.format == Format::csv && arguments.has("no-header") ? "" : style.header();
    const bool on_terminal = output_is_terminal();
    const auto record = [&](Rows& rows, const ReadyMap& map, const Task& task, const Route& route) {
        if (rows.text.empty()) {
            rows.map_name = style.escape(map.label);
        }
        style.append(rows.text, {rows.map_name, map.loaded->frame(), task.ends, route});
    };
    const auto write = [&](const Rows& rows) {
        notes.tell_new();
        print(std::exchange(header, {}));
        print(rows.text);
    };
    for (std::size_t input = 0; input < arguments.operands.size(); ++input) {
        if (!firsts.empty() &&
            (firsts[input + 1] <= boundary(shard.index) || firsts[input] >= boundary(shard.index + 1))) {
            continue;
        }
        const auto is_wanted = [&](const ReadyMap& /*map*/, const Task& task) {
            return firsts.empty() ? shard.takes_turn(task.index)
                                  : firsts[input] + task.index >= boundary(shard.index) &&
                                        firsts[input] + task.index < boundary(shard.index + 1);
        };
        QueryFeed feed(arguments.operands[input], arguments.text("map"), arguments.layer, notes);
        if (!feed.lines().share_read()) {
            write({}); // a program at the other end of a pipe may wait for the header before it asks
        }
        QueryRunner runner(feed, resources, style.path, style.timing, notes);
        runner.run<Rows>(is_wanted, record, [&](const Rows& rows) {
            if (on_terminal) {
                runner.progress().clear();
            }
            write(rows);
        });
    }
    write({});
    return Exit::success;
}

} // namespace

Command batch_command() {
    using enum SettingGroup;
    return {"batch",
            "QUERIES...",
            "many queries, one row each, in input order",
            {movement, route, algorithm, reading},
            {map_option,
             {"format", 0, "csv|json", "CSV, or JSON Lines"},
             {"path", 0, "none|turns|cells", "add each route: its turning points, or every cell"},
             {"timing", 0, "", "add each query's time in nanoseconds"},
             {"no-header", 0, "", "leave out the CSV header", false, "CSV output"},
             shard_option,
             jobs_option,
             memory_option},
            {"arena.map.scen", "queries.csv --map level.tmx --path turns --format json",
             "- --map maps/dungeon.txt    # answers each line as it arrives"},
            run_batch};
}

} // namespace gridpath
