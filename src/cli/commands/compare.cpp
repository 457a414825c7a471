#include "base/strings.hpp"
#include "cli/commands/comparison.hpp"
#include "cli/inputs/listing.hpp"
#include "cli/inputs/query_feed.hpp"
#include "cli/terminal/console.hpp"
#include "cli/terminal/output_file.hpp"
#include "printer/text/overlay.hpp"

namespace gridpath {
namespace {

std::vector<std::string_view> listed(const Arguments& arguments, std::string_view option) {
    std::vector<std::string_view> names;
    if (arguments.has(option)) {
        for (const std::string& value : arguments.given(option)) {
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
            contenders.push_back({algorithm, with_location({"--heuristic"}, [&] {
                                      return choice<HeuristicKind>(name, heuristic_names);
                                  })});
        }
    }
    if (std::ranges::none_of(algorithms, &Algorithm::takes_heuristic)) {
        arguments.disregard("heuristic");
    }
    return contenders;
}

Query between(Query pattern, Ends ends) {
    pattern.start = ends.start;
    pattern.goals = {ends.goal};
    return pattern;
}

class Comparer {
public:
    Comparer(const Arguments& arguments, Notes& notes)
        : arguments_(arguments), notes_(notes),
          format_(arguments.format({Format::text, Format::markdown, Format::csv, Format::json})),
          screen_(screen_for(arguments, format_)), image_(ImageFile::of(arguments)),
          contenders_(contenders_for(arguments)), random_(arguments.integer("random", 1, 10'000'000)),
          table_(comparison_table(!arguments.has("no-timing"))) {}

    Exit run() {
        std::vector<Input> inputs;
        for (const std::string& operand : arguments_.operands) {
            Listing listing = list_inputs(operand, [&](FileKind kind) {
                return kind != FileKind::suite && kind != (random_ ? FileKind::scenario : FileKind::map_without_ends);
            });
            note_skipped(notes_, operand, listing.skipped);
            std::ranges::move(listing.inputs, std::back_inserter(inputs));
        }
        only_input_ = inputs.size() == 1;
        arguments_.disregard("random");
        std::vector<std::string> errors;
        for (const Input& input : inputs) {
            try {
                compare_input(input);
            } catch (const Error& error) {
                if (only_input_) {
                    throw;
                }
                errors.push_back(error.text() + advice_on(error));
            }
        }
        std::ranges::for_each(errors, tell);
        if (table_.rows.empty()) {
            throw InputError(
                "there is nothing to compare: give a map with a start and a goal, a scenario, or --random N");
        }
        progress_.clear();
        print(drawings_ + print_table(table_, format_, screen_));
        std::ranges::for_each(disagreements_, tell);
        return errors.empty() ? exit_for(disagreements_.empty()) : Exit::bad_input;
    }

private:
    void compare_input(const Input& input) {
        input.require_readable();
        if (input.kind == FileKind::scenario || arguments_.has("map")) {
            compare_queries(input);
        } else {
            compare_map(input);
        }
    }

    void compare_map(const Input& input) {
        const LoadedMap loaded(input.path, {&arguments_.layer, 1});
        std::vector<Query> queries;
        if (arguments_.has("random")) {
            const auto seed = static_cast<std::uint64_t>(arguments_.integer("seed", 0, INT64_MAX).value_or(1));
            const Query pattern = loaded.open_query();
            for (const Query& drawn :
                 with_location({loaded.name()}, [&] { return random_queries(loaded.topology(), *random_, seed); })) {
                queries.push_back(between(pattern, {drawn.start, drawn.goals.front()}));
            }
        } else if (input.from_folder && !loaded.has_start() && !loaded.has_goal()) {
            notes_.add(loaded.name(), "skipped, since it has no start and goal; --random N makes queries for it");
            return;
        } else {
            queries.push_back(loaded.query());
        }
        compare(loaded, queries, !random_);
    }

    void compare_queries(const Input& input) {
        std::vector<MapTasks> maps;
        QueryFeed feed(input.path, arguments_.text("map"), arguments_.layer, notes_);
        for (std::span<const MapTasks> block = feed.next_block(); !block.empty(); block = feed.next_block()) {
            for (const MapTasks& more : block) {
                const auto known = std::ranges::find_if(maps, [&](const MapTasks& map) {
                    return map.label == more.label && map.map_size == more.map_size;
                });
                if (known == maps.end()) {
                    maps.push_back(more);
                } else {
                    known->tasks.insert(known->tasks.end(), more.tasks.begin(), more.tasks.end());
                }
            }
        }
        for (const MapTasks& map : maps) {
            const std::shared_ptr<const LoadedMap> loaded = feed.load(map);
            const Query pattern = loaded->open_query();
            std::vector<Query> queries;
            for (const Task& task : map.tasks) {
                queries.push_back(between(pattern, task.ends));
            }
            compare(*loaded, queries, false);
        }
    }

