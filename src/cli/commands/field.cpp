#include "base/thread_pool.hpp"
#include "cli/inputs/notes.hpp"
#include "cli/terminal/console.hpp"
#include "cli/terminal/output_file.hpp"
#include "printer/data/field_rows.hpp"
#include "printer/text/overlay.hpp"

namespace gridpath {
namespace {

void print_rows(const FieldRows& rows, const Grid& grid, int jobs) {
    const int rows_per_part = std::max(1, 32768 / grid.width());
    const auto write_part = [&](std::size_t part, int /*worker*/) {
        std::string text;
        const int first = static_cast<int>(part) * rows_per_part;
        for (int y = first; y < std::min(first + rows_per_part, grid.height()); ++y) {
            rows.append_row(text, y);
        }
        return text;
    };
    ThreadPool(jobs).in_order((grid.height() + rows_per_part - 1) / rows_per_part, write_part, print);
    print(rows.closing());
}

Exit run_field(const Arguments& arguments, Notes& notes) {
    const Format format = arguments.format({Format::text, Format::csv, Format::json});
    auto view = static_cast<FieldView>(arguments.index("show", field_view_names));
    const Screen screen = screen_for(arguments, format);
    const std::optional<ImageFile> image = ImageFile::of(arguments);
    const LoadedMap loaded(arguments.operands[0], {&arguments.layer, 1});
    notes.add(loaded, {.start = true});
    Options options = options_for(loaded, Resources::of(arguments));
    options.algorithm = AlgorithmId::dijkstra;
    if (options.rules.turn_cost > 0) {
        throw InputError(
            "field cannot honour --turn-cost: a cell's cost and its arrow would depend on the heading; use solve");
    }
    if (loaded.topology().has_doors() && (view == FieldView::arrows || arguments.has("inward"))) {
        throw InputError(
            "field cannot honour doors with --show arrows or --inward: a cell's way would depend on the keys in hand");
    }
    const std::vector<Point> starts = loaded.starts();
    if (starts.empty()) {
        throw InputError(Location{loaded.name()}, "there is no start; mark one in the map, or give --start X,Y");
    }
    for (const Point start : starts) {
        if (!loaded.topology().admits(start, 0)) {
            tell(fmt::format("{}: the start {} is blocked", loaded.name(), loaded.frame().text(start)));
            std::ranges::for_each(loaded.hints(starts), tell);
            return Exit::negative;
        }
    }

    const Stopwatch watch;
    const Field found =
        pathfinder_for(loaded, options).field(starts, {arguments.has("inward"), arguments.number("max-cost", 0, 1e18)});
    const CostField& field = found.data();
    const std::optional<std::int64_t> nanos =
        format != Format::csv && arguments.has("timing") ? std::optional(watch.nanos()) : std::nullopt;

    Scene scene{loaded.data().grid, loaded.walkable(), nullptr, &field};
    scene.hex = options.rules.hex;
    scene.mark(starts, Ink::start);
    if (image) {
        PictureBuilder picture(loaded.data(), 1);
        picture.add(scene, fs::path(loaded.name()).filename().string() + ": cost field", view == FieldView::arrows);
        image->write(picture.finish());
    }
    const FieldRows rows(context_of(loaded), field, format, view == FieldView::arrows);
    if (!arguments.has("show") && !screen.full && (output_is_terminal() || image) &&
        rows.width() > static_cast<std::size_t>(screen.columns)) {
        view = FieldView::heat;
    }
    if (format != Format::text && view == FieldView::heat && !image) {
        arguments.disregard("show");
    }
    if (format == Format::text && view != FieldView::numbers) {
        print(Overlay(scene, screen, view == FieldView::arrows).text(loaded.frame()));
    } else {
        print(rows.opening(starts, nanos));
        print_rows(rows, loaded.walkable(), options.threads);
    }
    if (format == Format::text) {
        const std::string time = nanos ? fmt::format(", in {:.3f} ms", static_cast<double>(*nanos) / 1e6) : "";
        print('\n' +
              screen.fact("reached", fmt::format("{}, the dearest at cost {}{}", counted(field.cells_reached(), "cell"),
                                                 short_decimal(field.highest_cost()), time)) +
              describe(context_of(loaded), screen));
    }
    return Exit::success;
}

} // namespace

Command field_command() {
    using enum SettingGroup;
    return {"field",
            "MAP",
            "the cost from the start to every cell",
            {movement, start, reading},
            {{"show", 0, "numbers|heat|arrows", "costs, a heat map, or each cell's step toward the start", false,
              "text output or --image"},
             {"max-cost", 0, "C", "stop at this cost: a unit's movement range"},
             {"inward", 0, "", "the cost of walking to the start, which differs where cells have weights"},
             {"format", 0, "text|csv|json", "how to print the field"},
             {"timing", 0, "", "show how long the search took", false, "text or JSON output"},
             image_option,
             full_option,
             color_option,
             jobs_option},
            {"maps/maze10.txt --max-cost 60", "maps/dungeon.txt --show arrows",
             "maps/terrain.txt -s 0,0 -s 20,10 --format csv --image field.png"},
            run_field};
}

} // namespace gridpath
