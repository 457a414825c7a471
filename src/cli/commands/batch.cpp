#include "base/thread_pool.hpp"
#include "cli/inputs/listing.hpp"
#include "cli/inputs/query_runner.hpp"
#include "printer/data/batch_rows.hpp"

#include <utility>

namespace gridpath {
namespace {

/// The scenarios of a folder are answered up to so many at a time, each within that share of the memory budget.
constexpr int most_side_by_side = 4;
/// The rows of a larger one would be too many to hold until its turn comes.
constexpr std::uintmax_t most_bytes_side_by_side = 8 << 20;

struct Rows {
    std::string text;
    /// Escaped.
    std::string map_name;
    std::vector<std::string> faults;
};

BatchRows style_of(const Arguments& arguments) {
    BatchRows style{.format = arguments.format({Format::csv, Format::json}),
                    .path = static_cast<PathDetail>(arguments.index("path", path_detail_names)),
                    .timing = arguments.has("timing"),
                    .has_metres = combine({&arguments.layer, 1}).coords == Coords::world};
    for (const std::string& name : arguments.has("keep") ? arguments.given("keep") : std::span<const std::string>()) {
        if (is_among(
                name,
                "map start goal start_x start_y goal_x goal_y status cost expanded nanos path length_m line message")) {
            throw InputError("--keep: the rows have a {} of their own; give that column another heading",
                             in_quotes(name));
        }
        if (std::ranges::count(style.kept, name) == 0) {
            style.kept.push_back(name);
        }
    }
    return style;
}

class Batcher {
public:
    Batcher(const Arguments& arguments, Notes& notes)
        : layer_(arguments.layer), notes_(notes), style_(style_of(arguments)), shard_(Shard::of(arguments)),
          resources_(Resources::of(arguments)),
          map_(arguments.text("map")), reading_{style_.kept, arguments.has("keep-going")},
          header_(style_.format == Format::csv && arguments.has("no-header") ? "" : style_.header()) {
        for (const std::string& operand : arguments.operands) {
            Listing listing = list_inputs(operand, [](FileKind kind) { return kind == FileKind::scenario; });
            if (listing.inputs.empty()) {
                throw InputError(Location{operand},
                                 "there is no scenario in this folder; name a table of queries itself");
            }
            std::erase_if(listing.skipped, [](const fs::path& path) { return path.extension() == ".map"; });
            note_skipped(notes, operand, listing.skipped);
            std::ranges::move(listing.inputs, std::back_inserter(inputs_));
        }
        if (shard_.count > 1) {
            count_queries();
        }
    }

    Exit run() {
        for (std::size_t first = 0; first < inputs_.size();) {
            std::size_t end = first;
            while (end < inputs_.size() && suits_side_by_side(inputs_[end])) {
                ++end;
            }
            if (end > first + 1) {
                answer_side_by_side(first, end);
                first = end;
            } else {
                answer(first++, resources_, true, [&](const Rows& rows) {
                    notes_.tell_new();
                    write(rows);
                });
            }
        }
        write({});
        return has_faults_ ? Exit::bad_input : Exit::success;
    }

private:
    /// Shards of files are consecutive, so that their rows joined end to end are the whole. Those of a pipe take turns.
    void count_queries() {
        firsts_ = {0};
        for (const Input& input : inputs_) {
            if (std::error_code ignored; !fs::is_regular_file(input.path, ignored)) {
                firsts_.clear();
                return;
            }
            firsts_.push_back(firsts_.back());
            QueryFeed feed(input.path, map_, layer_, notes_, reading_);
            for (std::span<const MapTasks> block = feed.next_block(); !block.empty(); block = feed.next_block()) {
                for (const MapTasks& on_map : block) {
                    firsts_.back() += on_map.tasks.size();
                }
            }
        }
    }

    [[nodiscard]] std::size_t boundary(std::size_t shard) const { return firsts_.back() * shard / shard_.count; }

    [[nodiscard]] bool is_in_shard(std::size_t input, const Task& task) const {
        if (firsts_.empty()) {
            return shard_.takes_turn(task.index);
        }
        const std::size_t index = firsts_[input] + task.index;
        return index >= boundary(shard_.index) && index < boundary(shard_.index + 1);
    }

