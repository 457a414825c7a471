#include "printer/text/answer.hpp"

#include "printer/data/json_object.hpp"
#include "printer/text/level_words.hpp"

namespace gridpath {
namespace {

void add_diagnosis(std::string& out, const Diagnosis& diagnosis, const MapContext& context) {
    JsonObject object(out);
    object.objects(
        "regions", std::array{diagnosis.from, diagnosis.to}, [&](JsonObject& side, const Diagnosis::Side& end) {
            side.point("point", end.point, context.frame).count("region", end.region).count("cells", end.cells);
        });
    object.flag("squeeze_would_pass", diagnosis.squeeze_would_pass);
    if (const std::optional<Footprint>& unit = diagnosis.smaller_unit; unit && unit->radius > 0) {
        object.number("largest_radius",
                      unit->radius * (context.frame.coords() == Coords::world ? context.map.world->resolution : 1));
    } else if (unit) {
        object.count("largest_agent_size", unit->size);
    }
    if (diagnosis.lacks_an_order || !diagnosis.obstacles.empty()) {
        object.flag("lacks_an_order", diagnosis.lacks_an_order);
        object.objects("obstacles", diagnosis.obstacles, [&](JsonObject& item, const Obstacle& obstacle) {
            item.word("kind", name_of(obstacle.kind, fault_kind_names)).point("from", obstacle.from, context.frame);
            item.point("to", obstacle.to, context.frame).text("message", describe(obstacle, context));
        });
    }
    object.points("walls_to_remove", diagnosis.walls_to_remove, context.frame).close();
}

void add_log(JsonObject& object, const Answer& answer) {
    const SearchLog& log = *answer.log;
    const Frame& frame = answer.context.frame;
    for (const auto state : {CellState::closed, CellState::open}) {
        if (answer.shows_explored) {
            object.each_point(state == CellState::open ? "open" : "closed", frame, [&](auto visit) {
                answer.context.walkable.for_each_point([&](Point point) {
                    if (log.state(point) == state) {
                        visit(point);
                    }
                });
            });
        }
    }
    if (answer.shows_trace) {
        std::vector<SearchEvent> expansions = log.events();
        std::erase_if(expansions, [](const SearchEvent& event) { return event.state != CellState::closed; });
        object.objects("trace", expansions, [&](JsonObject& step, const SearchEvent& event) {
            step.point("cell", event.point, frame)
                .number("g", event.g)
                .number("h", event.h)
                .number("f", event.g + event.h);
        });
    }
}

} // namespace

std::string answer_json(const Answer& answer) {
    const Route& result = answer.route;
    const Polyline& route = answer.line;
    const Frame& frame = answer.context.frame;
    std::string out;
    out.reserve(512 + 16 * route.steps());
    JsonObject object(out);
    object.word("status", name_of(result.status, status_names))
        .word("algorithm", answer.algorithm->name)
        .flag("optimal", result.optimal);
    object.number("cost", result.exists() ? std::optional(result.cost) : std::nullopt);
    object.count("steps", answer.is_any_angle() && !route.empty() ? route.waypoints().size() - 1 : route.steps())
        .count("turns", answer.turns());
    object.count("expanded", result.expanded).count("generated", result.generated);
    object.point("start", answer.query.start, frame);
    object.point("goal", result.status == Status::found ? route.waypoints().back() : answer.query.some_end(), frame);
    if (answer.context.map.world) {
        object.number("length_m", answer.context.map.metres_of(result));
    }
    if (answer.query.timed) {
        object.count("nanos", result.nanos);
    }
    if (answer.is_any_angle()) {
        object.waypoints("path", route, frame);
    } else {
        object.each_point("path", frame, [&](auto visit) { route.for_each_cell(visit); });
    }
    if (answer.diagnosis) {
        add_diagnosis(object.member("diagnosis"), *answer.diagnosis, answer.context);
    }
    if (answer.log != nullptr) {
        add_log(object, answer);
    }
    object.close("\n");
    return out;
}

} // namespace gridpath
