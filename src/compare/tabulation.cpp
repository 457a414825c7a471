#include "compare/tabulation.hpp"

#include "base/strings.hpp"

#include <numeric>

namespace gridpath {
namespace {

using Number = std::optional<double>;

/// What one row says. Those from `cost` on are averaged over maps.
struct Figures {
    double queries = 0;
    double solved = 0;
    Number cost{};
    /// Over the cheapest.
    Number cost_ratio{};
    Number expanded{};
    Number steps{};
    Number prepare_ms{};
    Number median_us{};
    Number p95_us{};
    Number mean_us{};
    Number index_mb{};
};

constexpr std::array averaged{&Figures::cost,   &Figures::cost_ratio, &Figures::expanded,
                              &Figures::steps,  &Figures::prepare_ms, &Figures::median_us,
                              &Figures::p95_us, &Figures::mean_us,    &Figures::index_mb};

void add_to(Number& total, Number part) { total = part ? total.value_or(0) + *part : total; }
Number scaled(Number value, double factor) { return value ? Number(*value * factor) : std::nullopt; }

Figures figures_of(const Comparison& comparison, const Performance& performance, std::span<const std::size_t> queries) {
    Figures figures{.prepare_ms = scaled(performance.preparation_nanos, 1e-6),
                    .index_mb = scaled(performance.index_bytes, 1e-6)};
    double least = 0;
    std::vector<double> micros;
    for (const std::size_t index : queries) {
        const Trial& trial = performance.trials[index];
        figures.queries += trial.is_missing ? 0 : 1;
        figures.solved += trial.cost ? 1 : 0;
        least += trial.cost ? comparison.cheapest[index].value_or(0) : 0;
        add_to(figures.cost, trial.cost);
        add_to(figures.expanded, trial.expanded);
        add_to(figures.steps, trial.steps);
        if (trial.nanos) {
            micros.push_back(*trial.nanos / 1e3);
        }
    }
    if (figures.cost) {
        figures.cost_ratio = least > 0 ? *figures.cost / least : 1;
    }
    if (!micros.empty()) {
        figures.median_us = quantile(micros, 0.5);
        figures.p95_us = quantile(micros, 0.95);
        figures.mean_us = std::accumulate(micros.begin(), micros.end(), 0.0) / static_cast<double>(micros.size());
    }
    return figures;
}

Figures mean_of(std::span<const Figures> maps) {
    Figures mean;
    for (const Figures& map : maps) {
        mean.queries += map.queries;
        mean.solved += map.solved;
    }
    for (const auto member : averaged) {
        double logarithms = 0;
        double count = 0;
        for (const Figures& map : maps) {
            if (const double value = (map.*member).value_or(0); value > 0) { // one 0 would make the whole mean 0
                logarithms += std::log(value);
                ++count;
            }
        }
        mean.*member = count > 0 ? std::exp(logarithms / count) : maps.front().*member;
    }
    return mean;
}

/// One contender's figures on one map or on several.
struct Group {
    std::string map;
    Number bucket;
    const Performance* first;
    std::optional<bool> optimal;
    bool has_one_heuristic = true;
    std::vector<Figures> maps{};
};

std::map<Number, std::vector<std::size_t>> queries_by_bucket(const Comparison& comparison, bool is_by_bucket) {
    std::map<Number, std::vector<std::size_t>> queries;
    for (std::size_t index = 0; index < comparison.buckets.size(); ++index) {
        queries[is_by_bucket ? comparison.buckets[index] : std::nullopt].push_back(index);
    }
    return queries;
}

std::vector<Group> groups_of(std::span<const Comparison> comparisons, const Tabulation& tabulation) {
    std::vector<Group> groups;
    std::map<std::tuple<Number, std::string, bool>, std::size_t> summed;
    for (const Comparison& comparison : comparisons) {
        for (const auto& [bucket, queries] : queries_by_bucket(comparison, tabulation.is_by_bucket)) {
            for (const Performance& performance : comparison.performances) {
                const Contender& contender = performance.contender;
                const std::size_t place =
                    tabulation.is_summary
                        ? summed.try_emplace({bucket, contender.title(), contender.algorithm == nullptr}, groups.size())
                              .first->second
                        : groups.size();
                if (place == groups.size()) {
                    groups.push_back({comparison.map, bucket, &performance, performance.optimal});
                }
                Group& group = groups[place];
                group.optimal = performance.optimal == false ? performance.optimal : group.optimal;
                group.has_one_heuristic = group.has_one_heuristic && performance.heuristic == group.first->heuristic;
                group.maps.push_back(figures_of(comparison, performance, queries));
            }
        }
    }
    if (tabulation.is_summary) {
        std::ranges::stable_sort(groups, {}, &Group::bucket);
    }
    return groups;
}

Table::Value value_of(Number number) { return number ? Table::Value(*number) : Table::Value(); }

/// To three digits, or a whole number.
Table::Value measured(Number number) {
    if (!number || *number <= 0) {
        return value_of(number);
    }
    const double scale = std::pow(10, std::clamp(2 - std::floor(std::log10(*number)), 0.0, 4.0));
    return std::round(*number * scale) / scale;
}

/// Each column's name and its value for `group`.
std::vector<std::pair<std::string, Table::Value>> cells_of(const Group& group, const Tabulation& tabulation) {
    const bool is_summary = tabulation.is_summary;
    const Figures figures = is_summary ? mean_of(group.maps) : group.maps.front();
    const Performance& first = *group.first;
    const auto total = [&](Number number) {
        return is_summary || !number ? measured(number) : Table::Value(short_decimal_value(*number));
    };
    std::vector<std::pair<std::string, Table::Value>> cells;
    const auto add = [&](std::string_view name, Table::Value value, bool is_shown = true) {
        if (is_shown) {
            cells.emplace_back(name, std::move(value));
        }
    };
    add("map", group.map, !is_summary);
    add("bucket", value_of(group.bucket), tabulation.is_by_bucket);
    add("algorithm", first.contender.name);
    add("heuristic", first.heuristic && group.has_one_heuristic
                         ? std::string(name_of(*first.heuristic, heuristic_names))
                         : Table::Value());
    add("optimal", group.optimal ? Table::Value(*group.optimal) : Table::Value());
    add("maps", static_cast<double>(group.maps.size()), is_summary);
    add("queries", figures.queries);
    add("solved", figures.solved);
    add("cost", total(figures.cost), !is_summary);
    add("excess_percent", figures.cost_ratio ? std::round((*figures.cost_ratio - 1) * 1e5) / 1e3 : Table::Value());
    add("expanded", total(figures.expanded));
    add("prepare_ms", measured(figures.prepare_ms), tabulation.has_times);
    add("median_us", measured(figures.median_us), tabulation.has_times);
    add("p95_us", measured(figures.p95_us), tabulation.has_times);
    add("mean_us", measured(figures.mean_us), tabulation.has_times);
    add("steps", total(figures.steps), !is_summary);
    add("index_mb", measured(figures.index_mb));
    add("weight", value_of(first.contender.weight), tabulation.has_weights);
    return cells;
}

/// The medians of both coordinates, for groups of points that follow each other along x.
std::vector<Coordinates> medians_along(std::vector<Coordinates> points) {
    constexpr std::size_t most_groups = 20;
    constexpr std::size_t fewest_in_group = 5;
    std::ranges::sort(points);
    const std::size_t groups =
        std::min(points.size(), std::clamp<std::size_t>(points.size() / fewest_in_group, 2, most_groups));
    std::vector<Coordinates> medians;
    for (std::size_t group = 0; group < groups; ++group) {
        std::array<std::vector<double>, 2> parts;
        for (std::size_t index = group * points.size() / groups; index < (group + 1) * points.size() / groups;
             ++index) {
            parts[0].push_back(points[index][0]);
            parts[1].push_back(points[index][1]);
        }
        if (const double value = quantile(parts[1], 0.5); value > 0) { // a logarithmic scale has no 0
            medians.push_back({quantile(parts[0], 0.5), value});
        }
    }
    return medians;
}

} // namespace

std::vector<std::string> keep_shared_maps(std::vector<Comparison>& comparisons) {
    const auto titles_in = [](const Comparison& comparison, std::set<std::string> titles = {}) {
        for (const Performance& performance : comparison.performances) {
            titles.insert(performance.contender.title());
        }
        return titles;
    };
    std::set<std::string> all;
    for (const Comparison& comparison : comparisons) {
        all = titles_in(comparison, std::move(all));
    }
    const auto lacks_one = [&](const Comparison& comparison) { return titles_in(comparison) != all; };
    std::vector<std::string> dropped;
    if (!std::ranges::all_of(comparisons, lacks_one)) {
        for (const Comparison& comparison : comparisons) {
            if (lacks_one(comparison)) {
                dropped.push_back(comparison.map);
            }
        }
        std::erase_if(comparisons, lacks_one);
    }
    return dropped;
}

Table tabulate(std::span<const Comparison> comparisons, const Tabulation& tabulation) {
    Table table;
    for (const Group& group : groups_of(comparisons, tabulation)) {
        table.columns.clear();
        std::vector<Table::Value>& row = table.rows.emplace_back();
        for (auto& [name, value] : cells_of(group, tabulation)) {
            table.columns.push_back(std::move(name));
            row.push_back(std::move(value));
        }
    }
    return table;
}

Chart chart_of(std::span<const Comparison> comparisons, Measure measure) {
    Chart chart{"Length of the cheapest route (straight steps)",
                measure == Measure::time ? "Median time of a query (µs)" : "Median nodes expanded"};
    for (const Comparison& comparison : comparisons) {
        for (const Performance& performance : comparison.performances) {
            const std::string title = performance.contender.title();
            const auto known = std::ranges::find(chart.lines, title, &Chart::Line::name);
            Chart::Line& line = known == chart.lines.end() ? chart.lines.emplace_back(Chart::Line{title}) : *known;
            for (std::size_t index = 0; index < performance.trials.size(); ++index) {
                const Trial& trial = performance.trials[index];
                const Number value = measure == Measure::time ? scaled(trial.nanos, 1e-3) : trial.expanded;
                if (value && comparison.lengths[index]) {
                    line.points.push_back({*comparison.lengths[index], *value});
                }
            }
        }
    }
    for (Chart::Line& line : chart.lines) {
        line.points = medians_along(std::move(line.points));
    }
    return chart;
}

} // namespace gridpath
