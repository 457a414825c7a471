#include "cli/inputs/notes.hpp"
#include "cli/terminal/console.hpp"
#include "printer/text/info_report.hpp"

namespace gridpath {
namespace {

Exit run_info(const Arguments& arguments, Notes& notes) {
    const Format format = arguments.format({Format::text, Format::json});
    const LoadedMap loaded(arguments.operands[0], {&arguments.layer, 1});
    const Regions regions(loaded.topology());
    const std::vector<Point> starts = loaded.starts();
    const std::vector<Point> goals = loaded.goals();
    const std::vector<Point> via = loaded.via();
    notes.add(
        loaded,
        {.start = true, .goal = true, .route = !loaded.settings().nearest && loaded.settings().heading == nowhere});
    const MapInfo info{context_of(loaded), regions, starts, goals, via};
    print(format == Format::json ? info_json(info) : info_text(info, screen_for(arguments, format)));
    return Exit::success;
}

} // namespace

Command info_command() {
    using enum SettingGroup;
    return {"info",
            "MAP",
            "size, how each symbol was read, connected regions",
            {movement, start, goal, route, reading},
            {{"format", 0, "text|json", "how to print it"}, full_option, color_option},
            {"maps/sealed.txt", "depot.yaml --coords world --radius 0.2"},
            run_info};
}

} // namespace gridpath
