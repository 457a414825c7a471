#include "cli/commands/comparison.hpp"

#include "cli/terminal/console.hpp"

namespace gridpath {
namespace {

constexpr std::size_t untimed_columns = 9;

double rounded(double value, double per_unit) { return std::round(value * per_unit) / per_unit; }

std::string outcome(const Performance& performance, std::size_t index) {
    const std::optional<double> cost = performance.costs[index];
    return fmt::format("{} gives {}", performance.contender.title(),
                       cost ? "cost " + short_decimal(*cost) : "no route");
}

} // namespace

std::string Contender::title() const {
    return heuristic ? fmt::format("{} {}", algorithm->name, name_of(*heuristic, heuristic_names))
                     : std::string(algorithm->name);
}

Performance measure(const LoadedMap& loaded, const Options& options, const Contender& contender,
                    std::span<const Query> queries, const std::function<void(const Scene&, const Route&)>& show,
                    const std::function<void(std::size_t)>& count_done) {
    const Stopwatch preparation;
    Pathfinder finder = pathfinder_for(loaded, options);
    finder.prepare();
    if (queries.size() > 1) {
        finder.expect(queries.size(), queries);
    }
    Performance performance{.contender = contender,
                            .heuristic = finder.heuristic(),
                            .optimal = !finder.caveat() &&
                                       std::set(loaded.data().visits.begin(), loaded.data().visits.end()).size() <=
                                           most_exact_visits,
                            .preparation_nanos = preparation.nanos()};
    const auto ask = [&](std::size_t index, Query& query) {
        query = queries[index];
        query.timed = true;
    };
    const auto take = [&](std::size_t /*first*/, std::span<Route> routes) {
        for (const Route& route : routes) {
            performance.query_nanos.push_back(route.nanos);
            performance.costs.push_back(route.status == Status::found ? std::optional(route.cost) : std::nullopt);
            performance.expanded += route.expanded;
        }
        count_done(performance.costs.size());
    };
    finder.solve_batch({.count = queries.size(), .ask = ask, .take = take, .one_at_a_time = true});
    if (show && queries.size() == 1) {
        SearchLog log(loaded.walkable(), false);
        Query query = queries[0];
        query.observer = &log;
        const Route route = finder.solve(query);
        Scene scene{loaded.data().grid, loaded.walkable(), &log, nullptr, Polyline(route)};
        scene.hex = loaded.map().options().rules.hex;
        scene.mark_ends(query);
        show(scene, route);
    }
    return performance;
}

std::optional<std::string> disagreement(std::span<const Performance> performances, std::span<const Query> queries,
                                        const Frame& frame) {
    for (const Performance& other : performances) {
        const auto first = std::ranges::find_if(performances, [&](const Performance& one) {
            return one.optimal && one.contender.algorithm->is_any_angle == other.contender.algorithm->is_any_angle;
        });
        for (std::size_t index = 0; other.optimal && index < queries.size(); ++index) {
            const double one = first->costs[index].value_or(-1);
            if (std::abs(one - other.costs[index].value_or(-1)) > 1e-12 * std::abs(one)) {
                return fmt::format("two optimal algorithms disagree from {} to {}: {}, but {}",
                                   frame.text(queries[index].start), frame.text(queries[index].some_end()),
                                   outcome(*first, index), outcome(other, index));
            }
        }
    }
    return std::nullopt;
}

Table comparison_table(bool timing) {
    Table table{{"map", "algorithm", "heuristic", "optimal", "queries", "solved", "cost", "excess_percent", "expanded",
                 "prepare_ms", "median_us", "p95_us"}};
    table.columns.resize(timing ? table.columns.size() : untimed_columns);
    return table;
}

void add_row(Table& table, const std::string& input, const Performance& performance, const Performance& cheapest) {
    double solved = 0;
    double cost = 0;
    double least = 0;
    for (std::size_t index = 0; index < performance.costs.size(); ++index) {
        if (performance.costs[index]) {
            ++solved;
            cost += *performance.costs[index];
            least += cheapest.costs[index].value_or(0);
        }
    }
    std::vector<std::int64_t> nanos = performance.query_nanos;
    std::ranges::sort(nanos);
    const auto micros = [&](std::size_t percentile) {
        return rounded(static_cast<double>(nanos[(nanos.size() * percentile + 99) / 100 - 1]) / 1e3, 10);
    };
    table.rows.push_back(
        {input, std::string(performance.contender.algorithm->name),
         performance.heuristic ? std::string(name_of(*performance.heuristic, heuristic_names)) : Table::Value(),
         performance.optimal, static_cast<double>(nanos.size()), solved,
         solved > 0 ? short_decimal_value(cost) : Table::Value(),
         solved > 0 ? rounded(least > 0 ? 100 * (cost - least) / least : 0, 1e3) : Table::Value(),
         static_cast<double>(performance.expanded),
         rounded(static_cast<double>(performance.preparation_nanos) / 1e6, 1e3), micros(50), micros(95)});
    table.rows.back().resize(table.columns.size());
}

} // namespace gridpath
