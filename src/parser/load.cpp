#include "gridpath/load.hpp"

#include "base/strings.hpp"
#include "parser/loaded_map.hpp"

namespace gridpath {
namespace {

Map map_from(const Source& source, const LoadOptions& options) {
    Layer layer;
    for (const auto& [name, value] : options) {
        layer.push_back({find_setting(name), value});
        if (layer.back().setting == nullptr) {
            throw InputError("there is no option {}", in_quotes(name));
        }
    }
    const LoadedMap loaded(read_map(source, {&layer, 1}));
    MapData map = loaded.data();
    if (!loaded.settings().starts.empty()) {
        map.starts = loaded.starts();
    }
    if (!loaded.settings().goals.empty()) {
        map.goals = loaded.goals();
    }
    map.via = loaded.via();
    map.nearest = loaded.settings().nearest;
    for (const Layer& given : loaded.layers()) {
        for (const Assignment& assignment : given) {
            if (const std::string reason = why_not_read(assignment, map.reading); !reason.empty()) {
                map.reading.notes.push_back(
                    fmt::format("{} {} is not used: {}", assignment.setting->name, assignment.value, reason));
            }
        }
    }
    return Map(std::move(map));
}

} // namespace

Map load(const std::filesystem::path& path, const LoadOptions& options) { return map_from(Source(path), options); }

Map parse(std::string_view bytes, const LoadOptions& options) { return map_from(Source("<text>", bytes), options); }

} // namespace gridpath
