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

/// Empty for a text grid, whose own reader tells its dialects apart.
std::optional<InputFormat> detect_format(std::string_view bytes) {
    if (is_image(bytes)) {
        return InputFormat::image;
    }
    if (is_moving_ai(bytes)) {
        return InputFormat::movingai;
    }
    if (is_tiled(bytes)) {
        return InputFormat::tiled;
    }
    if (is_scenario(bytes)) {
        throw Error("this is a scenario, not a map; give it to 'gridpath batch'");
    }
    if (has_yaml_key(bytes, "checks")) {
        throw Error("this is a suite, not a map; give it to 'gridpath check'");
    }
    return is_ros(bytes) ? std::optional(InputFormat::ros) : std::nullopt;
}

Map read_as(InputFormat format, const Source& source, const ReadOptions& options) {
    switch (format) {
    case InputFormat::movingai:
        return read_moving_ai(source, options);
    case InputFormat::image:
        return read_image(source, options);
    case InputFormat::ros:
        return read_ros(source, options);
    case InputFormat::tiled:
        return read_tiled(source, options);
    default:
        return read_text_grid(source, options);
    }
}

} // namespace

MapFile read_map(const Source& source, std::span<const Layer> layers) {
    return blaming({source.name()}, [&] {
        std::optional<InputFormat> format = combine(layers).reading.format;
        if (!format) {
            format = detect_format(source.bytes());
        }
        const bool has_own_line = format.value_or(InputFormat::text) <= InputFormat::movingai;
        std::vector<Layer> all{has_own_line ? read_directives(source) : Layer()};
        all.insert(all.end(), layers.begin(), layers.end());
        Settings settings = combine(all);
        const InputFormat chosen = settings.reading.format.value_or(format.value_or(InputFormat::text));
        Map map = read_as(chosen, source, settings.reading);
        if (map.reading.input_format.empty()) {
            map.reading.input_format = name_of(chosen, input_format_names);
        }
        map.reading.options_used.emplace("input-format");
        return MapFile{source.name(), std::move(map), std::move(settings)};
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
