#include "parser/table/places.hpp"

#include "parser/table/table_reader.hpp"

namespace gridpath {

std::vector<NamedPoint> read_places(const Source& source, const Frame& frame, std::vector<std::string>& notes) {
    TableReader table(source.name(), {{{Column::name, Column::x, Column::y}, {Column::x, Column::y}},
                                      "a place is name,x,y, and other columns need a header"});
    std::vector<NamedPoint> places;
    std::optional<bool> has_names;
    for_each_row(source.text(), table, [&] {
        with_location({source.name(), table.line_number()}, [&] {
            const bool has_name = table.has(Column::name);
            if (std::exchange(has_names, has_name) == !has_name) {
                throw InputError("some rows have a name and some have none; a place is name,x,y");
            }
            if (has_name && !table.has_header() && parse_number(table.text(Column::name))) {
                throw InputError("three numbers could be name,x,y or x,y,yaw; add one of those as a header");
            }
            const Point point = table.point(Column::x, frame);
            std::string name(has_name ? table.text(Column::name) : "");
            if (!has_name) {
                frame.append(name, point, " ");
            }
            places.push_back({std::move(name), point});
        });
    });
    notes = table.take_notes();
    return places;
}

} // namespace gridpath
