#include "base/strings.hpp"
#include "cli/inputs/notes.hpp"
#include "cli/terminal/console.hpp"
#include "parser/table/route_reader.hpp"
#include "printer/text/audit_report.hpp"

namespace gridpath {
namespace {

struct Allowance {
    double amount;
    bool is_percent;
};

Allowance parse_allowance(std::string_view text) {
    return {number_in(trim_end(text, "%"), 0, 1e18), text.ends_with('%')};
}

Exit run_verify(const Arguments& arguments, Notes& notes) {
    const Format format = arguments.format({Format::text, Format::json});
    const std::optional<Allowance> allowance = arguments.parsed("max-excess", parse_allowance);
    const LoadedMap loaded(arguments.operands[0], {&arguments.layer, 1});
    const Algorithm& algorithm = loaded.algorithm("auto");
    notes.add(loaded, {.start = true, .goal = true, .route = true, .algorithm = &algorithm});
    const Source route_file(arguments.operands[1]);
    std::vector<std::string> skipped;
    const std::vector<Point> waypoints = read_route(route_file, loaded.frame(), skipped);
    notes.add(route_file.name(), skipped);

    // Where neither the map nor the options give an end, the route's own will do.
    const std::vector<Point> starts = loaded.starts();
    const bool starts_well = starts.empty() || std::ranges::find(starts, waypoints.front()) != starts.end();
    const Trip trip{starts_well ? waypoints.front() : starts.front(),
                    loaded.has_goal() ? loaded.goals() : std::vector{waypoints.back()}, loaded.via()};

    const Problem problem = loaded.problem(resources_for(arguments));
    const bool any_angle = arguments.has("any-angle") || algorithm.name == "theta";
    if (const std::string_view obstacle = algorithm_named("theta").obstacle(problem); any_angle && !obstacle.empty()) {
        throw Error("--any-angle cannot be combined with {}", obstacle);
    }
    if (const std::string_view why_not_optimal = algorithm.why_not_optimal(problem);
        !why_not_optimal.empty() && algorithm.name != "theta") {
        throw Error("verify needs the cheapest route, but {}; use -a auto", why_not_optimal);
    }
    Router router(problem, algorithm);
    Query query = trip.query();
    const Result cheapest = loaded.solve(router, query);
    if (cheapest.status == Status::partial) {
        query.goals = {&cheapest.route.waypoints().back(), 1};
    }
    const Audit walk = audit(problem, query, waypoints, any_angle);

    AuditReport report{loaded.context(), query, walk, cheapest, std::nullopt};
    if (allowance) {
        report.most_excess = allowance->is_percent ? cheapest.cost * allowance->amount / 100 : allowance->amount;
    }
    print(format == Format::json ? audit_json(report) : audit_text(report, screen_for(arguments, format)));
    return exit_for(report.passes());
}

} // namespace

Command verify_command() {
    using enum SettingGroup;
    return {"verify",
            "MAP PATH",
            "is this route from another engine legal, and the cheapest?",
            {movement, start, goal, route, algorithm, reading},
            {{"max-excess", 0, "COST[%]", "fail if it costs this much more than the cheapest"},
             {"any-angle", 0, "", "allow legs at any angle, which cost their length"},
             {"format", 0, "text|json", "how to print the verdict"},
             full_option,
             color_option,
             jobs_option,
             memory_option},
            {"maps/maze5.txt route.json", "level.tmx route.csv --corners cut --max-excess 5%"},
            run_verify};
}

} // namespace gridpath
