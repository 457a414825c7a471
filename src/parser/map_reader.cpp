#include "parser/map_reader.hpp"

#include "parser/directive.hpp"
#include "parser/image.hpp"
#include "parser/moving_ai.hpp"
#include "parser/queries.hpp"
#include "parser/ros.hpp"
#include "parser/text_grid.hpp"
#include "parser/tiled/tiled.hpp"
#include "parser/words.hpp"

namespace gridpath {
namespace {

bool is_ros(std::string_view bytes) { return has_yaml_key(bytes, "image") || has_yaml_key(bytes, "resolution"); }

auto reader_for(std::string_view bytes) -> Map (*)(const Source&, const ReadOptions&) {
    if (is_image(bytes)) {
        return read_image;
    }
    if (is_moving_ai(bytes)) {
        return read_moving_ai;
    }
    if (is_tiled(bytes)) {
        return read_tiled;
    }
    if (is_scenario(bytes) || has_yaml_key(bytes, "checks")) {
        throw Error("this is a {}, not a map; give it to 'gridpath {}'", is_scenario(bytes) ? "scenario" : "suite",
                    is_scenario(bytes) ? "batch" : "check");
    }
    return is_ros(bytes) ? read_ros : read_text_grid;
}

} // namespace

MapFile read_map(const Source& source, std::span<const Layer> layers) {
    return blaming({source.name()}, [&] {
        const auto reader = reader_for(source.bytes());
        std::vector<Layer> all{reader == read_text_grid || reader == read_moving_ai ? read_directives(source)
                                                                                    : Layer()};
        all.insert(all.end(), layers.begin(), layers.end());
        Settings settings = combine(all);
        return MapFile{source.name(), reader(source, settings.reading), std::move(settings)};
    });
}

FileKind kind_of(const fs::path& path) {
    std::error_code ignored;
    if (!fs::is_regular_file(path, ignored)) {
        return FileKind::map; // a pipe can be read only once
    }
    std::string head(1 << 16, '\0');
    head.resize(InputFile(path).read(head.data(), head.size()));
    const std::string extension = lower(path.extension().string());
    if (extension == ".scen" || is_scenario(head)) {
        return FileKind::scenario;
    }
    if (is_image(head) || is_moving_ai(head)) {
        return FileKind::map_without_ends;
    }
    if (has_yaml_key(head, "checks")) {
        return FileKind::suite;
    }
    if (is_ros(head)) {
        return FileKind::map_without_ends;
    }
    return extension == ".yaml" || extension == ".yml" ? FileKind::suite : FileKind::map;
}

} // namespace gridpath
