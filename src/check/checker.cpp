#include "check/checker.hpp"

#include "base/thread_pool.hpp"

#include <utility>

namespace gridpath {
namespace {

fs::path identity_of(const fs::path& path) {
    std::error_code error;
    const fs::path resolved = fs::weakly_canonical(path, error);
    return error ? path : resolved;
}

bool sets_ends(std::span<const Layer> layers) {
    const Settings settings = combine(layers);
    return !settings.starts.empty() || !settings.goals.empty();
}

SuiteCheck as_a_whole(const fs::path& input) {
    SuiteCheck check;
    check.where.file = input.string();
    check.map = input;
    return check;
}

Verdict error_verdict(Verdict named, const Error& error) {
    named.outcome = Verdict::Outcome::error;
    if (error.where().file == named.where.file && error.where().line > 0) {
        named.where = error.where();
    }
    named.message = error.where().file == named.where.file ? error.what() : error.text();
    named.message += advice_on(error);
    return named;
}

/// A published length of 0 between different cells means that there is no route.
Expectation expectation_of(const Task& task) {
    if (task.published.length == 0 && task.ends.start != task.ends.goal) {
        return {.reachable = false};
    }
    return {.cost = task.published.length, .tolerance = task.published.tolerance};
}

} // namespace

Checker::Checker(const Arguments& arguments, BaselineFile* baseline, const Screen& screen, Notes& notes)
    : arguments_(arguments), baseline_(baseline), notes_(notes), judge_(baseline, screen), shard_(Shard::of(arguments)),
      resources_(Resources::of(arguments)) {}

std::vector<Verdict> Checker::run() {
    std::set<fs::path> taken;
    std::map<fs::path, std::vector<fs::path>> skipped;
    const bool has_ends = sets_ends({&arguments_.layer, 1});
    const auto is_wanted = [&](FileKind kind) { return kind != FileKind::map_without_ends || has_ends; };
    const auto is_recorded = [&](const fs::path& path) {
        return baseline_ != nullptr && baseline_->has_entries_for(path);
    };
    for (const std::string& operand : arguments_.operands) {
        guarded(operand, [&] {
            Listing listing = list_inputs(operand, is_wanted, is_recorded);
            skipped[operand] = std::move(listing.skipped);
            if (listing.inputs.empty()) {
                throw InputError("this folder yields no checks: it has no scenario, no suite and no map with markers");
            }
            for (const Input& input : listing.inputs) {
                if (taken.insert(fs::absolute(input.path).lexically_normal()).second) {
                    guarded(input.path, [&] { take(input); });
                }
            }
        });
    }
    run_planned();

    std::set<fs::path> own_files;
    for (const std::string_view option : {"baseline", "junit"}) {
        std::ranges::transform(arguments_.given(option), std::inserter(own_files, own_files.end()), identity_of);
    }
    for (auto& [folder, paths] : skipped) {
        std::erase_if(paths, [&](const fs::path& path) {
            const fs::path identity = identity_of(path);
            return named_maps_.contains(identity) || own_files.contains(identity) ||
                   taken.contains(fs::absolute(path).lexically_normal());
        });
        note_skipped(notes_, folder, paths);
    }
    std::ranges::stable_sort(verdicts_, {}, &Verdict::file);
    return std::move(verdicts_);
}

void Checker::take(const Input& input) {
    input.require_readable();
    if (input.kind == FileKind::scenario) {
        run_scenario(input);
    } else if (input.kind == FileKind::suite) {
        plan_suite(input);
    } else {
        plan_map(input);
    }
    if (baseline_ != nullptr) {
        baseline_->note_input(input.path);
    }
}

void Checker::guarded(const fs::path& input, const std::function<void()>& work) {
    try {
        with_location({input.string()}, work);
    } catch (const Error& error) {
        verdicts_.push_back(error_verdict(name(input, as_a_whole(input)).verdict, error));
        if (baseline_ != nullptr) {
            baseline_->excuse(input);
        }
    }
}

void Checker::plan_suite(const Input& input) {
    for (SuiteCheck& check : read_suite(Source(input.path))) {
        named_maps_[identity_of(check.map)] |= check.expectation.concerns_route() && !sets_ends(check.layers);
        planned_.push_back({input.path, std::move(check), true, input.from_folder});
    }
}

void Checker::plan_map(const Input& input) {
    // With a baseline, what it recorded is the expectation, even if that is no route.
    SuiteCheck check = as_a_whole(input.path);
    if (baseline_ == nullptr) {
        check.expectation.reachable = true;
    }
    planned_.push_back({input.path, std::move(check), false, input.from_folder});
}

Judged Checker::name(const fs::path& input, const SuiteCheck& check) const {
    Judged judged;
    judged.verdict.file = input.string();
    judged.verdict.where = check.where;
    judged.verdict.name = judged.key.check = check.name;
    judged.key.file = baseline_ == nullptr ? "" : baseline_->name_of(input);
    return judged;
}

void Checker::keep(Judged judged) {
    if (baseline_ != nullptr) {
        baseline_->note(judged.key, std::move(judged.result));
    }
    verdicts_.push_back(std::move(judged.verdict));
}

void Checker::run_scenario(const Input& input) {
    constexpr int most_drawn = 3;
    const Judged whole = name(input.path, as_a_whole(input.path));
    const auto named = [&](const std::string& label, const Task& task) {
        Judged judged = whole;
        judged.key.check = fmt::format("{} {},{} to {},{}", fs::path(label).filename().string(), task.ends.start.x,
                                       task.ends.start.y, task.ends.goal.x, task.ends.goal.y);
        judged.verdict.name = judged.key.check;
        judged.verdict.where.line = task.line;
        return judged;
    };
    QueryFeed feed(input.path, arguments_.text("map"), arguments_.layer, notes_);
    const std::size_t items_before = items_;
    std::string last_map;
    const auto is_wanted = [&](const ReadyMap& map, const Task& task) {
        if (last_map != map.loaded->name()) {
            last_map = map.loaded->name();
            named_maps_.try_emplace(identity_of(last_map), false);
        }
        if (baseline_ != nullptr) {
            baseline_->note(named(map.label, task).key, std::nullopt);
        }
        ++items_;
        return feed.is_scenario() && shard_.takes_turn(items_before + task.index);
    };
    // Which failures are drawn is known only once they are in order, so each brings the means to draw it.
    using Part = std::vector<std::pair<Judged, std::function<std::string()>>>;
    std::atomic<int> drawn = 0;
    const auto record = [&](Part& part, const ReadyMap& map, const Task& task, const Route& result) {
        auto& [judged, draw] = part.emplace_back(named(map.label, task), nullptr);
        judge_.judge_route(judged, *map.loaded, map.query(task), result, expectation_of(task), false);
        if (judged.verdict.outcome == Verdict::Outcome::failed && drawn < most_drawn) {
            draw = [this, loaded = map.loaded, query = map.query(task), task,
                    shown = named(map.label, task)]() mutable {
                query.path = PathDetail::turns;
                Options options = options_for(*loaded, {});
                if (algorithm_of(options.algorithm).builds_index) {
                    options.algorithm = AlgorithmId::automatic;
                }
                const Route routed = pathfinder_for(*loaded, options).solve(query);
                judge_.judge_route(shown, *loaded, query, routed, expectation_of(task), true);
                return shown.verdict.detail;
            };
        }
    };
    const bool needs_paths = baseline_ != nullptr;
    QueryRunner(feed, resources_, {.path = needs_paths ? PathDetail::turns : PathDetail::none}, notes_)
        .run<Part>(is_wanted, record, [&](Part&& part) {
            for (auto& [judged, draw] : part) {
                if (draw && drawn < most_drawn) {
                    judged.verdict.detail = draw();
                    ++drawn;
                }
                keep(std::move(judged));
            }
        });
    if (items_ == items_before || !feed.is_scenario()) {
        throw InputError("this yields no checks: a scenario is 'version 1', then queries with their lengths");
    }
}

std::optional<Judged> Checker::run_one(const Planned& planned, SharedMap& map, int worker) const {
    const SuiteCheck& check = planned.check;
    const Expectation& expectation = check.expectation;
    const auto named_map =
        planned.from_suite || !planned.from_folder ? named_maps_.end() : named_maps_.find(identity_of(check.map));
    const bool is_named = named_map != named_maps_.end();
    if (is_named && named_map->second) {
        return std::nullopt;
    }
    Judged judged = name(planned.input, check);
    bool has_ends = false;
    try {
        if (!expectation.concerns_route() && !expectation.concerns_whole_map() && baseline_ == nullptr) {
            throw InputError(
                "this check expects nothing; give it cost, min_cost, max_cost, reachable, connected or traps");
        }
        std::vector<Layer> layers = check.layers;
        layers.push_back(arguments_.layer);
        with_location({check.map.string()}, [&] {
            const std::unique_ptr<const LoadedMap> loaded = map.load(layers);
            has_ends = loaded->has_start() && loaded->has_end();
            const bool routes = expectation.concerns_route() || !expectation.concerns_whole_map();
            const bool uses_ends = routes || expectation.traps;
            if (has_ends || !is_named) {
                notes_.add(*loaded, {uses_ends, uses_ends, routes,
                                     routes ? &algorithm_of(loaded->map().options().algorithm) : nullptr});
            }
            judge_.judge_whole_map(judged.verdict, *loaded, expectation);
            if (routes) {
                const Query query = loaded->query();
                judge_.judge_route(judged, *loaded, query, map.solve(*loaded, query, worker), expectation, true);
            }
        });
    } catch (const Error& error) {
        // Whoever names the map knows how to read it and where its ends are, and reports what is wrong with it.
        if (is_named && !has_ends) {
            return std::nullopt;
        }
        judged.verdict = error_verdict(judged.verdict, error);
    }
    return judged;
}

void Checker::run_on_one_map(std::span<Planned* const> checks, const Resources& resources) {
    using enum SettingGroup;
    std::map<std::string, std::vector<Planned*>> by_rules;
    for (Planned* planned : checks) {
        by_rules[spell_out(planned->check.layers, {movement, algorithm, reading})].push_back(planned);
    }
    SharedMap map(checks.front()->check.map, resources, index_permit_);
    ThreadPool threads(resources.jobs);
    for (const auto& entry : by_rules) {
        const std::vector<Planned*>& alike = entry.second;
        threads.for_each(alike.size(), [&](std::size_t index, int worker) {
            alike[index]->judged = run_one(*alike[index], map, worker);
        });
        map.change_rules();
    }
}

void Checker::run_planned() {
    std::vector<Planned*> mine;
    std::vector<std::vector<Planned*>> by_map;
    std::map<fs::path, std::size_t> places;
    for (Planned& planned : planned_) {
        if (shard_.takes_turn(items_++)) {
            const auto place = places.try_emplace(planned.check.map.lexically_normal(), by_map.size()).first;
            by_map.resize(places.size());
            by_map[place->second].push_back(&planned);
            mine.push_back(&planned);
        } else if (baseline_ != nullptr) {
            baseline_->note(name(planned.input, planned.check).key, std::nullopt);
        }
    }
    // The threads share out the maps or, if those are too few, the checks of each.
    const bool by_maps = by_map.size() >= static_cast<std::size_t>(resources_.jobs);
    const Resources each{by_maps ? 1 : resources_.jobs, resources_.memory_budget};
    Progress progress;
    std::size_t done = 0;
    const auto run_map = [&](std::size_t index, int /*worker*/) {
        run_on_one_map(by_map[index], each);
        return by_map[index].size();
    };
    ThreadPool(by_maps ? resources_.jobs : 1).in_order(by_map.size(), run_map, [&](std::size_t checks) {
        done += checks;
        progress.show(static_cast<double>(done) / static_cast<double>(mine.size()), "checking");
    });
    for (Planned* planned : mine) {
        if (planned->judged) {
            keep(std::move(*planned->judged));
        } else if (baseline_ != nullptr) {
            baseline_->excuse(planned->input);
        }
    }
}

} // namespace gridpath
