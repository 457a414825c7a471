#include "printer/data/matrix_rows.hpp"

#include "printer/data/json_object.hpp"

namespace gridpath {

void write_matrix(const MatrixReport& report, Format format, const std::function<void(std::string_view)>& write) {
    const bool is_json = format == Format::json;
    const std::size_t count = report.places.size();
    std::string out = is_json ? "" : "from";
    if (is_json) {
        JsonObject object(out);
        object.objects("places", report.places, [&](JsonObject& item, const NamedPoint& place) {
            item.text("name", place.name).point("point", report.points[&place - report.places.data()], report.frame);
        });
        object.member(report.kind) += '[';
    } else {
        for (const NamedPoint& place : report.places) {
            (out += ',') += csv_field(place.name);
        }
    }
    for (std::size_t row = 0; row < count; ++row) {
        out += is_json ? (row == 0 ? "\n  [" : "],\n  [") : '\n' + csv_field(report.places[row].name);
        for (std::size_t column = 0; column < count; ++column) {
            if (column > 0 || !is_json) {
                out += ',';
            }
            if (const double value = report.values[row * count + column]; std::isfinite(value)) {
                append_decimal(out, value);
            } else if (is_json) {
                out += "null";
            }
        }
        write(out);
        out.clear();
    }
    write(is_json ? "]\n]}\n" : "\n");
}

} // namespace gridpath
