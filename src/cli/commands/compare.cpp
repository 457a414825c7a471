#include "base/strings.hpp"
#include "cli/terminal/console.hpp"
#include "cli/terminal/output_file.hpp"
#include "compare/panels.hpp"
#include "compare/rival.hpp"
#include "compare/tabulation.hpp"
#include "compare/workloads.hpp"

namespace gridpath {
namespace {

/// Each item of an option's lists as `parse` reads it, or one empty value without the option.
template <class Value, class Parse>
std::vector<std::optional<Value>> listed(const Arguments& arguments, std::string_view option, Parse parse) {
    std::vector<std::optional<Value>> values;
    for (const std::string& list : arguments.has(option) ? arguments.given(option) : std::span<const std::string>()) {
        for (const std::string_view item : split(list, ", ")) {
            values.emplace_back(with_location({fmt::format("--{}", option)}, [&] { return parse(item); }));
        }
    }
    values.resize(std::max<std::size_t>(values.size(), 1));
    return values;
}

std::vector<Contender> contenders_for(const Arguments& arguments) {
    const auto named = listed<AlgorithmId>(arguments, "algorithm",
                                           [](std::string_view name) { return algorithm_named(lower(name)).id; });
    std::vector<const Algorithm*> algorithms;
    for (std::size_t index = 0; index < (named[0] ? named.size() : all_algorithms().size()); ++index) {
        algorithms.push_back(named[0] ? &algorithm_of(named[index].value()) : &all_algorithms()[index]);
    }
    const auto heuristics = listed<HeuristicKind>(
        arguments, "heuristic", [](std::string_view name) { return choice<HeuristicKind>(name, heuristic_names); });
    const auto weights =
        listed<double>(arguments, "weight", [](std::string_view text) { return number_in(text, 1, 1e6); });
    std::vector<Contender> contenders;
    for (const Algorithm* algorithm : algorithms) {
        for (const std::optional<HeuristicKind>& heuristic :
             algorithm->takes_heuristic ? heuristics : decltype(heuristics)(1)) {
            for (const std::optional<double>& weight :
                 algorithm->takes_heuristic_weight ? weights : decltype(weights)(1)) {
                contenders.push_back({std::string(algorithm->name), algorithm, heuristic, weight});
            }
        }
    }
    if (std::ranges::none_of(algorithms, &Algorithm::takes_heuristic)) {
        arguments.disregard("heuristic");
    }
    if (std::ranges::none_of(algorithms, &Algorithm::takes_heuristic_weight)) {
        arguments.disregard("weight");
    }
    return contenders;
}

std::vector<std::optional<double>> costs_of(const Performance& performance) {
    std::vector<std::optional<double>> costs(performance.trials.size());
    std::ranges::transform(performance.trials, costs.begin(), &Trial::cost);
    return costs;
}

class Comparer {
public:
    Comparer(const Arguments& arguments, Notes& notes)
        : arguments_(arguments), notes_(notes),
          format_(arguments.format({Format::text, Format::markdown, Format::csv, Format::json, Format::latex})),
          screen_(screen_for(arguments, format_)), image_(ImageFile::of(arguments)),
          plot_(ImageFile::of(arguments, "plot")), contenders_(contenders_for(arguments)),
          is_chosen_(arguments.has("algorithm")),
          tabulation_{
              !arguments.has("no-timing"), !arguments.given("weight").empty(),
              arguments
                  .parsed("by",
                          [](std::string_view key) { return index_in(key, std::array<std::string_view, 1>{"bucket"}); })
                  .has_value(),
              arguments.has("summary")},
          rivals_(Rival::read_all(
              arguments.has("results") ? arguments.given("results") : std::span<const std::string>(), notes)) {
        if (tabulation_.has_times) {
            repeats_ = arguments.integer("repeat", 1, 1'000'000);
        }
        if (plot_) {
            const Measure usual = tabulation_.has_times ? Measure::time : Measure::expanded;
            measure_ =
                arguments.has("measure") ? static_cast<Measure>(arguments.index("measure", measure_names)) : usual;
        }
        if (plot_ && measure_ == Measure::time && !tabulation_.has_times) {
            throw InputError("--measure time cannot be combined with --no-timing");
        }
    }