    [[nodiscard]] Options options_of(const LoadedMap& loaded, const Contender& contender) const {
        Options options = options_for(loaded, Resources::of(arguments_));
        options.algorithm = contender.algorithm->id;
        options.heuristic = contender.heuristic ? contender.heuristic : options.heuristic;
        return options;
    }

    void compare(const LoadedMap& loaded, const std::vector<Query>& queries, bool uses_ends) {
        const std::string& name = loaded.name();
        const bool single = only_input_ && queries.size() == 1;
        if (image_ && !single) {
            throw InputError("--image needs one map with one query");
        }
        const bool chosen = arguments_.has("algorithm");
        std::vector<Contender> contenders = contenders_;
        std::erase_if(contenders, [&](const Contender& contender) {
            return !chosen && Pathfinder::unsupported(loaded.map(), options_of(loaded, contender));
        });

        for (const Contender& contender : contenders) {
            notes_.add(loaded,
                       {.start = uses_ends, .goal = uses_ends, .route = true, .algorithm = contender.algorithm});
        }
        if (!chosen && loaded.settings().algorithm) {
            notes_.add(name, "its own --algorithm is not used: compare runs those of -a, or else all");
        }

        const bool draws = single && format_ == Format::text &&
                           loaded.walkable().width() <= std::min(screen_.columns / 2, 60) &&
                           loaded.walkable().height() <= 40;
        PictureBuilder picture(loaded.walkable(), contenders.size());
        std::vector<std::string> titles;
        std::vector<Overlay> overlays;
        std::vector<Performance> performances;
        for (const Contender& contender : contenders) {
            const auto show = [&](const Scene& scene, const Route& result) {
                titles.push_back(fmt::format("{}: {}", contender.title(),
                                             result.exists() ? short_decimal(result.cost) : "no route"));
                if (draws) {
                    overlays.emplace_back(scene, Screen{screen_.columns, screen_.rows, screen_.colour, true});
                }
                if (image_) {
                    picture.add(scene, titles.back());
                }
            };
            const auto count_done = [&](std::size_t done) {
                progress_.show(static_cast<double>(performances.size() * queries.size() + done) /
                                   static_cast<double>(contenders.size() * queries.size()),
                               name);
            };
            try {
                performances.push_back(measure(loaded, options_of(loaded, contender), contender, queries,
                                               draws || image_ ? std::function(show) : nullptr, count_done));
            } catch (const Error& error) {
                if (chosen) {
                    throw error.placed_at({name});
                }
                notes_.add(name, error.what() + advice_on(error));
            }
        }
        report(name, loaded, queries, performances);
        if (draws) {
            drawings_ = side_by_side(titles, overlays, screen_) + overlays.front().caption(loaded.frame()) + '\n';
        }
        if (image_) {
            image_->write(picture.finish());
        }
    }

    void report(const std::string& name, const LoadedMap& loaded, const std::vector<Query>& queries,
                const std::vector<Performance>& performances) {
        const auto optimal = std::ranges::find_if(
            performances, [](const Performance& one) { return one.optimal && !one.contender.algorithm->is_any_angle; });
        const Contender reference{&algorithm_of(AlgorithmId::automatic)};
        const Performance cheapest = optimal != performances.end()
                                         ? *optimal
                                         : measure(loaded, options_of(loaded, reference), reference, queries, nullptr,
                                                   [](std::size_t /*done*/) {});
        for (const Performance& performance : performances) {
            add_row(table_, name, performance, cheapest);
        }
        if (const std::optional<std::string> sentence = disagreement(performances, queries, loaded.frame())) {
            disagreements_.push_back(name + ": " + *sentence);
        }
    }

    const Arguments& arguments_;
    Notes& notes_;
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
            {movement, start, goal, route, algorithm, reading},
            {{"algorithm", 'a', "NAME,...", "the algorithms to run (default: all that apply)", true},
             {"heuristic", 0, "NAME,...", "run each of these heuristics, where one is taken", true,
              "an algorithm that takes one"},
             {"random", 0, "N", "N random queries on each map, in place of its markers", false, "a map, not queries"},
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
            [](const Arguments& arguments, Notes& notes) { return Comparer(arguments, notes).run(); }};
}

} // namespace gridpath
