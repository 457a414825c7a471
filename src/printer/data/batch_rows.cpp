#include "printer/data/batch_rows.hpp"

#include "printer/data/json_object.hpp"

#include <utility>

namespace gridpath {
namespace {

template <class Visit> void for_each_listed(const BatchRows::Row& row, PathDetail detail, Visit visit) {
    if (detail == PathDetail::cells && !row.any_angle) {
        row.result.route.for_each_cell(visit);
    } else {
        std::ranges::for_each(row.result.route.waypoints(), visit);
    }
}

void append_csv(std::string& out, const BatchRows::Row& row, const BatchRows& style) {
    out.append(row.map) += ',';
    for (const Point end : {row.ends.start, row.ends.goal}) {
        row.frame.append(out, end, ",");
        out += ',';
    }
    out.append(name_of(row.result.status, status_names)) += ',';
    if (row.result.has_route()) {
        append_decimal(out, row.result.cost);
    }
    append_integer(out += ',', static_cast<std::int64_t>(row.result.counts.expanded));
    if (style.timing) {
        append_integer(out += ',', row.nanos);
    }
    if (style.path != PathDetail::none) {
        char separator = ',';
        for_each_listed(row, style.path,
                        [&](Point point) { row.frame.append(out += std::exchange(separator, ';'), point, " "); });
        out += row.result.route.empty() ? "," : "";
    }
    out += '\n';
}

void append_json(std::string& out, const BatchRows::Row& row, const BatchRows& style) {
    JsonObject object(out);
    object.raw("map", row.map).point("start", row.ends.start, row.frame).point("goal", row.ends.goal, row.frame);
    object.word("status", name_of(row.result.status, status_names));
    object.number("cost", row.result.has_route() ? std::optional(row.result.cost) : std::nullopt);
    object.count("expanded", row.result.counts.expanded);
    if (style.timing) {
        object.count("nanos", row.nanos);
    }
    if (style.path != PathDetail::none) {
        object.each_point("path", row.frame, [&](auto visit) { for_each_listed(row, style.path, visit); });
    }
    object.close("\n");
}

} // namespace

std::string BatchRows::header() const {
    if (format == Format::json) {
        return {};
    }
    return std::string("map,start_x,start_y,goal_x,goal_y,status,cost,expanded") + (timing ? ",nanos" : "") +
           (path == PathDetail::none ? "\n" : ",path\n");
}

std::string BatchRows::escape(std::string_view map_name) const {
    return format == Format::json ? json_string(map_name) : csv_field(map_name);
}

void BatchRows::append(std::string& out, const Row& row) const {
    (format == Format::json ? append_json : append_csv)(out, row, *this);
}

} // namespace gridpath