    /// An index that was asked for gets the whole budget, and is built on all threads anyway.
    [[nodiscard]] bool suits_side_by_side(const Input& input) const {
        std::error_code ignored;
        return input.from_folder && fs::file_size(input.path, ignored) <= most_bytes_side_by_side &&
               !algorithm_of(combine({&layer_, 1}).algorithm.value_or(AlgorithmId::automatic)).builds_index;
    }

    void write(const Rows& rows) {
        print(std::exchange(header_, {}));
        print(rows.text);
        std::ranges::for_each(rows.faults, tell);
        has_faults_ = has_faults_ || !rows.faults.empty();
    }

    void answer(std::size_t input, const Resources& resources, bool is_alone,
                const std::function<void(const Rows&)>& consume) {
        if (!firsts_.empty() &&
            (firsts_[input + 1] <= boundary(shard_.index) || firsts_[input] >= boundary(shard_.index + 1))) {
            return;
        }
        inputs_[input].require_readable();
        QueryFeed feed(inputs_[input].path, map_, layer_, notes_, reading_);
        if (!feed.lines().share_read()) {
            consume({}); // a program at the other end of a pipe may wait for the header before it asks
        }
        const bool measures_metres = style_.format == Format::json || style_.has_metres;
        QueryRunner runner(feed, resources, {style_.path, style_.timing, measures_metres, true, is_alone}, notes_);
        const auto is_wanted = [&](const ReadyMap& /*map*/, const Task& task) { return is_in_shard(input, task); };
        const auto record = [&](Rows& rows, const ReadyMap& map, const Task& task, const Route& route) {
            if (rows.text.empty()) {
                rows.map_name = style_.escape(map.label);
            }
            style_.append(rows.text,
                          {rows.map_name, map.loaded->frame(), task.ends, route, map.loaded->data(), task.kept});
        };
        const auto record_fault = [&](Rows& rows, const std::string& label, const Task& task) {
            if (is_in_shard(input, task)) {
                style_.append_fault(rows.text, style_.escape(label), *task.fault, task.kept);
                rows.faults.push_back(task.fault->text());
            }
        };
        const auto hand_on = [&, on_terminal = output_is_terminal()](const Rows& rows) {
            if (on_terminal) {
                runner.progress().clear();
            }
            consume(rows);
        };
        runner.run<Rows>(is_wanted, record, hand_on, record_fault);
    }

    /// Reading a map and preparing for it take one thread, so a thread for each map is quicker than all on one.
    void answer_side_by_side(std::size_t first, std::size_t end) {
        struct Answered {
            Rows rows;
            std::exception_ptr failure;
        };
        ThreadPool threads(std::min(resources_.jobs, most_side_by_side));
        const Resources share{resources_.jobs / threads.size(), resources_.memory_budget / most_side_by_side};
        const auto produce = [&](std::size_t index, int /*worker*/) {
            Answered answered;
            try {
                answer(first + index, share, false, [&](const Rows& rows) {
                    answered.rows.text += rows.text;
                    std::ranges::copy(rows.faults, std::back_inserter(answered.rows.faults));
                });
            } catch (const Error&) {
                answered.failure = std::current_exception();
            }
            return answered;
        };
        threads.in_order(end - first, produce, [&](const Answered& answered) {
            write(answered.rows);
            if (answered.failure) {
                std::rethrow_exception(answered.failure);
            }
        });
    }

    const Layer& layer_;
    Notes& notes_;
    BatchRows style_;
    Shard shard_;
    Resources resources_;
    std::optional<std::string> map_;
    QueryReading reading_;
    /// Empty once it is printed.
    std::string header_;
    std::vector<Input> inputs_;
    /// With shards: where each input's queries begin among all of them, then their total. Empty if one is a pipe.
    std::vector<std::size_t> firsts_;
    bool has_faults_ = false;
};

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
             {"keep", 0, "COLUMN", "carry this column of the queries into each row; repeatable", true},
             {"keep-going", 0, "", "give a bad line a row with the status error, and exit 2 at the end"},
             shard_option,
             jobs_option,
             memory_option},
            {"arena.map.scen", "scenarios/ --map maps/", "queries.csv --map level.tmx --path turns --format json",
             "- --map maps/dungeon.txt    # answers each line as it arrives"},
            [](const Arguments& arguments, Notes& notes) { return Batcher(arguments, notes).run(); }};
}

} // namespace gridpath
