#include "printer/text/answer.hpp"

#include "printer/data/table.hpp"
#include "printer/escape.hpp"
#include "printer/text/level_words.hpp"
#include "printer/text/overlay.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace gridpath {
namespace {

std::string blocked(const MapContext& context, std::string_view role, Point point) {
    if (context.walkable.is_open(point)) {
        return fmt::format("the {} {} is a shut door", role, context.frame.text(point));
    }
    return fmt::format("the {} {} is {}", role, context.frame.text(point),
                       context.map.grid.is_open(point) ? "too near a wall for " + describe(context.footprint, context)
                                                       : "a wall");
}

std::string trace_text(const Answer& answer, const Screen& screen) {
    Table table{{"step", "cell", "g", "h", "f"}};
    const auto rounded = [](double value) { return std::round(value * 1e3) / 1e3; };
    for (const SearchEvent& event : answer.log->events()) {
        if (event.state == CellState::closed) {
            table.rows.push_back({static_cast<double>(table.rows.size() + 1), answer.context.frame.text(event.point),
                                  rounded(event.g), rounded(event.h), rounded(event.g + event.h)});
        }
    }
    return print_table(table, Format::text, screen) + '\n';
}

std::string route_facts(const Answer& answer, const Screen& screen) {
    const Polyline& route = answer.line;
    const std::string verdict =
        answer.caveat ? fmt::format("not guaranteed optimal: {}", describe(*answer.caveat)) : "optimal";
    std::string out = screen.fact("cost", screen.good(short_decimal(answer.route.cost)) + ", " + verdict);
    std::string shape = counted(answer.is_any_angle() ? route.waypoints().size() - 1 : route.steps(),
                                answer.is_any_angle() ? "leg" : "step") +
                        ", " + counted(answer.turns(), "turn");
    shape += route.jump_count() > 0 ? ", " + counted(route.jump_count(), "jump") : "";
    if (const std::optional<World>& world = answer.context.map.world) {
        shape += fmt::format(", {:.2f} m", route.length() * world->resolution);
    }
    return out + screen.fact("route", shape);
}

std::string path_fact(const Answer& answer, const Screen& screen) {
    constexpr std::size_t most = 40;
    const Polyline& route = answer.line;
    if (answer.is_any_angle() || (route.steps() >= most && !screen.full)) {
        return screen.fact("corners", list_places(route.in_halves(), answer.context.frame.halved(),
                                                  screen.full ? route.waypoints().size() : most));
    }
    std::vector<std::string> cells;
    route.for_each_cell([&](Point point) { cells.push_back(answer.context.frame.text(point)); });
    return screen.fact("path", cells);
}

std::string search_fact(const Answer& answer, const Screen& screen) {
    std::string text(answer.algorithm->name);
    text += answer.heuristic ? fmt::format(" with {}", name_of(*answer.heuristic, heuristic_names)) : "";
    text += answer.weight == 1 ? "" : " x " + short_decimal(answer.weight);
    text += fmt::format(", {} expanded, {} generated", grouped(answer.route.expanded), grouped(answer.route.generated));
    text += answer.query.timed ? fmt::format(", {:.3f} ms", static_cast<double>(answer.route.nanos) / 1e6) : "";
    return screen.fact("search", text);
}

} // namespace

std::string_view describe(Caveat caveat) {
    constexpr auto reasons = std::to_array<std::string_view>(
        {"this heuristic overestimates diagonal steps", "it may cost up to --weight times the least",
         "bfs counts steps, and here they differ in cost", "greedy ignores the cost so far",
         "dfs takes the first route that it meets", "theta straightens the route as it goes",
         "above 20 visits their order is good, but may not be the best"});
    return name_of(caveat, reasons);
}

std::vector<std::string> list_places(std::span<const Point> points, const Frame& frame, std::size_t most) {
    std::vector<std::string> parts;
    for (const Point point : points.first(std::min(points.size(), most))) {
        parts.push_back(frame.text(point));
    }
    if (points.size() > most) {
        parts.push_back(fmt::format("and {} more", grouped(points.size() - most)));
    }
    return parts;
}