    Exit run() {
        const std::vector<std::string> errors = compare_inputs();
        std::ranges::for_each(errors, tell);
        if (comparisons_.empty()) {
            throw InputError(
                "there is nothing to compare: give a map with a start and a goal, a scenario, or --random N");
        }
        for (const Rival& rival : rivals_) {
            rival.note_unmatched(notes_);
        }
        progress_.clear();
        report();
        std::ranges::for_each(complaints_, tell);
        return errors.empty() ? exit_for(complaints_.empty()) : Exit::bad_input;
    }

private:
    std::vector<std::string> compare_inputs() {
        const std::optional<std::int64_t> count = arguments_.integer("random", 1, 10'000'000);
        std::vector<Input> inputs;
        for (const std::string& operand : arguments_.operands) {
            Listing listing = list_inputs(operand, [&](FileKind kind) {
                return kind != FileKind::suite && kind != (count ? FileKind::scenario : FileKind::map_without_ends);
            });
            note_skipped(notes_, operand, listing.skipped);
            std::ranges::move(listing.inputs, std::back_inserter(inputs));
        }
        arguments_.disregard("random");
        std::vector<std::string> errors;
        for (const Input& input : inputs) {
            std::optional<RandomQueries> random;
            if (input.kind != FileKind::scenario && !arguments_.has("map") && arguments_.has("random")) {
                random = {static_cast<std::size_t>(count.value()),
                          static_cast<std::uint64_t>(arguments_.integer("seed", 0, INT64_MAX).value_or(1))};
            }
            try {
                for_each_workload(input, arguments_, random, notes_, [&](const Workload& workload, bool is_only_one) {
                    compare(workload, is_only_one && inputs.size() == 1, !random && workload.tasks.empty());
                });
            } catch (const Error& error) {
                if (inputs.size() == 1) {
                    throw;
                }
                errors.push_back(error.text() + advice_on(error));
            }
        }
        return errors;
    }

    [[nodiscard]] Options options_of(const LoadedMap& loaded, const Contender& contender) const {
        Options options = options_for(loaded, Resources::of(arguments_));
        options.algorithm = contender.algorithm->id;
        options.heuristic = contender.heuristic ? contender.heuristic : options.heuristic;
        options.heuristic_weight = contender.weight.value_or(options.heuristic_weight);
        return options;
    }

    std::vector<Contender> contenders_on(const LoadedMap& loaded, bool uses_ends) {
        std::vector<Contender> contenders;
        std::map<Feature, std::vector<std::string>> left_out;
        for (const Contender& contender : contenders_) {
            const std::optional<Feature> feature = Pathfinder::unsupported(loaded.map(), options_of(loaded, contender));
            if (feature && !is_chosen_) {
                left_out[*feature].push_back(contender.title());
            } else {
                contenders.push_back(contender);
                notes_.add(loaded, {uses_ends, uses_ends, true, contender.algorithm});
            }
        }
        for (const auto& [feature, titles] : left_out) {
            notes_.add(loaded.name(), fmt::format("left out {}, which cannot honour {}", join(titles), spell(feature)));
        }
        if (!is_chosen_ && loaded.settings().algorithm) {
            notes_.add(loaded.name(), "its own --algorithm is not used: compare runs those of -a, or else all");
        }
        return contenders;
    }

