#include "cli/commands/comparison.hpp"

#include "cli/terminal/console.hpp"

namespace gridpath {
namespace {

constexpr std::size_t untimed_columns = 9;

double rounded(double value, double per_unit) { return std::round(value * per_unit) / per_unit; }

std::string outcome(const Performance& performance, std::size_t trip) {
    const std::optional<double> cost = performance.costs[trip];
    return fmt::format("{} gives {}", performance.contender.title(),
                       cost ? "cost " + short_decimal(*cost) : "no route");
}

} // namespace

std::string Contender::title() const {
    return heuristic ? fmt::format("{} {}", algorithm->name, name_of(*heuristic, heuristic_names))
                     : std::string(algorithm->name);
}

Performance measure(const LoadedMap& loaded, const Problem& problem, const Contender& contender,
                    std::span<const Trip> trips, const std::function<void(const Scene&, const Result&)>& show,
                    const std::function<void(std::size_t)>& count_done) {
    Performance performance{
        contender, contender.algorithm->takes_heuristic ? name_of(problem.heuristic_kind(), heuristic_names) : ""};
    const Stopwatch preparation;
    Router router(problem, *contender.algorithm);
    if (trips.size() > 1) {
        std::vector<Ends> ends(trips.size());
        std::ranges::transform(trips, ends.begin(), [](const Trip& trip) {
            return Ends{trip.start, trip.goals.front()};
        });
        router.expect(ends.size(), ends);
    }
    performance.preparation_nanos = preparation.nanos();
    performance.optimal = router.why_not_optimal().empty();
    for (const Trip& trip : trips) {
        const Stopwatch watch;
        const Result result = loaded.solve(router, trip.query());
        performance.query_nanos.push_back(watch.nanos());
        performance.costs.push_back(result.status == Status::found ? std::optional(result.cost) : std::nullopt);
        performance.expanded += result.counts.expanded;
        count_done(performance.costs.size());
    }
    if (show && trips.size() == 1) {
        SearchLog log(loaded.walkable(), false);
        Query query = trips[0].query();
        query.log = &log;
        const Result result = loaded.solve(router, query);
        Scene scene{loaded.map().grid, loaded.walkable(), &log, nullptr, result.route};
        scene.mark_ends(query);
        show(scene, result);
    }
    return performance;
}

std::optional<std::string> disagreement(std::span<const Performance> performances, std::span<const Trip> trips,
                                        const Frame& frame) {
    const auto first = std::ranges::find(performances, true, &Performance::optimal);
    for (const Performance& other : performances) {
        for (std::size_t trip = 0; other.optimal && trip < trips.size(); ++trip) {
            const double one = first->costs[trip].value_or(-1);
            if (std::abs(one - other.costs[trip].value_or(-1)) > 1e-12 * std::abs(one)) {
                return fmt::format("two optimal algorithms disagree from {} to {}: {}, but {}",
                                   frame.text(trips[trip].start), frame.text(trips[trip].goals.front()),
                                   outcome(*first, trip), outcome(other, trip));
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
    for (std::size_t trip = 0; trip < performance.costs.size(); ++trip) {
        if (performance.costs[trip]) {
            ++solved;
            cost += *performance.costs[trip];
            least += cheapest.costs[trip].value_or(0);
        }
    }
    std::vector<std::int64_t> nanos = performance.query_nanos;
    std::ranges::sort(nanos);
    const auto micros = [&](std::size_t percentile) {
        return rounded(static_cast<double>(nanos[(nanos.size() * percentile + 99) / 100 - 1]) / 1e3, 10);
    };
    table.rows.push_back(
        {input, std::string(performance.contender.algorithm->name),
         performance.heuristic.empty() ? Table::Value() : std::string(performance.heuristic), performance.optimal,
         static_cast<double>(nanos.size()), solved, solved > 0 ? short_decimal_value(cost) : Table::Value(),
         solved > 0 ? rounded(least > 0 ? 100 * (cost - least) / least : 0, 1e3) : Table::Value(),
         static_cast<double>(performance.expanded),
         rounded(static_cast<double>(performance.preparation_nanos) / 1e6, 1e3), micros(50), micros(95)});
    table.rows.back().resize(table.columns.size());
}

} // namespace gridpath
