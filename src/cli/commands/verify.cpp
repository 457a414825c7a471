#include "base/strings.hpp"
#include "check/route_verdict.hpp"
#include "cli/inputs/notes.hpp"
#include "cli/terminal/console.hpp"
#include "parser/table/route_reader.hpp"
#include "printer/text/audit_report.hpp"

namespace gridpath {
namespace {

Allowance parse_allowance(std::string_view text) {
    return {number_in(trim_end(text, "%"), 0, 1e18), text.ends_with('%')};
}

class Verifier {
public:
    Verifier(const Arguments& arguments, Notes& notes)
        : notes_(notes), format_(arguments.format({Format::text, Format::json})),
          allowance_(arguments.parsed("max-excess", parse_allowance)),
          loaded_(arguments.operands[0], {&arguments.layer, 1}), finder_(finder_for(arguments)),
          is_any_angle_(finder_.algorithm().is_any_angle),
          path_frame_(is_any_angle_ ? loaded_.frame().halved() : loaded_.frame()) {}

    Exit run(const Arguments& arguments) {
        const Source source(arguments.operands[1]);
        const bool has_many = has_route_lines(source);
        notes_.add(loaded_, {true, true, true, &algorithm_of(loaded_.map().options().algorithm)});
        return exit_for(has_many ? verify_many(source) : verify_one(source, screen_for(arguments, format_)));
    }

private:
    [[nodiscard]] Pathfinder finder_for(const Arguments& arguments) const {
        Options options = options_for(loaded_, Resources::of(arguments));
        if (const Algorithm& named = algorithm_of(options.algorithm);
            arguments.has("any-angle") || named.is_any_angle) {
            if (named.id != AlgorithmId::anyangle && named.id != AlgorithmId::automatic) {
                notes_.add(loaded_.name(),
                           fmt::format("at any angle the shortest route is anyangle's, not {}'s", named.name));
            }
            options.algorithm = AlgorithmId::anyangle;
            if (const std::optional<Feature> feature = Pathfinder::unsupported(loaded_.map(), options)) {
                throw InputError("--any-angle cannot be combined with {}", spell(*feature));
            }
        }
        Pathfinder finder = pathfinder_for(loaded_, options);
        if (finder.caveat()) {
            throw InputError("verify needs the cheapest route, but {}; use -a auto", describe(*finder.caveat()));
        }
        return finder;
    }

    /// On the command line, which binds each of many routes as the map's own ends do not.
    [[nodiscard]] bool is_given(std::string_view setting) const {
        return std::ranges::count(loaded_.layers().back(), find_setting(setting), &Assignment::setting) > 0;
    }

    [[nodiscard]] Point cell_of(Point point) const { return is_any_angle_ ? Point{point.x >> 1, point.y >> 1} : point; }

    Audit walk(Query& query, std::span<const Point> points, const Route& cheapest) {
        if (cheapest.exists() && !cheapest.optimal) {
            notes_.add(loaded_.name(),
                       fmt::format("the cheapest may be cheaper than shown: {}", describe(Caveat::many_visits)));
        }
        if (cheapest.status == Status::partial) {
            // Any cell that is as close to a goal will do.
            const Point ours = Polyline(cheapest).waypoints().back();
            const Point theirs = cell_of(points.back());
            query.goals = {squared_gap(theirs, query.goals) == squared_gap(ours, query.goals) ? theirs : ours};
        }
        return is_any_angle_ ? finder_.audit_line(query, positions_of(points)) : finder_.audit(query, points);
    }

    bool verify_one(const Source& source, const Screen& screen) {
        std::vector<std::string> skipped;
        const std::vector<Point> points = read_route(source, path_frame_, skipped);
        notes_.add(source.name(), skipped);
        // Where neither the map nor the options give an end, the route's own will do.
        const std::vector<Point> starts = loaded_.starts();
        const Point first = cell_of(points.front());
        Query query = loaded_.open_query();
        query.start = starts.empty() || std::ranges::find(starts, first) != starts.end() ? first : starts.front();
        query.goals = loaded_.has_end() ? loaded_.goals() : std::vector{cell_of(points.back())};

        const Route cheapest = finder_.solve(query);
        const Audit audit = walk(query, points, cheapest);
        const RouteVerdict verdict = judge(audit, cheapest, allowance_);
        const AuditReport report{context_of(loaded_), query, audit, cheapest, verdict.excess, verdict.is_too_dear};
        print(format_ == Format::json ? audit_json(report) : audit_text(report, screen));
        return verdict.passes;
    }

