#include "base/strings.hpp"
#include "base/thread_pool.hpp"
#include "cli/inputs/answering.hpp"
#include "cli/terminal/console.hpp"
#include "cli/terminal/output_file.hpp"
#include "grid/generators.hpp"
#include "printer/text/map_text.hpp"

namespace gridpath {
namespace {

Point parse_size(std::string_view text) {
    const std::vector<std::string_view> sides = split(text, "xX,");
    if (sides.empty() || sides.size() > 2) {
        throw InputError("{} is not WIDTHxHEIGHT", in_quotes(text));
    }
    return {static_cast<int>(integer_in(sides.front(), 3, max_cells)),
            static_cast<int>(integer_in(sides.back(), 3, max_cells))};
}

Recipe recipe_for(const Arguments& arguments) {
    const Point size = arguments.parsed("size", parse_size).value_or(Point{39, 21});
    Recipe recipe{choice<MapKind>(arguments.operands[0], map_kind_names), size.x, size.y,
                  static_cast<std::uint64_t>(arguments.integer("seed", 0, INT64_MAX).value_or(1))};
    recipe.density = arguments.number("density", 0, 0.95);
    if (const std::optional<std::int64_t> scale = arguments.integer("scale", 1, 100'000)) {
        recipe.scale = static_cast<int>(*scale);
    }
    if (recipe.kind == MapKind::maze || recipe.kind == MapKind::rooms) {
        arguments.disregard("density");
    } else if (recipe.kind == MapKind::random) {
        arguments.disregard("scale");
    }
    return recipe;
}

/// The first and last cell of the largest region, in reading order.
std::optional<Ends> far_ends(const Grid& grid) {
    if (grid.open_count() == 0) {
        return std::nullopt;
    }
    const Regions regions({grid, {}});
    const Regions::Id largest = regions.largest();
    Ends ends{regions.all()[largest].first_cell, {}};
    regions.for_each_run([&](int y, const Regions::Run& run) {
        ends.goal = run.region == largest ? Point{run.end - 1, y} : ends.goal;
    });
    return ends;
}

/// A marker's cell weighs 1, so the lengths must be found with it that way.
Grid with_light_ends(const Grid& grid, std::optional<Ends> ends) {
    Weights weights = grid.weights();
    if (ends && grid.is_weighted()) {
        weights.fill(grid, [&](Point point) {
            return point == ends->start || point == ends->goal ? Weight{1} : grid.weights().of(grid.cell(point));
        });
    }
    return {grid, grid.open_flags(), std::move(weights)};
}

std::string scenario_for(const Grid& grid, const std::string& map_name, std::size_t count, std::uint64_t seed,
                         const Resources& resources) {
    const Rules rules{.costs = std::nullopt};
    std::vector<Query> queries = random_queries({grid, rules}, count, seed);
    Pathfinder finder(Map({grid}),
                      {.rules = rules, .threads = resources.jobs, .memory_budget = resources.memory_budget});
    finder.expect(count, queries);
    std::vector<double> lengths(count);
    std::string text(scenario_header);
    Progress progress;
    const auto ask = [&](std::size_t index, Query& query) {
        query = queries[index];
        query.path = PathDetail::none;
    };
    const auto take = [&](std::size_t first, std::span<Route> routes) {
        std::ranges::transform(routes, &lengths[first], &Route::cost);
    };
    const auto finish = [&](std::size_t first, std::size_t found) {
        for (std::size_t index = first; index < first + found; ++index) {
            append_scenario_line(text, map_name, grid, {queries[index].start, queries[index].goals.front()},
                                 lengths[index]);
        }
        progress.show(static_cast<double>(first + found) / static_cast<double>(count), "finding lengths");
    };
    finder.solve_batch({count, ask, take, finish});
    return text;
}

Exit run_generate(const Arguments& arguments, Notes& /*notes*/) {
    const Recipe recipe = recipe_for(arguments);
    const std::string output = arguments.text("output").value_or("-");
    const std::optional<std::int64_t> queries = arguments.integer("queries", 1, 100'000'000);
    const std::string scenario = arguments.text("scenario").value_or(output + ".scen");
    if ((queries || arguments.has("scenario")) && (output == "-" || is_same_file(output, scenario))) {
        throw InputError("a scenario names its map, so the map needs a file of its own; give --output FILE");
    }
    constexpr std::array<std::string_view, 2> formats{"ascii", "movingai"};
    const bool moving_ai = arguments.has("format") ? arguments.index("format", formats) == 1
                                                   : output.ends_with(".map") && recipe.kind != MapKind::weighted;
    if (moving_ai && recipe.kind == MapKind::weighted) {
        throw InputError("the Moving AI format has no weights; use --format ascii");
    }

    const Grid grid = generate(recipe);
    const std::optional<Ends> ends = moving_ai ? std::nullopt : far_ends(grid);
    write_output(output, moving_ai ? moving_ai_map(grid) : ascii_map(grid, ends));
    if (queries || arguments.has("scenario")) {
        const std::string map_name = fs::absolute(output)
                                         .lexically_normal()
                                         .lexically_relative(fs::absolute(scenario).lexically_normal().parent_path())
                                         .generic_string();
        write_output(scenario, scenario_for(with_light_ends(grid, ends), map_name, queries.value_or(100), recipe.seed,
                                            Resources::of(arguments)));
    }
    return Exit::success;
}

} // namespace

Command generate_command() {
    return {"generate",
            "KIND",
            "a seeded maze, rooms, caves, random or weighted map, and queries for it",
            {},
            {{"size", 0, "WxH", "in cells (default 39x21); one number for a square"},
             seed_option,
             {"scale", 0, "N", "the width of a maze's corridors, or the size of rooms, caves and hills", false,
              "another kind than random"},
             {"density", 0, "SHARE", "the share of walls in caves (0.35), random (0.2) and weighted (0)", false,
              "caves, random or weighted"},
             {"output", 'o', "FILE", "where to write the map (default: standard output)"},
             {"format", 0, "ascii|movingai", "default: movingai if the file ends in .map"},
             {"queries", 0, "N", "also write a scenario of N random queries with their lengths"},
             {"scenario", 0, "FILE", "where to write it (default: the map's name plus .scen)"},
             jobs_option,
             memory_option},
            {"maze --size 39x21 --seed 7", "caves --size 512 -o caves.map --queries 1000"},
            run_generate};
}

} // namespace gridpath
