#include "printer/data/batch_rows.hpp"

#include "base/strings.hpp"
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

void append_kept(std::string& out, std::span<const std::string> fields) {
    for (const std::string& field : fields) {
        (out += ',') += parse_number(field) ? field : csv_field(field); // a number with a sign is no formula
    }
}

void add_kept(JsonObject& object, std::span<const std::string> names, std::span<const std::string> fields) {
    for (std::size_t index = 0; index < names.size(); ++index) {
        object.named_text(names[index], fields[index]);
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
    append_kept(out, row.kept);
    if (style.has_metres) {
        const std::optional<double> metres = row.data.metres_of(row.route);
        out.append(",").append(metres ? decimal(*metres) : "");
    }
    out += '\n';
}

void append_json(std::string& out, const BatchRows::Row& row, const BatchRows& style) {
    JsonObject object(out);
    object.raw("map", row.map).point("start", row.ends.start, row.frame).point("goal", row.ends.goal, row.frame);
    object.word("status", name_of(row.route.status, status_names));
    object.number("cost", row.route.exists() ? std::optional(row.route.cost) : std::nullopt);
    object.count("expanded", row.route.expanded);
    if (row.data.world) {
        object.number("length_m", row.data.metres_of(row.route));
    }
    add_kept(object, style.kept, row.kept);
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
    std::string out = "map,start_x,start_y,goal_x,goal_y,status,cost,expanded";
    out.append(timing ? ",nanos" : "").append(path == PathDetail::none ? "" : ",path");
    append_kept(out, kept);
    return out + (has_metres ? ",length_m\n" : "\n");
}

void BatchRows::append_fault(std::string& out, std::string_view map, const Error& fault,
                             std::vector<std::string> fields) const {
    fields.resize(kept.size());
    if (format == Format::csv) {
        out.append(map).append(",,,,,error,,").append(timing ? "," : "").append(path == PathDetail::none ? "" : ",");
        append_kept(out, fields);
        out += has_metres ? ",\n" : "\n";
        return;
    }
    JsonObject object(out);
    object.raw("map", map).word("status", "error").count("line", fault.where().line).text("message", fault.what());
    add_kept(object, kept, fields);
    object.close("\n");
}

std::string BatchRows::escape(std::string_view map_name) const {
    return format == Format::json ? json_string(map_name) : csv_field(map_name);
}

void BatchRows::append(std::string& out, const Row& row) const {
    (format == Format::json ? append_json : append_csv)(out, row, *this);
}

} // namespace gridpath