    [[nodiscard]] std::vector<Query> queries_of(const Source& source, std::span<const ListedRoute> routes) const {
        std::vector<Query> queries(routes.size(), loaded_.open_query());
        for (std::size_t index = 0; index < routes.size(); ++index) {
            const ListedRoute& route = routes[index];
            if (route.map != routes.front().map) {
                throw InputError(Location{source.name(), route.line},
                                 "this route is on {}, but the first is on {}; verify takes one map",
                                 in_quotes(route.map), in_quotes(routes.front().map));
            }
            queries[index].start = route.start ? *route.start : cell_of(route.points.front());
            queries[index].goals = {route.goal ? *route.goal : cell_of(route.points.back())};
            if (is_given("start")) {
                queries[index].start = loaded_.starts().front();
            }
            if (is_given("goal")) {
                queries[index].goals = loaded_.goals();
            }
            if (route.status == "partial") { // it claims to be what batch --nearest gives
                queries[index].nearest = true;
                queries[index].start = finder_.closest_open(queries[index].start).value_or(queries[index].start);
            }
        }
        return queries;
    }

    bool verify_many(const Source& source) {
        std::vector<std::string> skipped;
        const std::vector<ListedRoute> routes = read_route_lines(source, loaded_.frame(), path_frame_, skipped);
        notes_.add(source.name(), skipped);

        std::vector<Query> queries = queries_of(source, routes);
        const std::vector<Route> cheapest = finder_.solve_all(queries);
        std::size_t failed = 0;
        std::vector<std::string> miscounted;
        for (std::size_t index = 0; index < routes.size(); ++index) {
            const ListedRoute& route = routes[index];
            const bool claims_none = route.points.empty();
            const Audit audit = claims_none ? Audit{} : with_location({source.name(), route.line}, [&] {
                return walk(queries[index], route.points, cheapest[index]);
            });
            const RouteVerdict verdict = claims_none ? RouteVerdict{.passes = cheapest[index].status != Status::found}
                                                     : judge(audit, cheapest[index], allowance_);
            const AuditReport report{context_of(loaded_), queries[index],      audit,      cheapest[index],
                                     verdict.excess,      verdict.is_too_dear, route.line, claims_none};
            print(format_ == Format::json ? audit_json(report) : verdict.passes ? "" : audit_line_text(report));
            failed += verdict.passes ? 0 : 1;
            if (route.cost && audit.route.exists() &&
                std::abs(*route.cost - audit.route.cost) > 1e-5 * audit.route.cost) {
                miscounted.push_back(std::to_string(route.line));
            }
        }
        if (!miscounted.empty()) {
            notes_.add(source.name(), "the cost that is stated is not the route's under these rules, in line " +
                                          join_some(miscounted, 8));
        }
        if (format_ == Format::text) {
            print(fmt::format("{} passed, {} failed\n", routes.size() - failed, failed));
        }
        return failed == 0;
    }

    Notes& notes_;
    Format format_;
    std::optional<Allowance> allowance_;
    LoadedMap loaded_;
    Pathfinder finder_;
    bool is_any_angle_;
    /// In halves at any angle.
    Frame path_frame_;
};

} // namespace

Command verify_command() {
    using enum SettingGroup;
    return {"verify",
            "MAP PATH",
            "is this route from another engine legal, and the cheapest?",
            {movement, start, goal, route, algorithm, reading},
            {{"max-excess", 0, "COST[%]", "fail if it costs this much more than the cheapest"},
             {"any-angle", 0, "", "allow legs at any angle, and compare with the shortest such route"},
             {"format", 0, "text|json", "how to print the verdict"},
             full_option,
             color_option,
             jobs_option,
             memory_option},
            {"maps/maze5.txt route.json", "level.tmx route.csv --corners cut --max-excess 5%",
             "arena.map routes.jsonl --max-excess 0"},
            [](const Arguments& arguments, Notes& notes) { return Verifier(arguments, notes).run(arguments); }};
}

} // namespace gridpath