Scene Answer::scene() const {
    Scene scene{context.map.grid, context.walkable, shows_explored ? log : nullptr, nullptr, line};
    scene.hex = context.rules.hex;
    if (diagnosis) {
        scene.mark(diagnosis->walls_to_remove, Ink::blocker);
        for (const Obstacle& obstacle : diagnosis->obstacles) {
            scene.focus.push_back(obstacle.to);
            if (obstacle.kind != FaultKind::door && obstacle.kind != FaultKind::one_way) {
                scene.marks.push_back({obstacle.to, Ink::blocker});
            }
        }
    }
    scene.mark_ends(query);
    return scene;
}

std::size_t Answer::turns() const {
    if (context.rules.hex == Hex::none) {
        return line.turns();
    }
    Route cells;
    line.expand_into(cells);
    std::ranges::transform(cells.path, cells.path.begin(),
                           [&](Point cell) { return in_halves(context.rules.hex, cell); });
    return Polyline(cells).turns();
}

std::string Answer::headline() const {
    switch (route.status) {
    case Status::found:
        return "cost " + short_decimal(route.cost);
    case Status::partial:
        if (line.empty()) {
            return "no route to the goal";
        }
        return "no route to the goal; the nearest cell is " + context.frame.text(line.waypoints().back());
    case Status::no_path:
        return "no route";
    case Status::start_blocked:
        return "no route: " + blocked(context, "start", query.start);
    case Status::goal_blocked:
        return "no route: " + blocked(context, "goal", query.goals.front());
    case Status::via_blocked: {
        const auto is_closed = [&](Point point) { return !context.walkable.is_open(point); };
        const auto via = std::ranges::find_if(query.via, is_closed);
        return "no route: " + (via != query.via.end()
                                   ? blocked(context, "via point", *via)
                                   : blocked(context, "visit", *std::ranges::find_if(query.visits, is_closed)));
    }
    default:
        return "no route: an end is outside the map";
    }
}

std::vector<std::string> Answer::explanations() const {
    std::vector<std::string> sentences = hints;
    if (!diagnosis) {
        return sentences;
    }
    if (diagnosis->lacks_an_order) {
        sentences.emplace_back(
            "each place is in reach, but steps that cannot be taken back keep them from lying on one route");
        return sentences;
    }
    if (!diagnosis->obstacles.empty()) {
        constexpr std::size_t most_told = 12;
        for (const Obstacle& obstacle :
             std::span(diagnosis->obstacles).first(std::min(diagnosis->obstacles.size(), most_told))) {
            sentences.push_back(describe(obstacle, context));
        }
        sentences.erase(std::unique(sentences.begin(), sentences.end()),
                        sentences.end()); // into a ledge, and out of it
        if (diagnosis->obstacles.size() > most_told) {
            sentences.push_back(fmt::format("and {} more", diagnosis->obstacles.size() - most_told));
        }
        return sentences;
    }
    const auto side = [&](const Diagnosis::Side& end) {
        return fmt::format("{} is in region {} ({})", context.frame.text(end.point), end.region,
                           counted(end.cells, "cell"));
    };
    sentences.push_back(side(diagnosis->from) + " and " + side(diagnosis->to));
    if (diagnosis->squeeze_would_pass) {
        sentences.push_back(
            fmt::format("{}--corners squeeze would pass", context.rules.moves == Moves::four ? "--moves 8 " : ""));
    }
    if (diagnosis->smaller_unit) {
        sentences.push_back(describe(*diagnosis->smaller_unit, context) + " would pass");
    }
    if (!diagnosis->walls_to_remove.empty()) {
        sentences.push_back(fmt::format("removing {} would join them{}: {}",
                                        counted(diagnosis->walls_to_remove.size(), "wall"),
                                        context.footprint.fits_one_cell() ? "" : " for a unit of one cell",
                                        fmt::join(list_places(diagnosis->walls_to_remove, context.frame, 12), " ")));
    }
    return sentences;
}

std::string answer_text(const Answer& answer, const Screen& screen) {
    std::string out = answer.shows_trace ? trace_text(answer, screen) : "";
    out += Overlay(answer.scene(), screen).text(answer.context.frame) + '\n';
    if (answer.route.status != Status::found) {
        out += screen.fact("result", screen.bad(answer.headline()));
    }
    for (const std::string& sentence : answer.explanations()) {
        out += screen.fact("why", printable(sentence));
    }
    out += answer.route.exists() ? route_facts(answer, screen) : "";
    out += search_fact(answer, screen) + describe(answer.context, screen);
    return answer.route.exists() ? out + path_fact(answer, screen) : out;
}

} // namespace gridpath
