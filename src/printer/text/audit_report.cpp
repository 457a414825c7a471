#include "printer/text/audit_report.hpp"

#include "printer/data/json_object.hpp"
#include "printer/escape.hpp"
#include "printer/text/level_words.hpp"
#include "printer/text/overlay.hpp"

#include <fmt/format.h>

namespace gridpath {
namespace {

std::string explain(const Fault& fault, const MapContext& context) {
    const std::string from = context.frame.text(fault.from);
    const std::string to = context.frame.text(fault.to);
    const std::string step =
        fault.step == 0 ? "its first cell " + to + "," : fmt::format("step {}, from {} to {},", fault.step, from, to);
    switch (fault.kind) {
    case FaultKind::wrong_start:
        return fmt::format("it begins at {}, but the start is {}", from, to);
    case FaultKind::wrong_goal:
        return fmt::format("it ends at {}, but the goal is {}", from, to);
    case FaultKind::missed_via:
        return fmt::format("it does not pass the via point {} in its turn", to);
    case FaultKind::missed_visit:
        return "it does not visit " + to;
    case FaultKind::not_adjacent:
        return step + " is between hexagons that do not touch";
    case FaultKind::outside:
        return fmt::format("{} goes outside the {} x {} map", step, context.walkable.width(),
                           context.walkable.height());
    case FaultKind::wall:
        return step + (context.map.grid.is_open(fault.to) ? " has no room for " + describe(context.footprint, context)
                                                          : " enters a wall");
    case FaultKind::corner:
        return fmt::format("{} cuts a corner, which --corners {} forbids", step,
                           name_of(context.rules.corners, corner_rule_names));
    case FaultKind::diagonal:
        return step + " is diagonal, which --moves 4 forbids";
    case FaultKind::odd_angle:
        return step + " is neither straight nor diagonal (--any-angle allows that)";
    default:
        return step + " is barred: " + printable(describe(Obstacle{fault.kind, fault.from, fault.to}, context));
    }
}

std::optional<double> percent(const AuditReport& report) {
    const std::optional<double> excess = report.excess;
    return excess && report.cheapest.cost > 0 ? std::optional(100 * *excess / report.cheapest.cost) : std::nullopt;
}

std::string_view status_of(const AuditReport& report) {
    if (report.claims_none) {
        return report.cheapest.status == Status::found ? "missed" : "no_route";
    }
    return report.audit.fault ? "illegal" : report.is_too_dear ? "too_dear" : "legal";
}

std::string cost_text(const Route& route, const MapContext& context) {
    const std::optional<double> metres = context.map.metres_of(route);
    return short_decimal(route.cost) + (metres ? fmt::format(", {:.2f} m", *metres) : "");
}

} // namespace

std::string audit_line_text(const AuditReport& report) {
    const MapContext& context = report.context;
    const std::string subject =
        fmt::format("line {}, {} to {}", report.line.value_or(1), context.frame.text(report.query.start),
                    context.frame.text(report.query.some_end()));
    if (report.claims_none) {
        return fmt::format("{}: it has no route, but there is one of cost {}\n", subject,
                           cost_text(report.cheapest, context));
    }
    if (report.audit.fault) {
        return fmt::format("{}: illegal: {}\n", subject, explain(*report.audit.fault, context));
    }
    return fmt::format("{}: too dear: it costs {}, and the cheapest {}\n", subject,
                       cost_text(report.audit.route, context), cost_text(report.cheapest, context));
}

std::string audit_text(const AuditReport& report, const Screen& screen) {
    const MapContext& context = report.context;
    const std::optional<Fault>& fault = report.audit.fault;
    Scene scene{context.map.grid, context.walkable, nullptr, nullptr, Polyline(report.audit.route)};
    scene.hex = context.rules.hex;
    scene.mark_ends(report.query);
    if (fault && fault->kind >= FaultKind::outside) {
        scene.marks.push_back({fault->to, Ink::blocker});
    }
    std::string out = Overlay(scene, screen).text(context.frame) + '\n';
    if (fault) {
        out += screen.fact("result", screen.bad("illegal") + ": " + explain(*fault, context));
    } else {
        out += screen.fact("result", report.is_too_dear ? screen.bad("too dear") + ": legal, but past --max-excess"
                                                        : screen.good("legal"));
        out += screen.fact("cost", cost_text(report.audit.route, context));
    }
    out +=
        screen.fact("cheapest", report.cheapest.exists() ? cost_text(report.cheapest, context) : "there is no route");
    if (const std::optional<double> excess = report.excess) {
        out += screen.fact("excess", fmt::format("{} ({:.2f}%)", short_decimal(*excess), percent(report).value_or(0)));
    }
    return out + describe(context, screen);
}

std::string audit_json(const AuditReport& report) {
    const std::optional<Fault>& fault = report.audit.fault;
    const Frame& frame = report.context.frame;
    std::string out;
    JsonObject object(out);
    if (report.line) {
        object.count("line", *report.line)
            .point("start", report.query.start, frame)
            .point("goal", report.query.some_end(), frame);
    }
    const bool is_legal = report.audit.route.exists();
    object.word("status", status_of(report)).flag("legal", is_legal);
    object.number("cost", is_legal ? std::optional(report.audit.route.cost) : std::nullopt);
    if (report.context.map.world) {
        object.number("length_m", report.context.map.metres_of(report.audit.route));
    }
    object.number("cheapest", report.cheapest.exists() ? std::optional(report.cheapest.cost) : std::nullopt);
    object.number("excess", report.excess).number("excess_percent", percent(report));
    if (fault) {
        JsonObject detail(object.member("fault"));
        detail.word("kind", name_of(fault->kind, fault_kind_names)).count("step", fault->step);
        detail.point("from", fault->from, frame)
            .point("to", fault->to, frame)
            .text("message", explain(*fault, report.context))
            .close();
    }
    object.close("\n");
    return out;
}

} // namespace gridpath
