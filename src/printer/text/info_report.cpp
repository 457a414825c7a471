#include "printer/text/info_report.hpp"

#include "printer/data/json_object.hpp"
#include "printer/data/table.hpp"
#include "printer/text/answer.hpp"

#include <fmt/format.h>

namespace gridpath {
namespace {

/// The ids of the `most` largest regions, largest first.
std::vector<Regions::Id> largest_regions(const Regions& regions, std::size_t most) {
    std::vector<Regions::Id> ids(regions.all().size());
    std::iota(ids.begin(), ids.end(), 0);
    most = std::min(most, ids.size());
    std::ranges::partial_sort(ids, ids.begin() + static_cast<std::ptrdiff_t>(most), {},
                              [&](Regions::Id id) { return std::pair(~regions.all()[id].cells, id); });
    ids.resize(most);
    return ids;
}

} // namespace

std::string info_text(const MapInfo& info, const Screen& screen) {
    const MapContext& context = info.context;
    const Grid& grid = context.map.grid;
    std::string out = describe(context, screen);
    out += screen.fact("format", fmt::format("--input-format {}", context.map.reading.input_format));
    out += screen.fact("cells",
                       fmt::format("{} open, {}{}", grouped(grid.open_count()),
                                   counted(grid.area() - grid.open_count(), "wall"),
                                   context.footprint.fits_one_cell()
                                       ? ""
                                       : fmt::format("; the unit fits on {}", grouped(context.walkable.open_count()))));
    if (const std::optional<World>& world = context.map.world) {
        out += screen.fact("world", fmt::format("x from {} to {} m, y from {} to {} m", decimal(world->left),
                                                decimal(world->x_at(grid.width())), decimal(world->bottom),
                                                decimal(world->y_at(0))));
    } else if (context.map.origin != Point{}) {
        out += screen.fact("origin", "the top-left cell is " + context.frame.text({}));
    }
    out += info.starts.empty() ? "" : screen.fact("start", list_places(info.starts, context.frame, 12));
    out += info.goals.empty() ? "" : screen.fact("goal", list_places(info.goals, context.frame, 12));
    out += info.via.empty() ? "" : screen.fact("via", list_places(info.via, context.frame, 12));
    out += context.map.visits.empty() ? "" : screen.fact("visit", list_places(context.map.visits, context.frame, 12));
    for (const NamedPoint& object : context.map.objects) {
        out += screen.fact("object", printable(object.name) + " " + context.frame.text(object.point));
    }
    const std::vector<Regions::Id> shown = largest_regions(info.regions, screen.full ? info.regions.all().size() : 10);
    out += screen.fact("regions",
                       grouped(info.regions.all().size()) +
                           (shown.size() < info.regions.all().size() ? ", the largest below; --full lists all" : ""));

    Table symbols{{"symbol", "meaning", "cells"}};
    for (const Reading::Symbol& symbol : context.map.reading.symbols) {
        symbols.rows.push_back(
            {symbol.text == " " ? "blank" : symbol.text, symbol.meaning, static_cast<double>(symbol.cells)});
    }
    Table regions{{"region", "cells", "first cell"}};
    for (const Regions::Id id : shown) {
        const Regions::Region& region = info.regions.all()[id];
        regions.rows.push_back({id + 1.0, static_cast<double>(region.cells), context.frame.text(region.first_cell)});
    }
    return out + '\n' + print_table(symbols, Format::text, screen) + '\n' + print_table(regions, Format::text, screen);
}

std::string info_json(const MapInfo& info) {
    const MapContext& context = info.context;
    const MapData& map = context.map;
    std::string out;
    JsonObject object(out);
    object.text("map", context.name).text("format", map.reading.format).text("legend", map.reading.legend);
    object.word("input_format", map.reading.input_format).text("rules", describe_rules(context));
    object.count("width", map.grid.width()).count("height", map.grid.height());
    object.count("open", map.grid.open_count()).count("walls", map.grid.area() - map.grid.open_count());
    if (map.world) {
        object.number("resolution", map.world->resolution);
    }
    object.points("starts", info.starts, context.frame).points("goals", info.goals, context.frame);
    object.points("via", info.via, context.frame).points("visits", map.visits, context.frame);
    object.count("links", map.grid.passages().links().size()).count("doors", map.grid.passages().doors().size());
    object.objects("objects", map.objects, [&](JsonObject& item, const NamedPoint& named) {
        item.text("name", named.name).point("cell", named.point, context.frame);
    });
    object.objects("symbols", map.reading.symbols, [](JsonObject& item, const Reading::Symbol& symbol) {
        item.text("symbol", symbol.text).text("meaning", symbol.meaning).count("cells", symbol.cells);
    });
    object.count("regions", info.regions.all().size());
    object.objects("largest_regions", largest_regions(info.regions, 100), [&](JsonObject& item, Regions::Id id) {
        item.count("region", id + 1)
            .count("cells", info.regions.all()[id].cells)
            .point("first_cell", info.regions.all()[id].first_cell, context.frame);
    });
    append_json_list(object.member("notes"), [&](auto next) {
        for (const std::string& note : map.reading.notes) {
            next();
            out += json_string(note);
        }
    });
    object.close("\n");
    return out;
}

} // namespace gridpath
