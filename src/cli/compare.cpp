#include "cli/comparison.hpp"
#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "cli/output_file.hpp"
#include "cli/query_feed.hpp"
#include "parser/words.hpp"
#include "printer/overlay.hpp"

namespace gridpath {
namespace {

std::vector<std::string_view> listed(const Arguments& arguments, std::string_view option) {
    std::vector<std::string_view> names;
    if (arguments.has(option)) {
        for (const std::string& value : arguments.values.at(option)) {
            std::ranges::copy(split(value, ", "), std::back_inserter(names));
        }
    }
    return names;
}

std::vector<Contender> contenders_for(const Arguments& arguments) {
    std::vector<const Algorithm*> algorithms;
    for (const std::string_view name : listed(arguments, "algorithm")) {
        algorithms.push_back(&algorithm_named(lower(name)));
    }
    if (algorithms.empty()) {
        std::ranges::transform(all_algorithms(), std::back_inserter(algorithms),
                               [](const Algorithm& algorithm) { return &algorithm; });
    }
    const std::vector<std::string_view> heuristics = listed(arguments, "heuristic");
    std::vector<Contender> contenders;
    for (const Algorithm* algorithm : algorithms) {
        if (heuristics.empty() || !algorithm->takes_heuristic) {
            contenders.push_back({algorithm});
            continue;
        }
        for (const std::string_view name : heuristics) {
            contenders.push_back(
                {algorithm, blaming({"--heuristic"}, [&] { return choice<HeuristicKind>(name, heuristic_names); })});
        }
    }
    return contenders;
}

class Comparer {
public:
    explicit Comparer(const Arguments& arguments)
        : arguments_(arguments), format_(arguments.format({Format::text, Format::markdown, Format::csv, Format::json})),
          screen_(screen_for(arguments)), image_(ImageFile::of(arguments)), contenders_(contenders_for(arguments)),
          random_(arguments.integer("random", 1, 10'000'000)), table_(comparison_table(!arguments.has("no-timing"))) {}

    Exit run() {
        std::vector<Input> inputs;
        for (const std::string& operand : arguments_.operands) {
            std::ranges::move(find_inputs(operand), std::back_inserter(inputs));
        }
        std::erase_if(inputs, [&](const Input& input) {
            return input.from_folder && (input.kind == FileKind::suite ||
                                         input.kind == (random_ ? FileKind::scenario : FileKind::map_without_ends));
        });
        only_input_ = inputs.size() == 1;
        for (const Input& input : inputs) {
            if (input.kind == FileKind::scenario || arguments_.has("map")) {
                compare_queries(input);
            } else {
                compare_map(input);
            }
        }
        if (table_.rows.empty()) {
            throw Error("there is nothing to compare: give a map with a start and a goal, a scenario, or --random N");
        }
        progress_.clear();
        print(drawings_ + print_table(table_, format_, screen_));
        std::ranges::for_each(disagreements_, tell);
        return exit_for(disagreements_.empty());
    }

private:
    void compare_map(const Input& input) {
        const LoadedMap loaded(input.path, {&arguments_.layer, 1});
        std::vector<Trip> trips;
        if (random_) {
            const auto seed = static_cast<std::uint64_t>(arguments_.integer("seed", 0, INT64_MAX).value_or(1));
            for (const Ends ends : blaming({loaded.name()}, [&] {
                     return random_ends(loaded.room(), loaded.settings().rules, *random_, seed);
                 })) {
                trips.push_back({ends.start, {ends.goal}, loaded.via()});
            }
        } else if (input.from_folder && !loaded.has_start() && !loaded.has_goal()) {
            tell(fmt::format("note: skipped {}, which has no start and goal; --random N makes queries for it",
                             loaded.name()));
            return;
        } else {
            trips.push_back(loaded.trip());
        }
        compare(loaded.name(), loaded, trips);
    }

    void compare_queries(const Input& input) {
        std::vector<std::pair<std::shared_ptr<const LoadedMap>, std::vector<Trip>>> groups;
        QueryFeed feed(input.path, arguments_.text("map"), arguments_.layer);
        for (std::span<const Task> block = feed.next_block(); !block.empty(); block = feed.next_block()) {
            for (const Task& task : block) {
                auto group =
                    std::ranges::find(groups, task.site->loaded.name(),
                                      [](const auto& known) -> const std::string& { return known.first->name(); });
                if (group == groups.end()) {
                    group = groups.insert(group, {{task.site->shared_from_this(), &task.site->loaded}, {}});
                }
                group->second.push_back({task.ends.start, {task.ends.goal}});
            }
        }
        for (const auto& [loaded, trips] : groups) {
            compare(loaded->name(), *loaded, trips);
        }
    }

