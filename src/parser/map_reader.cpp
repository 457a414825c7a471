#include "parser/map_reader.hpp"

#include "base/strings.hpp"
#include "parser/image/image.hpp"
#include "parser/moving_ai.hpp"
#include "parser/openings.hpp"
#include "parser/ros.hpp"
#include "parser/table/queries.hpp"
#include "parser/text/directive.hpp"
#include "parser/text/pacman.hpp"
#include "parser/text/text_grid.hpp"
#include "parser/tiled/ldtk.hpp"
#include "parser/tiled/tiled.hpp"

namespace gridpath {
namespace {

bool is_ros(std::string_view bytes) { return has_yaml_key(bytes, "image") || has_yaml_key(bytes, "resolution"); }

/// InputFormat::text stands for any text grid, whose own reader tells the dialects apart.
InputFormat detect_format(const Source& source) {
    const std::string_view bytes = source.bytes();
    if (lower(source.name()).ends_with(".lay")) {
        return InputFormat::pacman;
    }
    if (is_ldtk(bytes)) {
        return InputFormat::ldtk;
    }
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
        throw InputError("this is a scenario, not a map; give it to 'gridpath batch'");
    }
    if (has_yaml_key(bytes, "checks")) {
        throw InputError("this is a suite, not a map; give it to 'gridpath check'");
    }
    return is_ros(bytes) ? InputFormat::ros : InputFormat::text;
}

MapData read_as(InputFormat format, const Source& source, const ReadOptions& options) {
    switch (format) {
    case InputFormat::movingai:
        return read_moving_ai(source, options);
    case InputFormat::image:
        return read_image(source, options);
    case InputFormat::ros:
        return read_ros(source, options);
    case InputFormat::tiled:
        return read_tiled(source, options);
    case InputFormat::ldtk:
        return read_ldtk(source, options);
    case InputFormat::pacman:
        return read_pacman(source, options);
    default:
        return read_text_grid(source, options);
    }
}

void note_what_leads_nowhere(const Passages& passages, const ReadOptions& options, std::vector<std::string>& notes) {
    std::set<std::string> idle;
    for (const auto& [point, name] : passages.keys()) {
        if (std::ranges::count(passages.key_names(), name) == 0) {
            idle.insert(in_quotes(name));
        }
    }
    if (!idle.empty() && options.key_property.empty()) {
        notes.push_back("keys that open no door: " + join_some(std::vector(idle.begin(), idle.end()), 12));
    }
}

MapData read_whole(InputFormat format, const Source& source, const ReadOptions& options) {
    MapData map = read_as(format, source, options);
    if (map.reading.input_format.empty()) {
        map.reading.input_format = name_of(format, input_format_names);
    }
    map.reading.options_used.emplace("input-format");
    if (options.openings) {
        use_openings(map);
    }
    note_what_leads_nowhere(map.grid.passages(), options, map.reading.notes);
    return map;
}

} // namespace

MapFile MapReader::read(std::span<const Layer> layers) {
    return with_location({source_.name()}, [&] {
        const std::optional<InputFormat> stated = combine(layers).reading.format;
        if (!stated && !detected_) {
            detected_ = detect_format(source_);
        }
        const InputFormat format = stated ? *stated : *detected_;
        if (!own_settings_) {
            own_settings_ = format <= InputFormat::movingai ? read_directives(source_) : Layer();
            if (format == InputFormat::pacman) {
                own_settings_->insert(own_settings_->begin(), {find_setting("moves"), "4", {source_.name()}});
            }
        }
        std::vector<Layer> all{*own_settings_};
        all.insert(all.end(), layers.begin(), layers.end());
        Settings settings = combine(all);
        const std::string way = spell_out(all, {SettingGroup::reading});
        if (!maps_.contains(way)) {
            maps_.emplace(way, read_whole(settings.reading.format.value_or(format), source_, settings.reading));
        }
        return MapFile{source_.name(), maps_.at(way), std::move(all), std::move(settings)};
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