    /// Contenders take turns in groups that leave most of the memory budget to the next one's index.
    std::vector<Performance> race(const Workload& workload, std::span<const Contender> contenders, Panels* panels) {
        constexpr std::size_t scratch_bytes_per_cell = 16;
        const std::string& name = workload.loaded.name();
        std::vector<Performance> performances;
        std::vector<Entrant> group;
        std::size_t held = 0;
        for (std::size_t index = 0; index < contenders.size(); ++index) {
            Options options = options_of(workload.loaded, contenders[index]);
            const std::size_t most_held = options.memory_budget / 4;
            options.memory_budget -= held;
            const auto count_done = [&](std::size_t done) {
                const std::size_t size = workload.queries.size();
                progress_.show(static_cast<double>(index * size + done) / static_cast<double>(contenders.size() * size),
                               name);
            };
            try {
                group.push_back(enter(workload, options, contenders[index], tabulation_.has_times, count_done));
                held += group.back().finder.index_bytes() + scratch_bytes_per_cell * workload.loaded.walkable().area();
                if (panels != nullptr) {
                    panels->add(group.back());
                }
            } catch (const Error& error) {
                if (is_chosen_) {
                    throw error.placed_at({name});
                }
                notes_.add(name,
                           fmt::format("left out {}: {}{}", contenders[index].title(), error.what(), advice_on(error)));
            }
            if (held > most_held || index + 1 == contenders.size() || !tabulation_.has_times) {
                if (tabulation_.has_times) {
                    time_in_turns(workload, group, repeats_);
                }
                std::ranges::transform(group, std::back_inserter(performances), &Entrant::performance);
                group.clear();
                held = 0;
            }
        }
        return performances;
    }

    void compare(const Workload& workload, bool is_only_one, bool uses_ends) {
        const LoadedMap& loaded = workload.loaded;
        const bool is_single = is_only_one && workload.queries.size() == 1;
        if (image_ && !is_single) {
            throw InputError("--image needs one map with one query; for many, use --plot");
        }
        const std::vector<Contender> contenders = contenders_on(loaded, uses_ends);
        std::optional<Panels> panels;
        if (is_single && (image_ || format_ == Format::text)) {
            panels.emplace(workload, contenders.size(),
                           Panels::Style{format_ == Format::text ? std::optional(screen_) : std::nullopt,
                                         image_.has_value(), !arguments_.has("no-explored")});
        }
        Comparison comparison{loaded.name(), race(workload, contenders, panels ? &*panels : nullptr)};
        if (const std::optional<std::string> sentence =
                disagreement(comparison.performances, workload.queries, loaded.frame())) {
            complaints_.push_back(loaded.name() + ": " + *sentence);
        }
        add_yardsticks(workload, comparison);
        // Beside ours at any angle alone, another program is taken to be at any angle too.
        const auto plane = std::ranges::find(comparison.performances, true, &Performance::optimal);
        const bool is_in_plane =
            plane != comparison.performances.end() && std::ranges::all_of(contenders, &Contender::is_any_angle);
        const std::vector<std::optional<double>> least = is_in_plane ? costs_of(*plane) : comparison.cheapest;
        for (Rival& rival : rivals_) {
            if (std::optional<Performance> performance =
                    rival.match(workload, least, is_only_one, notes_, complaints_)) {
                comparison.performances.push_back(std::move(*performance));
            }
        }
        comparisons_.push_back(std::move(comparison));
        drawings_ = panels ? panels->text() : "";
        if (image_ && panels) {
            image_->write(panels->picture());
        }
    }

    void add_yardsticks(const Workload& workload, Comparison& comparison) const {
        constexpr double steps_per_bucket = 4; // as in the Moving AI scenarios
        const auto optimal = std::ranges::find_if(comparison.performances, [](const Performance& one) {
            return one.optimal == true && !one.contender.is_any_angle();
        });
        const Contender reference = Contender::of(algorithm_of(AlgorithmId::automatic));
        const Options options = options_of(workload.loaded, reference);
        comparison.cheapest =
            costs_of(optimal != comparison.performances.end()
                         ? *optimal
                         : enter(workload, options, reference, false, [](std::size_t /*done*/) {}).performance);
        const double straight = options.rules.costs ? options.rules.costs->straight : 1;
        for (std::size_t index = 0; index < workload.queries.size(); ++index) {
            const std::optional<double> cost = comparison.cheapest[index];
            comparison.lengths.push_back(cost ? std::optional(*cost / straight) : std::nullopt);
            comparison.buckets.push_back(cost ? std::optional(std::floor(*cost / straight / steps_per_bucket))
                                              : std::nullopt);
            if (workload.is_scenario) {
                comparison.buckets.back() = workload.tasks[index].published.bucket;
            }
        }
    }

