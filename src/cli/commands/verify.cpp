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

Exit run_verify(const Arguments& arguments, Notes& notes) {
    const Format format = arguments.format({Format::text, Format::json});
    const std::optional<Allowance> allowance = arguments.parsed("max-excess", parse_allowance);
    const LoadedMap loaded(arguments.operands[0], {&arguments.layer, 1});
    Options options = options_for(loaded, Resources::of(arguments));
    const Algorithm& algorithm = algorithm_of(options.algorithm);
    notes.add(loaded, {.start = true, .goal = true, .route = true, .algorithm = &algorithm});
    const Source route_file(arguments.operands[1]);
    std::vector<std::string> skipped;
    const bool any_angle = arguments.has("any-angle") || algorithm.is_any_angle;
    const std::vector<Point> points =
        read_route(route_file, any_angle ? loaded.frame().halved() : loaded.frame(), skipped);
    const std::vector<Point> waypoints = any_angle ? Polyline::through_halves(points).waypoints() : points;
    notes.add(route_file.name(), skipped);

    // Where neither the map nor the options give an end, the route's own will do.
    const std::vector<Point> starts = loaded.starts();
    const bool starts_well = starts.empty() || std::ranges::find(starts, waypoints.front()) != starts.end();
    Query query = loaded.open_query();
    query.start = starts_well ? waypoints.front() : starts.front();
    query.goals = loaded.has_end() ? loaded.goals() : std::vector{waypoints.back()};

    if (any_angle) {
        if (!algorithm.is_any_angle && algorithm.id != AlgorithmId::automatic) {
            notes.add(loaded.name(), fmt::format("with --any-angle the shortest route is anyangle's, so {} is not used",
                                                 algorithm.name));
        }
        options.algorithm = AlgorithmId::anyangle;
        if (const std::optional<Feature> feature = Pathfinder::unsupported(loaded.map(), options)) {
            throw InputError("--any-angle cannot be combined with {}", spell(*feature));
        }
    }
    Pathfinder finder = pathfinder_for(loaded, options);
    if (finder.caveat()) {
        throw InputError("verify needs the cheapest route, but {}; use -a auto", describe(*finder.caveat()));
    }
    const Route cheapest = finder.solve(query);
    if (cheapest.exists() && !cheapest.optimal) {
        notes.add(loaded.name(),
                  fmt::format("the cheapest may be cheaper than shown: {}", describe(Caveat::many_visits)));
    }
    if (cheapest.status == Status::partial) {
        query.goals = {Polyline(cheapest).waypoints().back()};
    }
    const Audit audit = any_angle ? finder.audit_line(query, positions_of(points)) : finder.audit(query, points);
    const RouteVerdict verdict = judge(audit, cheapest, allowance);
    const AuditReport report{context_of(loaded), query, audit, cheapest, verdict.excess, verdict.is_too_dear};
    print(format == Format::json ? audit_json(report) : audit_text(report, screen_for(arguments, format)));
    return exit_for(verdict.passes);
}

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
            {"maps/maze5.txt route.json", "level.tmx route.csv --corners cut --max-excess 5%"},
            run_verify};
}

} // namespace gridpath
