#include "cli/query_runner.hpp"
#include "printer/batch_rows.hpp"

#include <utility>

namespace gridpath {
namespace {

/// Where each input's queries begin among all of them, then their total. Empty if an input is a pipe.
std::vector<std::size_t> count_queries(const std::vector<std::string>& inputs) {
    std::vector<std::size_t> firsts{0};
    for (const std::string& input : inputs) {
        if (std::error_code ignored; !fs::is_regular_file(input, ignored)) {
            return {};
        }
        firsts.push_back(firsts.back());
        QueryReader reader(input);
        for (QueryLine line; reader.next(line, true) == QueryReader::Outcome::query;) {
            ++firsts.back();
        }
    }
    return firsts;
}

struct Rows {
    std::string text;
    const Site* site = nullptr;
    std::string site_name;
};

Exit run_batch(const Arguments& arguments) {
    const BatchRows style{arguments.format({Format::csv, Format::json}),
                          static_cast<PathDetail>(arguments.index("path", path_detail_names)), arguments.has("timing")};
    const Shard shard = Shard::of(arguments);
    // Shards of files are consecutive, so that their rows joined end to end are the whole. Those of a pipe take turns.
    const std::vector<std::size_t> firsts =
        shard.count > 1 ? count_queries(arguments.operands) : std::vector<std::size_t>();
    const auto boundary = [&](std::size_t index) { return firsts.back() * index / shard.count; };

    QueryRunner runner(resources_for(arguments), style.path != PathDetail::none);
    std::string header = arguments.has("no-header") ? "" : style.header();
    const bool on_terminal = output_is_terminal();
    const auto record = [&](Rows& rows, const Task& task, const Result& result, std::int64_t nanos) {
        if (std::exchange(rows.site, task.site) != task.site) {
            rows.site_name = style.escape(task.site->label);
        }
        style.append(rows.text, {rows.site_name, task.site->loaded.frame(), task.ends, result,
                                 task.site->router->running() == "theta", nanos});
    };
    const auto write = [&](const Rows& rows) {
        if (on_terminal) {
            runner.progress().clear();
        }
        print(std::exchange(header, {}));
        print(rows.text);
    };
    for (std::size_t input = 0; input < arguments.operands.size(); ++input) {
        if (!firsts.empty() &&
            (firsts[input + 1] <= boundary(shard.index) || firsts[input] >= boundary(shard.index + 1))) {
            continue;
        }
        const auto is_wanted = [&](const Task& task) {
            return firsts.empty() ? shard.takes_turn(task.index)
                                  : firsts[input] + task.index >= boundary(shard.index) &&
                                        firsts[input] + task.index < boundary(shard.index + 1);
        };
        QueryFeed feed(arguments.operands[input], arguments.text("map"), arguments.layer);
        if (!feed.reader().share_read()) {
            write({}); // a program at the other end of a pipe may wait for the header before it asks
        }
        runner.run<Rows>(feed, is_wanted, record, write);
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
            {movement, algorithm, reading},
            {map_option,
             {"format", 0, "csv|json", "CSV, or JSON Lines"},
             {"path", 0, "none|turns|cells", "add each route: its turning points, or every cell"},
             {"timing", 0, "", "add each query's time in nanoseconds"},
             {"no-header", 0, "", "leave out the CSV header"},
             shard_option,
             jobs_option,
             memory_option},
            {"arena.map.scen", "queries.csv --map level.tmx --path turns --format json",
             "- --map maps/dungeon.txt    # answers each line as it arrives"},
            run_batch};
}

} // namespace gridpath
