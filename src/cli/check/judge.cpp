#include "cli/check/judge.hpp"

#include "cli/answering.hpp"
#include "grid/decimal.hpp"
#include "parser/words.hpp"
#include "printer/escape.hpp"
#include "printer/overlay.hpp"
#include "solver/audit.hpp"

namespace gridpath {
namespace {

/// Costs are written with eight decimals, or fifteen digits.
double rounding(double cost) { return std::min(1e-8, 1e-6 * cost) + 1e-14 * cost; }

/// What was expected, if the result is not that.
std::optional<std::string> unmet(const Expectation& expected, const Result& result) {
    const bool found = result.status == Status::found;
    const double slack = rounding(result.cost);
    // An end in a wall or off the map has no route whatever the level is like, so the check would pass by accident.
    if (expected.reachable == false && result.status != Status::no_path && result.status != Status::partial) {
        return found ? "no route" : "no route between usable ends";
    }
    if (expected.cost && (!found || std::abs(result.cost - *expected.cost) > std::max(expected.tolerance, slack))) {
        return "cost " + decimal(*expected.cost);
    }
    if (expected.min_cost && (!found || result.cost < *expected.min_cost - slack)) {
        return "a cost of at least " + decimal(*expected.min_cost);
    }
    if (expected.max_cost && (!found || result.cost > *expected.max_cost + slack)) {
        return "a cost of at most " + decimal(*expected.max_cost);
    }
    return expected.reachable == true && !found ? std::optional("a route") : std::nullopt;
}

Route shifted(const Route& route, Point offset) {
    Route moved;
    for (const Point point : route.corners()) {
        moved.extend_to(point + offset);
    }
    return moved;
}

std::string spelt(const Recorded& recorded) {
    return recorded.status == "found" ? "cost " + short_decimal(recorded.cost.value_or(0)) : recorded.status;
}

/// How `now` differs from the baseline, if it does in a way that counts.
std::optional<std::string> change(const Recorded* before, const Recorded& now, const std::string& actual, bool strict) {
    if (before == nullptr) {
        return fmt::format("new: the baseline does not have it ({}); record it with --update", actual);
    }
    const double cost = now.cost.value_or(0);
    if (before->status != now.status || std::abs(before->cost.value_or(0) - cost) > rounding(cost)) {
        return fmt::format("expected {} as in the baseline, got {}", spelt(*before), actual);
    }
    return strict && before->route != now.route
               ? std::optional(fmt::format("the route differs from the baseline's, at the same {} (--strict)", actual))
               : std::nullopt;
}

void fail(Verdict& verdict, const std::string& message) {
    verdict.message = verdict.outcome == Verdict::Outcome::passed ? message : verdict.message + '\n' + message;
    verdict.outcome = Verdict::Outcome::failed;
}

std::string show_where(const Answer& answer, const Route& old_route, const Screen& screen) {
    const Subject& subject = answer.subject;
    std::vector<std::string> sentences = answer.explanations();
    Scene scene = answer.scene();
    if (!old_route.empty()) {
        const std::vector<Point> in_the_way = blockers(subject.room, subject.rules, old_route);
        scene.old_route = old_route;
        scene.marks.clear();
        scene.mark(in_the_way, Ink::blocker);
        scene.mark_ends(answer.query);
        if (!in_the_way.empty()) {
            sentences.insert(sentences.begin(), "the old route is now blocked at " +
                                                    join(list_places(in_the_way, subject.frame, 12), " "));
        }
    }
    std::string detail = Overlay(scene, screen).text(subject.frame);
    for (const std::string& sentence : sentences) {
        detail += printable(sentence) + '\n';
    }
    return detail;
}

} // namespace

void Judge::judge_route(Judged& judged, const LoadedMap& loaded, const Query& query, const Result& result,
                        const Expectation& expectation, bool draw) const {
    Verdict& verdict = judged.verdict;
    const std::string actual = Answer{loaded.subject(), query, result, ""}.headline();
    verdict.message = verdict.outcome == Verdict::Outcome::passed ? actual : verdict.message;
    if (const std::optional<std::string> expected = unmet(expectation, result)) {
        fail(verdict, fmt::format("expected {}, got {}", *expected, actual));
    }
    const Recorded* before = nullptr;
    if (ledger_ != nullptr) {
        before = ledger_->find(judged.key);
        judged.result = {std::string(name_of(result.status, status_names)),
                         result.has_route() ? std::optional(result.cost) : std::nullopt,
                         shifted(result.route, loaded.map().origin)};
        if (const std::optional<std::string> difference = change(before, *judged.result, actual, ledger_->is_strict());
            difference && !ledger_->is_updating()) {
            fail(verdict, *difference);
        } else if (difference && before != nullptr) {
            verdict.message += ", changed from " + spelt(*before);
        }
    }
    if (draw && verdict.outcome == Verdict::Outcome::failed && result.status != Status::out_of_bounds) {
        const Route old_route = before == nullptr ? Route() : shifted(before->route, Point{} - loaded.map().origin);
        verdict.detail += show_where(explained(loaded, query, result, ""), old_route, screen_);
    }
}

void Judge::judge_regions(Verdict& verdict, const LoadedMap& loaded, bool connected) const {
    const Regions regions(loaded.room(), loaded.settings().rules);
    const std::size_t count = regions.all().size();
    verdict.message = counted(count, "region");
    if ((count == 1) == connected) {
        return;
    }
    fail(verdict, fmt::format("expected {}, got {}", connected ? "every open cell to be connected" : "a cut-off cell",
                              verdict.message));
    if (count > 1) {
        std::vector<Point> firsts;
        Scene scene{loaded.map().grid, loaded.room()};
        const Regions::Id largest = regions.largest();
        regions.for_each_run([&](int y, const Regions::Run& run) {
            for (int x = run.first; x < run.end && run.region != largest; ++x) {
                scene.marks.push_back({{x, y}, Ink::cut_off});
            }
            if (run.region != largest && regions.all()[run.region].first_cell == Point{run.first, y}) {
                firsts.push_back({run.first, y});
            }
        });
        verdict.detail = Overlay(scene, screen_).text(loaded.frame()) +
                         "cut off from the largest region: " + join(list_places(firsts, loaded.frame(), 12), " ") +
                         '\n';
    }
}

} // namespace gridpath
