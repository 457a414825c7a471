#include "compare/timing.hpp"

#include "base/stopwatch.hpp"

namespace gridpath {
namespace {

/// A round this long gains nothing from warmth or from repeats, and its first time stands.
constexpr double long_round_nanos = 5e8;
/// A preparation this short is mostly cold caches the first time, and is done again.
constexpr std::int64_t short_preparation_nanos = 20'000'000;
constexpr std::size_t fewest_rounds = 5;
constexpr std::size_t most_rounds = 2000;
constexpr std::int64_t least_nanos = 20'000'000;
constexpr std::int64_t most_nanos = 1'000'000'000;
/// The medians of the earlier and the later rounds may differ by this share.
constexpr double steadiness = 0.03;

/// One at a time, so that the times are clean, and with no memory of an earlier round.
void run_round(Pathfinder& finder, std::span<const Query> queries, const std::function<void(const Route&)>& record) {
    finder.forget();
    const auto ask = [&](std::size_t index, Query& query) {
        query = queries[index];
        query.timed = true;
    };
    const auto take = [&](std::size_t /*first*/, std::span<Route> routes) { std::ranges::for_each(routes, record); };
    finder.solve_batch({.count = queries.size(), .ask = ask, .take = take, .one_at_a_time = true});
}

Pathfinder prepared(const Workload& workload, const Options& options, std::int64_t& least) {
    const Stopwatch watch;
    Pathfinder finder = pathfinder_for(workload.loaded, options);
    finder.prepare();
    if (workload.queries.size() > 1) {
        finder.expect(workload.queries.size(), workload.queries);
    }
    least = std::min(least, watch.nanos());
    return finder;
}

/// One entrant's times.
struct Laps {
    Entrant* entrant;
    /// By query, and then by round.
    std::vector<std::vector<double>> nanos;
    std::vector<double> totals{};

    void run(std::span<const Query> queries) {
        std::size_t index = 0;
        double& total = totals.emplace_back();
        run_round(entrant->finder, queries,
                  [&](const Route& route) { total += nanos[index++].emplace_back(static_cast<double>(route.nanos)); });
    }

    [[nodiscard]] bool is_steady() const {
        const auto middle = totals.begin() + static_cast<std::ptrdiff_t>(totals.size() / 2);
        const double later = quantile({middle, totals.end()}, 0.5);
        return std::abs(quantile({totals.begin(), middle}, 0.5) - later) <= steadiness * later;
    }
};

bool has_enough(std::span<const Laps> all, std::size_t rounds, std::int64_t nanos) {
    if (rounds >= most_rounds || (rounds > 0 && nanos >= most_nanos)) {
        return true;
    }
    return rounds >= fewest_rounds && nanos >= least_nanos && std::ranges::all_of(all, &Laps::is_steady);
}

} // namespace

Entrant enter(const Workload& workload, const Options& options, const Contender& contender, bool is_timed,
              const std::function<void(std::size_t)>& count_done) {
    std::int64_t preparation = INT64_MAX;
    Entrant entrant{prepared(workload, options, preparation), {contender}};
    for (int again = 0; is_timed && again < 2 && preparation < short_preparation_nanos; ++again) {
        entrant.finder = prepared(workload, options, preparation);
    }
    Performance& performance = entrant.performance;
    const std::vector<Point>& visits = workload.loaded.data().visits;
    performance.heuristic = entrant.finder.heuristic();
    performance.optimal =
        !entrant.finder.caveat() && std::set(visits.begin(), visits.end()).size() <= most_exact_visits;
    performance.preparation_nanos = static_cast<double>(preparation);
    performance.index_bytes = static_cast<double>(entrant.finder.index_bytes());
    run_round(entrant.finder, workload.queries, [&](const Route& route) {
        Trial& trial = performance.trials.emplace_back(
            Trial{.expanded = static_cast<double>(route.expanded), .nanos = static_cast<double>(route.nanos)});
        if (route.status == Status::found) {
            const Polyline line(route);
            trial.cost = route.cost;
            trial.steps = static_cast<double>(contender.is_any_angle() ? line.waypoints().size() - 1 : line.steps());
        }
        count_done(performance.trials.size());
    });
    return entrant;
}

void time_in_turns(const Workload& workload, std::span<Entrant> entrants, std::optional<std::size_t> repeats) {
    std::vector<Laps> all;
    for (Entrant& entrant : entrants) {
        double first_round = 0;
        for (const Trial& trial : entrant.performance.trials) {
            first_round += trial.nanos.value_or(0);
        }
        if (repeats || first_round < long_round_nanos) {
            all.push_back({&entrant, std::vector<std::vector<double>>(workload.queries.size())});
        }
    }
    // So that the order in which they were listed has no say in whose caches each one finds.
    std::ranges::stable_sort(all, {}, [](const Laps& laps) { return laps.entrant->performance.contender.title(); });
    const Stopwatch watch;
    for (std::size_t round = 0; !all.empty() && (repeats ? round < *repeats : !has_enough(all, round, watch.nanos()));
         ++round) {
        for (Laps& laps : all) {
            laps.run(workload.queries);
        }
    }
    for (Laps& laps : all) {
        for (std::size_t index = 0; index < laps.nanos.size(); ++index) {
            laps.entrant->performance.trials[index].nanos = quantile(std::move(laps.nanos[index]), 0.5);
        }
    }
}

} // namespace gridpath
