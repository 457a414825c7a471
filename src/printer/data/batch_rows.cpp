#include "printer/data/batch_rows.hpp"

#include "printer/data/json_object.hpp"

#include <utility>

namespace gridpath {
namespace {

/// Calls `use(points, frame)` with the route's path or line.
template <class Use> void with_path(const BatchRows::Row& row, Use use) {
    if (row.route.line.empty()) {
        use(row.route.path, row.frame);
    } else {
        use(halves_of(row.route.line), row.frame.halved());
    }
}

void append_csv(std::string& out, const BatchRows::Row& row, const BatchRows& style) {
    out.append(row.map) += ',';
    for (const Point end : {row.ends.start, row.ends.goal}) {
        row.frame.append(out, end, ",");
        out += ',';
    }
    out.append(name_of(row.route.status, status_names)) += ',';
    if (row.route.exists()) {
        append_decimal(out, row.route.cost);
    }
    append_integer(out += ',', static_cast<std::int64_t>(row.route.expanded));
    if (style.timing) {
        append_integer(out += ',', row.route.nanos);
    }
    if (style.path != PathDetail::none) {
        with_path(row, [&](std::span<const Point> points, const Frame& frame) {
            char separator = ',';
            for (const Point point : points) {
                out += std::exchange(separator, ';');
                frame.append(out, point, " ");
            }
            out += points.empty() ? "," : "";
        });
    }
    out += '\n';
}

void append_json(std::string& out, const BatchRows::Row& row, const BatchRows& style) {
    JsonObject object(out);
    object.raw("map", row.map).point("start", row.ends.start, row.frame).point("goal", row.ends.goal, row.frame);
    object.word("status", name_of(row.route.status, status_names));
    object.number("cost", row.route.exists() ? std::optional(row.route.cost) : std::nullopt);
    object.count("expanded", row.route.expanded);
    if (style.timing) {
        object.count("nanos", row.route.nanos);
    }
    if (style.path != PathDetail::none) {
        with_path(row,
                  [&](std::span<const Point> points, const Frame& frame) { object.points("path", points, frame); });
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
