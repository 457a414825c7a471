#include "cli/check/checker.hpp"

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

Checker::Checker(const Arguments& arguments, Ledger* ledger, const Screen& screen)
    : arguments_(arguments), ledger_(ledger), judge_(ledger, screen), shard_(Shard::of(arguments)),
      resources_(resources_for(arguments)) {}

std::vector<Verdict> Checker::run(const std::vector<std::string>& operands) {
    std::set<fs::path> taken;
    const bool has_ends = sets_ends({&arguments_.layer, 1});
    for (const std::string& operand : operands) {
        guarded(operand, [&] {
            std::vector<Input> inputs = find_inputs(operand);
            std::erase_if(inputs, [&](const Input& input) {
                return input.from_folder && input.kind == FileKind::map_without_ends && !has_ends;
            });
            if (inputs.empty()) {
                throw Error("this folder yields no checks: it has no scenario, no suite and no map with markers");
            }
            for (const Input& input : inputs) {
                const auto action = input.kind == FileKind::scenario ? &Checker::run_scenario
                                    : input.kind == FileKind::suite  ? &Checker::plan_suite
                                                                     : &Checker::plan_map;
                if (taken.insert(fs::absolute(input.path).lexically_normal()).second) {
                    guarded(input.path, [&] { (this->*action)(input); });
                }
            }
        });
    }
    run_planned();
    std::ranges::stable_sort(verdicts_, {}, &Verdict::file);
    return std::move(verdicts_);
}

void Checker::guarded(const fs::path& input, const std::function<void()>& work) {
    try {
        blaming({input.string()}, work);
    } catch (const Error& error) {
        verdicts_.push_back(error_verdict(name(input, as_a_whole(input)).verdict, error));
        if (ledger_ != nullptr) {
            ledger_->excuse(input);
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
    if (ledger_ == nullptr) {
        check.expectation.reachable = true;
    }
    planned_.push_back({input.path, std::move(check), false, input.from_folder});
}

Judged Checker::name(const fs::path& input, const SuiteCheck& check) const {
    Judged judged;
    judged.verdict.file = input.string();
    judged.verdict.where = check.where;
    judged.verdict.name = judged.key.check = check.name;
    judged.key.file = ledger_ == nullptr ? "" : ledger_->name_of(input);
    return judged;
}

void Checker::keep(Judged judged) {
    if (ledger_ != nullptr) {
        ledger_->note(judged.key, std::move(judged.result));
    }
    verdicts_.push_back(std::move(judged.verdict));
}

void Checker::run_scenario(const Input& input) {
    constexpr int most_drawn = 3;
    const Judged whole = name(input.path, as_a_whole(input.path));
    const auto named = [&](const Task& task) {
        const std::string title = fmt::format("{} {},{} to {},{}", fs::path(task.site->label).filename().string(),
                                              task.ends.start.x, task.ends.start.y, task.ends.goal.x, task.ends.goal.y);
        Judged judged = whole;
        judged.verdict.name = judged.key.check = title;
        judged.verdict.where.line = task.line;
        return judged;
    };
    const std::size_t items_before = items_;
    const Site* last_site = nullptr;
    const auto is_wanted = [&](const Task& task) {
        if (std::exchange(last_site, task.site) != task.site) {
            named_maps_.try_emplace(identity_of(task.site->loaded.name()), false);
        }
        if (ledger_ != nullptr) {
            ledger_->note(named(task).key, std::nullopt);
        }
        return shard_.takes_turn(items_++);
    };
    using Part = std::vector<std::pair<const Task*, Result>>;
    int drawn = 0;
    const auto judge = [&](const Part& part) {
        for (const auto& [task, result] : part) {
            const Query query{task->ends.start, {&task->ends.goal, 1}};
            Judged judged = named(*task);
            judge_.judge_route(judged, task->site->loaded, query, result, expectation_of(*task), false);
            if (judged.verdict.outcome == Verdict::Outcome::failed && drawn++ < most_drawn) {
                const LoadedMap& loaded = task->site->loaded;
                const Result routed =
                    result.route.empty() ? Router(loaded.problem({}), algorithm_named("auto")).solve(query) : result;
                Judged shown = named(*task);
                judge_.judge_route(shown, loaded, query, routed, expectation_of(*task), true);
                judged.verdict.detail = std::move(shown.verdict.detail);
            }
            keep(std::move(judged));
        }
    };
    QueryFeed feed(input.path, arguments_.text("map"), arguments_.layer);
    QueryRunner(resources_, ledger_ != nullptr)
        .run<Part>(
            feed, is_wanted,
            [](Part& part, const Task& task, const Result& result, std::int64_t /*nanos*/) {
                part.emplace_back(&task, result);
            },
            judge);
    if (items_ == items_before || !feed.reader().is_scenario()) {
        throw Error("this yields no checks: a scenario is 'version 1', then queries with their lengths");
    }
}

std::optional<Judged> Checker::run_one(const Planned& planned, const Resources& resources) const {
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
        if (!expectation.concerns_route() && !expectation.connected && ledger_ == nullptr) {
            throw Error("this check expects nothing; give it cost, min_cost, max_cost, reachable or connected");
        }
        std::vector<Layer> layers = check.layers;
        layers.push_back(arguments_.layer);
        const LoadedMap loaded(check.map, layers);
        has_ends = loaded.has_start() && loaded.has_goal();
        if (expectation.connected) {
            judge_.judge_regions(judged.verdict, loaded, *expectation.connected);
        }
        if (expectation.concerns_route() || !expectation.connected) {
            const Trip trip = loaded.trip();
            Router router(loaded.problem(resources), loaded.algorithm("auto"));
            judge_.judge_route(judged, loaded, trip.query(), loaded.solve(router, trip.query()), expectation, true);
        }
    } catch (const Error& error) {
        // Whoever names the map knows how to read it and where its ends are, and reports what is wrong with it.
        if (is_named && !has_ends) {
            return std::nullopt;
        }
        judged.verdict = error_verdict(judged.verdict, error);
    }
    return judged;
}

void Checker::run_planned() {
    std::vector<const Planned*> mine;
    for (const Planned& planned : planned_) {
        if (shard_.takes_turn(items_++)) {
            mine.push_back(&planned);
        } else if (ledger_ != nullptr) {
            ledger_->note(name(planned.input, planned.check).key, std::nullopt);
        }
    }
    const Resources each{mine.size() > 1 ? 1 : resources_.jobs, resources_.memory_budget};
    Progress progress;
    std::size_t done = 0;
    parallel_in_order(
        mine.size(), resources_.jobs, [&](std::size_t index, int /*worker*/) { return run_one(*mine[index], each); },
        [&](std::optional<Judged> judged) {
            if (judged) {
                keep(std::move(*judged));
            } else if (ledger_ != nullptr) {
                ledger_->excuse(mine[done]->input);
            }
            ++done;
            progress.show(static_cast<double>(done) / static_cast<double>(mine.size()), "checking");
        });
}

} // namespace gridpath
