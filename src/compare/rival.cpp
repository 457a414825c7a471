#include "compare/rival.hpp"

#include "base/decimal.hpp"
#include "base/strings.hpp"

#include <deque>

namespace gridpath {
namespace {

/// Other programs print six digits, and round the square root of 2.
constexpr double rounding_share = 1e-5;

std::string text_of(const Query& query, const Frame& frame) {
    return frame.text(query.start) + " to " + frame.text(query.some_end());
}

} // namespace

std::vector<Rival> Rival::read_all(std::span<const std::string> values, Notes& notes) {
    std::vector<Rival> rivals;
    for (const std::string& value : values) {
        const std::size_t equals = value.find('=');
        const std::string name = value.substr(0, equals);
        if (equals == std::string::npos || name.empty() || equals + 1 == value.size()) {
            throw InputError("--results: {} is not NAME=FILE", in_quotes(value));
        }
        const auto known = std::ranges::find(rivals, name, &Rival::name_);
        Rival& rival = known == rivals.end() ? rivals.emplace_back() : *known;
        rival.name_ = name;
        const Source source(value.substr(equals + 1));
        std::vector<std::string> skipped;
        for (ForeignResult& result : read_results(source, skipped)) {
            rival.rows_.push_back({rival.files_.size(), std::move(result)});
        }
        rival.files_.push_back(source.name());
        notes.add(source.name(), skipped);
    }
    return rivals;
}

std::vector<Rival::Row*> Rival::rows_for(const Workload& workload, bool is_only_workload) {
    const std::string map = fs::path(workload.loaded.name()).filename().string();
    const std::string file = workload.file.filename().string();
    const bool may_differ =
        is_only_workload && std::ranges::all_of(rows_, [&](const Row& row) {
            return row.result.map == rows_[0].result.map && row.result.scenario == rows_[0].result.scenario;
        });
    std::map<std::pair<Point, Point>, std::deque<Row*>> by_ends;
    std::map<double, Row*> by_index;
    for (Row& row : rows_) {
        const ForeignResult& result = row.result;
        if (result.ends && !row.is_matched && (result.map.empty() || result.map == map || may_differ)) {
            with_location(place_of(row), [&] {
                const Frame& frame = workload.loaded.frame();
                by_ends[{frame.point((*result.ends)[0]), frame.point((*result.ends)[1])}].push_back(&row);
            });
        } else if (result.index && workload.is_scenario && (result.scenario == file || may_differ)) {
            by_index.emplace(*result.index, &row);
        }
    }
    std::vector<Row*> rows(workload.queries.size());
    for (std::size_t index = 0; index < rows.size(); ++index) {
        std::deque<Row*>& same = by_ends[{workload.queries[index].start, workload.queries[index].some_end()}];
        if (!same.empty()) {
            rows[index] = same.front();
            same.pop_front();
        } else if (workload.is_scenario && by_index.contains(static_cast<double>(workload.tasks[index].index))) {
            const Task& task = workload.tasks[index];
            rows[index] = by_index.at(static_cast<double>(task.index));
            const double length = rows[index]->result.published_length.value_or(task.published.length);
            if (std::abs(length - task.published.length) > rounding_share * length) {
                throw InputError(
                    place_of(*rows[index]),
                    "this is for a query of length {}, but query {} of {} has {}; the results are of another scenario",
                    decimal(length), task.index, file, decimal(task.published.length));
            }
        }
    }
    return rows;
}

std::optional<Performance> Rival::match(const Workload& workload, std::span<const std::optional<double>> least,
                                        bool is_only_workload, Notes& notes, std::vector<std::string>& complaints) {
    const std::vector<Row*> rows = rows_for(workload, is_only_workload);
    const Frame& frame = workload.loaded.frame();
    Performance performance{{name_}};
    std::vector<std::string> missing;
    std::vector<std::string> impossible;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        Trial& trial = performance.trials.emplace_back(Trial{.is_missing = rows[index] == nullptr});
        if (trial.is_missing) {
            missing.push_back(text_of(workload.queries[index], frame));
            continue;
        }
        rows[index]->is_matched = true;
        const ForeignResult& result = rows[index]->result;
        trial = {.cost = result.cost, .expanded = result.expanded, .nanos = result.nanos};
        if (trial.cost && least[index] && std::abs(*trial.cost - *least[index]) <= rounding_share * *least[index]) {
            trial.cost = least[index];
        } else if (trial.cost && *trial.cost < least[index].value_or(HUGE_VAL)) {
            impossible.push_back(
                fmt::format("{} ({}) costs {}, but {}", text_of(workload.queries[index], frame),
                            place_of(*rows[index]).text(), short_decimal(*trial.cost),
                            least[index] ? "the least is " + short_decimal(*least[index]) : "has no route"));
        }
    }
    const std::string& map = workload.loaded.name();
    if (!impossible.empty()) {
        complaints.push_back(fmt::format("{}: {} is cheaper than possible on {} of {} queries: {}", map, name_,
                                         impossible.size(), rows.size(), join_some(impossible, 3)));
    }
    if (missing.size() == rows.size()) {
        notes.add(map, fmt::format("{} is left out: it has no result for these queries", name_));
        return std::nullopt;
    }
    if (!missing.empty()) {
        notes.add(map, fmt::format("{} is missing {} of {} queries: {}", name_, missing.size(), rows.size(),
                                   join_some(missing, 3)));
    }
    return performance;
}

void Rival::note_unmatched(Notes& notes) const {
    std::vector<std::vector<std::string>> lines(files_.size());
    for (const Row& row : rows_) {
        if (!row.is_matched) {
            lines[row.file].push_back(std::to_string(row.result.line));
        }
    }
    for (std::size_t file = 0; file < files_.size(); ++file) {
        if (!lines[file].empty()) {
            notes.add(files_[file], "these lines match no query, or repeat one: " + join_some(lines[file], 5));
        }
    }
}

} // namespace gridpath
