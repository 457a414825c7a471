#include "cli/inputs/answering.hpp"
#include "cli/inputs/notes.hpp"
#include "cli/terminal/animation.hpp"
#include "cli/terminal/console.hpp"
#include "cli/terminal/output_file.hpp"

namespace gridpath {
namespace {

/// Fills in the route, and returns an Answer that points to it. The search's memory is free again by then.
Answer solve(const LoadedMap& loaded, const Options& options, const Query& query, Route& route) {
    std::optional<Pathfinder> finder = pathfinder_for(loaded, options);
    route = finder->solve(query);
    const Method method(*finder, options, query);
    finder.reset();
    return method.answer(loaded, query, route);
}

Exit run_solve(const Arguments& arguments, Notes& notes) {
    const Format format = arguments.format({Format::text, Format::json});
    const Screen screen = screen_for(arguments, format);
    const std::optional<ImageFile> image = ImageFile::of(arguments);
    const LoadedMap loaded(arguments.operands[0], {&arguments.layer, 1});
    const Options options = options_for(loaded, Resources::of(arguments), AlgorithmId::astar);
    notes.add(loaded, {.start = true, .goal = true, .route = true, .algorithm = &algorithm_of(options.algorithm)});

    const bool animated = output_is_terminal() && format == Format::text && arguments.has("animate");
    Query query = loaded.query();
    query.timed = arguments.has("timing");
    std::optional<SearchLog> log;
    const bool draws_explored = image && !arguments.has("no-explored");
    if (arguments.has("explored") || arguments.has("trace") || animated || draws_explored) {
        query.observer = &log.emplace(loaded.walkable(), arguments.has("trace") || animated);
    }

    Route route;
    Answer answer = solve(loaded, options, query, route);
    answer.log = log ? &*log : nullptr;
    answer.shows_explored = arguments.has("explored") || animated;
    answer.shows_trace = arguments.has("trace");

    if (!answer.algorithm->expands_nodes) {
        arguments.disregard("explored");
        arguments.disregard("trace");
    }
    if (image) {
        image->write(picture_of(answer, draws_explored));
    }
    if (animated) {
        animate(answer, screen);
    }
    print(format == Format::json ? answer_json(answer) : answer_text(answer, screen));
    return exit_for(route.status == Status::found);
}

} // namespace

Command solve_command() {
    using enum SettingGroup;
    return {"solve",
            "MAP",
            "one route, drawn on the map, with statistics",
            {movement, start, goal, route, algorithm, reading},
            {{"format", 0, "text|json", "how to print the answer"},
             {"explored", 0, "", "shade the expanded cells and the frontier", false, "an algorithm that expands cells"},
             {"trace", 0, "", "list each expansion with its g, h and f", false, "an algorithm that expands cells"},
             {"animate", 0, "", "replay the search in the terminal", false, "text output on a terminal"},
             {"timing", 0, "", "show how long the search took"},
             image_option,
             no_explored_option,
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
