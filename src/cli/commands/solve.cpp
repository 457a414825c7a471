#include "cli/inputs/answering.hpp"
#include "cli/inputs/notes.hpp"
#include "cli/terminal/animation.hpp"
#include "cli/terminal/console.hpp"
#include "cli/terminal/output_file.hpp"

namespace gridpath {
namespace {

Exit run_solve(const Arguments& arguments, Notes& notes) {
    const Format format = arguments.format({Format::text, Format::json});
    const Screen screen = screen_for(arguments, format);
    const std::optional<ImageFile> image = ImageFile::of(arguments);
    const LoadedMap loaded(arguments.operands[0], {&arguments.layer, 1});
    const Algorithm& algorithm = loaded.algorithm("astar");
    notes.add(loaded, {.start = true, .goal = true, .route = true, .algorithm = &algorithm});
    const Trip trip = loaded.trip();

    const bool animated = output_is_terminal() && format == Format::text && arguments.has("animate");
    Query query = trip.query();
    std::optional<SearchLog> log;
    if (arguments.has("explored") || arguments.has("trace") || animated || image) {
        query.log = &log.emplace(loaded.walkable(), arguments.has("trace") || animated);
    }

    const Problem problem = loaded.problem(resources_for(arguments));
    auto router = std::make_unique<Router>(problem, algorithm);
    const Stopwatch watch;
    const Result result = loaded.solve(*router, query);
    const std::int64_t nanos = watch.nanos();
    const std::string_view running = router->running();
    router.reset(); // its memory is free for the diagnosis and the output

    Answer answer = explained(loaded, query, result, running);
    answer.heuristic = algorithm.takes_heuristic ? name_of(problem.heuristic_kind(), heuristic_names) : "";
    answer.weight = algorithm.takes_weight ? problem.guidance.weight : 1;
    answer.why_not_optimal = algorithm.why_not_optimal(problem);
    answer.nanos = arguments.has("timing") ? std::optional(nanos) : std::nullopt;
    answer.shows_explored = arguments.has("explored") || animated;
    answer.shows_trace = arguments.has("trace");

    if (running == "hub") {
        arguments.disregard("explored");
        arguments.disregard("trace");
    }
    if (image) {
        Scene scene = answer.scene();
        scene.log = query.log;
        PictureBuilder picture(loaded.walkable(), 1);
        picture.add(scene, fmt::format("{}: {}, {}", fs::path(loaded.name()).filename().string(), running,
                                       result.has_route() ? "cost " + short_decimal(result.cost) : "no route"));
        image->write(picture.finish());
    }
    if (animated) {
        animate(answer, screen);
    }
    print(format == Format::json ? answer_json(answer) : answer_text(answer, screen));
    return exit_for(result.status == Status::found);
}

} // namespace

Command solve_command() {
    using enum SettingGroup;
    return {"solve",
            "MAP",
            "one route, drawn on the map, with statistics",
            {movement, start, goal, route, algorithm, reading},
            {{"format", 0, "text|json", "how to print the answer"},
             {"explored", 0, "", "shade the open and closed cells", false, "an algorithm that expands cells"},
             {"trace", 0, "", "list each expansion with its g, h and f", false, "an algorithm that expands cells"},
             {"animate", 0, "", "replay the search in the terminal", false, "text output on a terminal"},
             {"timing", 0, "", "show how long the search took"},
             image_option,
             full_option,
             color_option,
             jobs_option,
             memory_option},
            {"maps/maze10.txt", "maps/dungeon.txt --moves 4 --explored -a dijkstra",
             "maps/terrain.txt -s 0,0 -g 20,10 --format json",
             "depot.yaml --coords world -s 2,2 -g 28,13 --radius 0.2 --image route.png"},
            run_solve};
}

} // namespace gridpath
