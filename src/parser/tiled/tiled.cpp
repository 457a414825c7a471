#include "parser/tiled/tiled.hpp"

#include "base/strings.hpp"
#include "parser/legend.hpp"
#include "parser/tiled/furnisher.hpp"

namespace gridpath {

bool is_tiled(std::string_view bytes) {
    return tiled::is_xml(bytes) || (trim(without_byte_order_mark(bytes).substr(0, 4096)).starts_with('{') &&
                                    (contains(bytes, R"("layers")") || contains(bytes, R"("tilewidth")")));
}

MapData read_tiled(const Source& source, const ReadOptions& options) {
    tiled::Level level = tiled::is_xml(source.bytes()) ? tiled::read_xml_level(source) : tiled::read_json_level(source);
    tiled::resolve_inheritance(level, source);
    return map_of_level(level, "Tiled", options);
}

MapData map_of_level(const tiled::Level& level, std::string_view format, const ReadOptions& options) {
    const tiled::Projection projection(level);
    const tiled::WallRule walls(level, options);
    tiled::Painter painter(level, projection, walls, options);

    // The numbers of the sheet are costs, whereas a whole number in --cell is a tile's id, which the painter has seen
    // to.
    ReadOptions for_symbols = options;
    std::erase_if(for_symbols.cells, [](const auto& cell) { return std::ranges::all_of(cell.first, is_digit); });
    Interpreter interpreter(painter.paint(), for_symbols);
    interpreter.settle([&](Code code) {
        const std::optional<double> cost = interpreter.sheet().number(code);
        return cost ? cost_meaning(*cost) : painter.meaning_of(code);
    });
    Reading& reading = interpreter.reading();
    reading.format = format;
    reading.options_used.insert({"wall-layer", "wall-property", "link-property", "key-property", "lock-property"});
    std::ranges::copy(level.notes, std::back_inserter(reading.notes));
    std::ranges::copy(walls.notes(level), std::back_inserter(reading.notes));

    MapData map = interpreter.finish(walls.description());
    map.origin = painter.origin();
    map.stagger = projection.stagger();
    tiled::Furnisher(level, projection, walls, options, painter, map).furnish();
    for (const tiled::Layer& layer : level.layers) {
        for (const tiled::Object& object : layer.objects) {
            const Point cell = painter.cell_of(layer, object);
            if (!object.name.empty()) {
                map.objects.push_back({object.name, cell});
            }
            if (const Role role = tiled::role_of(object); role != Role::open) {
                (role == Role::start ? map.starts : map.goals).push_back(cell);
            }
        }
    }
    return map;
}

} // namespace gridpath
