#include "check/judge.hpp"

#include "base/decimal.hpp"
#include "base/strings.hpp"
#include "check/route_verdict.hpp"
#include "cli/inputs/answering.hpp"
#include "grid/regions.hpp"
#include "printer/escape.hpp"
#include "printer/text/overlay.hpp"

namespace gridpath {
namespace {

/// Costs are written with eight decimals, or fifteen digits.
double rounding(double cost) { return std::min(1e-8, 1e-6 * cost) + 1e-14 * cost; }

/// What was expected, if the result is not that.
std::optional<std::string> unmet(const Expectation& expected, const Route& result, double metres) {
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
    if (expected.min_length_m && (!found || metres < *expected.min_length_m - rounding(metres))) {
        return fmt::format("a length of at least {} m", decimal(*expected.min_length_m));
    }
    if (expected.max_length_m && (!found || metres > *expected.max_length_m + rounding(metres))) {
        return fmt::format("a length of at most {} m", decimal(*expected.max_length_m));
    }
    return expected.reachable == true && !found ? std::optional("a route") : std::nullopt;
}

Polyline shifted(const Polyline& route, Point offset) {
    const bool is_in_halves = !route.halves().empty();
    std::vector<Point> moved = is_in_halves ? route.halves() : route.waypoints();
    std::ranges::transform(moved, moved.begin(), [&](Point point) { return point + offset * (is_in_halves ? 2 : 1); });
    // A baseline does not mark jumps, so both of their ends must stay even where they are in line.
    return is_in_halves ? Polyline::through_halves(moved) : Polyline::with_waypoints(std::move(moved));
}

std::string spelt(const Recorded& recorded) {
    return recorded.status == "found" ? "cost " + short_decimal(recorded.cost.value_or(0)) : recorded.status;
}

bool is_same_cost(double one, double other, const LoadedMap& loaded) {
    // Weights that are no short decimals are kept to a part in a million, and releases differ in how much finer.
    const double imprecision = loaded.walkable().weights().is_rounded() ? 2e-6 * one : 0;
    return std::abs(one - other) <= std::max(rounding(one), imprecision);
}

/// Is the `recorded` route as good an answer to `query` as today's, whichever of the equals the search found?
bool still_holds(const Polyline& recorded, const LoadedMap& loaded, Query query, const Route& result) {
    const Polyline today(result);
    if (recorded.in_halves() == today.in_halves() || recorded.empty() || today.empty()) {
        return recorded.in_halves() == today.in_halves();
    }
    const Point end = recorded.waypoints().back();
    if (result.status == Status::partial) {
        if (squared_gap(end, query.goals) != squared_gap(today.waypoints().back(), query.goals)) {
            return false;
        }
        query.goals = {end};
    }
    Pathfinder finder = pathfinder_for(loaded, options_for(loaded, {}));
    const Audit walk = finder.algorithm().is_any_angle ? finder.audit_line(query, positions_of(recorded.in_halves()))
                                                       : finder.audit(query, recorded.waypoints());
    return !walk.fault && is_same_cost(walk.route.cost, result.cost, loaded);
}

/// How `now` differs from the baseline in its status or its cost.
std::optional<std::string> change(const Recorded* before, const Recorded& now, const std::string& actual,
                                  const LoadedMap& loaded) {
    if (before == nullptr) {
        return fmt::format("new: the baseline does not have it ({}); record it with --update", actual);
    }
    if (before->status != now.status || !is_same_cost(now.cost.value_or(0), before->cost.value_or(0), loaded)) {
        return fmt::format("expected {} as in the baseline, got {}", spelt(*before), actual);
    }
    return std::nullopt;
}

void fail(Verdict& verdict, const std::string& message) {
    verdict.message = verdict.outcome == Verdict::Outcome::passed ? message : verdict.message + '\n' + message;
    verdict.outcome = Verdict::Outcome::failed;
}

/// The walls that stand in the way of a route that was once legal.
std::vector<Point> walls_on(const Polyline& route, const Topology& topology) {
    const Grid& grid = topology.grid();
    std::vector<Point> walls;
    std::optional<Point> last;
    route.for_each_cell([&](Point point) {
        if (last && grid.contains(*last)) {
            std::ranges::copy(topology.walls_against(*last, direction_of(point - *last)), std::back_inserter(walls));
        } else if (grid.contains(point) && !grid.is_open(point)) {
            walls.push_back(point);
        }
        last = point;
    });
    walls.erase(std::unique(walls.begin(), walls.end()), walls.end());
    return walls;
}

std::string show_where(const LoadedMap& loaded, const Answer& answer, Polyline old_route, const Screen& screen) {
    const MapContext& context = answer.context;
    std::vector<std::string> sentences = answer.explanations();
    Scene scene = answer.scene();
    if (!old_route.empty()) {
        std::vector<Point> in_the_way;
        if (!old_route.halves().empty()) {
            std::ranges::copy_if(scene.cells_under(old_route), std::back_inserter(in_the_way), [&](Point cell) {
                return context.walkable.contains(cell) && !context.walkable.is_open(cell);
            });
        } else if (loaded.topology().is_plain()) {
            in_the_way = walls_on(old_route, loaded.topology());
        } else {
            const Audit walk =
                pathfinder_for(loaded, options_for(loaded, {})).audit(answer.query, old_route.waypoints());
            old_route = Polyline(walk.route);
            if (walk.fault && walk.fault->kind > FaultKind::outside) {
                in_the_way = {walk.fault->to};
            }
        }
        scene.old_route = old_route;
        scene.marks.clear();
        scene.mark(in_the_way, Ink::blocker);
        scene.mark_ends(answer.query);
        if (!in_the_way.empty()) {
            sentences.insert(sentences.begin(), "the old route is now blocked at " +
                                                    join(list_places(in_the_way, context.frame, 12), " "));
        }
    }
    std::string detail = Overlay(scene, screen).text(context.frame);
    for (const std::string& sentence : sentences) {
        detail += printable(sentence) + '\n';
    }
    return detail;
}

} // namespace

void Judge::judge_route(Judged& judged, const LoadedMap& loaded, const Query& query, const Route& result,
                        const Expectation& expectation, bool draw) const {
    Verdict& verdict = judged.verdict;
    std::string actual = Answer{context_of(loaded), query, result}.headline();
    if (expectation.concerns_length() && !loaded.data().world) {
        throw InputError("min_length_m and max_length_m need a ROS map, whose YAML gives a resolution");
    }
    const double metres = loaded.data().metres_of(result).value_or(0);
    if (expectation.concerns_length() && result.status == Status::found) {
        actual += fmt::format(", {} m", short_decimal(metres));
    }
    verdict.message = verdict.outcome == Verdict::Outcome::passed ? actual : verdict.message;
    const std::string before_route = verdict.message;
    if (const std::optional<std::string> expected = unmet(expectation, result, metres)) {
        fail(verdict, fmt::format("expected {}, got {}", *expected, actual));
    }
    const Recorded* before = nullptr;
    if (baseline_ != nullptr) {
        before = baseline_->find(judged.key);
        judged.result = {std::string(name_of(result.status, status_names)),
                         result.exists() ? std::optional(result.cost) : std::nullopt,
                         shifted(Polyline(result), loaded.data().origin)};
        std::optional<std::string> difference = change(before, *judged.result, actual, loaded);
        if (!difference && (baseline_->is_strict() || baseline_->is_updating())) {
            if (still_holds(shifted(before->route, Point{} - loaded.data().origin), loaded, query, result)) {
                judged.result = *before; // so that an update changes only the lines that it must
            } else {
                difference = fmt::format(
                    "the recorded route is no longer legal and cheapest; another has {} (--strict)", actual);
            }
        }
        if (difference && !baseline_->is_updating()) {
            fail(verdict, *difference);
        } else if (difference && before != nullptr) {
            verdict.message += ", changed from " + spelt(*before);
        }
    }
    if (draw && verdict.outcome == Verdict::Outcome::failed && verdict.message != before_route &&
        result.status != Status::out_of_bounds) {
        const Polyline old_route =
            before == nullptr ? Polyline() : shifted(before->route, Point{} - loaded.data().origin);
        verdict.detail += show_where(loaded, explained(loaded, query, result), old_route, screen_);
    }
}

void Judge::judge_whole_map(Verdict& verdict, const LoadedMap& loaded, const Expectation& expectation) const {
    if (expectation.connected) {
        judge_regions(verdict, loaded, *expectation.connected);
    }
    if (expectation.traps) {
        judge_traps(verdict, loaded, *expectation.traps);
    }
}

void Judge::judge_traps(Verdict& verdict, const LoadedMap& loaded, bool expects_one) const {
    const Query query = loaded.query();
    if (query.goals.empty() || !query.visits.empty()) {
        throw InputError("traps needs a goal, and cannot honour visits");
    }
    Pathfinder finder = pathfinder_for(loaded, options_for(loaded, {}));
    const std::optional<Trap> trap = finder.find_trap(query.start, query.goals);
    if (trap.has_value() == expects_one) {
        verdict.message = verdict.outcome == Verdict::Outcome::passed ? (trap ? "a trap" : "no trap") : verdict.message;
        return;
    }
    if (!trap) {
        fail(verdict, "expected a trap, got none");
        return;
    }
    const Query to_goal{query.start, query.goals};
    if (trap->from == trap->to) {
        fail(verdict, "expected no trap, but there is no route from the start");
        verdict.detail += show_where(loaded, explained(loaded, to_goal, finder.solve(to_goal)), {}, screen_);
        return;
    }
    const std::string holding = loaded.topology().has_doors()
                                    ? (trap->keys.empty() ? " with no key" : " with only the keys " + join(trap->keys))
                                    : "";
    fail(verdict, fmt::format("expected no trap, but after the step from {} to {}{} there is no way to the goal",
                              loaded.frame().text(trap->from), loaded.frame().text(trap->to), holding));
    Scene scene{loaded.data().grid, loaded.walkable()};
    scene.hex = loaded.map().options().rules.hex;
    scene.route.extend_to(trap->from);
    scene.mark_ends(to_goal);
    scene.marks.push_back({trap->to, Ink::cut_off});
    verdict.detail += Overlay(scene, screen_).text(loaded.frame());
}

void Judge::judge_regions(Verdict& verdict, const LoadedMap& loaded, bool connected) const {
    if (loaded.topology().has_doors()) {
        throw InputError("connected cannot honour doors, since it depends on the keys in hand; use traps or reachable");
    }
    const Regions regions(loaded.topology());
    const std::size_t count = regions.all().size();
    verdict.message = counted(count, "region");
    if ((count == 1) == connected) {
        return;
    }
    fail(verdict, fmt::format("expected {}, got {}", connected ? "every open cell to be connected" : "a cut-off cell",
                              verdict.message));
    if (count > 1) {
        std::vector<Point> firsts;
        Scene scene{loaded.data().grid, loaded.walkable()};
        scene.hex = loaded.map().options().rules.hex;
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