    [[nodiscard]] Problem problem_for(const LoadedMap& loaded, const Contender& contender) const {
        Problem problem = loaded.problem(resources_for(arguments_));
        problem.guidance.heuristic = contender.heuristic ? contender.heuristic : problem.guidance.heuristic;
        return problem;
    }

    void compare(const std::string& name, const LoadedMap& loaded, const std::vector<Trip>& trips) {
        const bool single = only_input_ && trips.size() == 1;
        if (image_ && !single) {
            throw Error("--image needs one map with one query");
        }
        const bool chosen = arguments_.has("algorithm");
        std::vector<Contender> contenders = contenders_;
        std::erase_if(contenders, [&](const Contender& contender) {
            return !chosen && !contender.algorithm->obstacle(problem_for(loaded, contender)).empty();
        });

        const bool draws = single && format_ == Format::text &&
                           loaded.room().width() <= std::min(screen_.columns / 2, 60) && loaded.room().height() <= 40;
        PictureBuilder picture(loaded.room(), contenders.size());
        std::vector<std::string> titles;
        std::vector<Overlay> overlays;
        std::vector<Performance> performances;
        for (const Contender& contender : contenders) {
            const auto show = [&](const Scene& scene, const Result& result) {
                titles.push_back(fmt::format("{}: {}", contender.title(),
                                             result.has_route() ? short_decimal(result.cost) : "no route"));
                if (draws) {
                    overlays.emplace_back(scene, Screen{screen_.columns, screen_.rows, screen_.colour, true});
                }
                if (image_) {
                    picture.add(scene, titles.back());
                }
            };
            const auto count_done = [&](std::size_t done) {
                progress_.show(static_cast<double>(performances.size() * trips.size() + done) /
                                   static_cast<double>(contenders.size() * trips.size()),
                               name);
            };
            try {
                performances.push_back(measure(loaded, problem_for(loaded, contender), contender, trips,
                                               draws || image_ ? std::function(show) : nullptr, count_done));
            } catch (const Error& error) {
                if (chosen) {
                    throw Error(Location{name}, "{}", error.what());
                }
                tell(fmt::format("note: {}: {}", name, error.what()));
            }
        }
        report(name, loaded, trips, performances);
        if (draws) {
            drawings_ = side_by_side(titles, overlays, screen_) + overlays.front().caption(loaded.frame()) + '\n';
        }
        if (image_) {
            image_->write(picture.finish());
        }
    }

    void report(const std::string& name, const LoadedMap& loaded, const std::vector<Trip>& trips,
                const std::vector<Performance>& performances) {
        const auto optimal = std::ranges::find(performances, true, &Performance::optimal);
        const Contender reference{&algorithm_named("auto")};
        const Performance cheapest = optimal != performances.end()
                                         ? *optimal
                                         : measure(loaded, problem_for(loaded, reference), reference, trips, nullptr,
                                                   [](std::size_t /*done*/) {});
        for (const Performance& performance : performances) {
            add_row(table_, name, performance, cheapest);
        }
        if (const std::optional<std::string> sentence = disagreement(performances, trips, loaded.frame())) {
            disagreements_.push_back(name + ": " + *sentence);
        }
    }

    const Arguments& arguments_;
    Format format_;
    Screen screen_;
    std::optional<ImageFile> image_;
    std::vector<Contender> contenders_;
    std::optional<std::int64_t> random_;
    bool only_input_ = false;
    Table table_;
    std::string drawings_;
    std::vector<std::string> disagreements_;
    Progress progress_;
};

} // namespace

Command compare_command() {
    using enum SettingGroup;
    return {"compare",
            "INPUT...",
            "several algorithms on the same maps or queries, side by side",
            {movement, start, ends, algorithm, reading},
            {{"algorithm", 'a', "NAME,...", "the algorithms to run (default: all that apply)", true},
             {"heuristic", 0, "NAME,...", "run each of these heuristics, where one is taken", true},
             {"random", 0, "N", "N random queries on each map, in place of its markers"},
             seed_option,
             map_option,
             {"format", 0, "text|markdown|csv|json", "how to print the table"},
             {"no-timing", 0, "", "leave out the times, so that the output never varies"},
             image_option,
             color_option,
             jobs_option,
             memory_option},
            {"maps/dungeon.txt -a astar,greedy,jps", "maps/terrain.txt --random 1000 --seed 7 --format csv",
             "arena.map.scen -a astar --heuristic octile,euclidean,zero"},
            [](const Arguments& arguments) { return Comparer(arguments).run(); }};
}

} // namespace gridpath