    void report() {
        std::vector<Comparison> shared = comparisons_;
        if (const std::vector<std::string> dropped = keep_shared_maps(shared);
            !dropped.empty() && (tabulation_.is_summary || plot_)) {
            notes_.add(tabulation_.is_summary ? "--summary" : "--plot",
                       "left out the maps on which not every algorithm ran: " + join_some(dropped, 5));
        }
        print(drawings_ +
              print_table(tabulate(tabulation_.is_summary ? shared : comparisons_, tabulation_), format_, screen_));
        if (format_ == Format::text && tabulation_.has_times) {
            print(fmt::format("\n{}\n", timing_method));
        }
        if (plot_) {
            Chart chart = chart_of(shared, measure_);
            std::erase_if(chart.lines, [&](const Chart::Line& line) {
                if (line.points.empty()) {
                    notes_.add("--plot", fmt::format("left out {}, which has no value above 0", line.name));
                }
                return line.points.empty();
            });
            plot_->write(draw_chart(chart));
        }
    }

    const Arguments& arguments_;
    Notes& notes_;
    Format format_;
    Screen screen_;
    std::optional<ImageFile> image_;
    std::optional<ImageFile> plot_;
    Measure measure_ = Measure::time;
    std::vector<Contender> contenders_;
    bool is_chosen_;
    Tabulation tabulation_;
    std::optional<std::size_t> repeats_;
    std::vector<Rival> rivals_;

    std::vector<Comparison> comparisons_;
    std::string drawings_;
    /// Each is a reason for a negative answer.
    std::vector<std::string> complaints_;
    Progress progress_;
};

} // namespace

Command compare_command() {
    using enum SettingGroup;
    return {"compare",
            "INPUT...",
            "several algorithms on the same maps or queries, side by side",
            {movement, start, goal, route, algorithm, reading},
            {{"algorithm", 'a', "NAME,...", "the algorithms to run (default: all that apply)", true},
             {"heuristic", 0, "NAME,...", "run each of these heuristics, where one is taken", true,
              "an algorithm that takes one"},
             {"weight", 0, "W,...", "run astar with each of these weights on its heuristic", true, "astar"},
             {"results", 0, "NAME=FILE", "another program's answers, as one more row; repeatable", true},
             {"random", 0, "N", "N random queries on each map, in place of its markers", false, "a map, not queries"},
             seed_option,
             map_option,
             {"summary", 0, "", "one row for each algorithm, of geometric means over the maps"},
             {"by", 0, "bucket", "rows by the length of the route"},
             {"format", 0, "text|markdown|csv|json|latex", "how to print the table"},
             {"no-timing", 0, "", "leave out the times, so that the output never varies"},
             {"repeat", 0, "N", "time N rounds after the first (default: until the times are steady)", false, "times"},
             {"plot", 0, "FILE", "also draw a chart against route length, to a .svg or .png file"},
             {"measure", 0, "time|expanded", "what the chart shows (default: time, if it is taken)", false, "--plot"},
             image_option,
             no_explored_option,
             color_option,
             jobs_option,
             memory_option},
            {"maps/dungeon.txt -a astar,greedy,jps", "maps/terrain.txt --random 1000 --seed 7 --format csv",
             "arena.map.scen -a astar --heuristic octile,zero --weight 1,1.5",
             "scenarios/ -a astar,jps --results warthog=runs.tsv --summary --format latex --plot time.svg"},
            [](const Arguments& arguments, Notes& notes) { return Comparer(arguments, notes).run(); }};
}

} // namespace gridpath
