#include "parser/tiled/level.hpp"

#include "base/strings.hpp"

namespace gridpath::tiled {
namespace {

/// What `properties` has already wins.
void inherit(Properties& properties, const Properties& inherited) {
    properties.insert(inherited.begin(), inherited.end());
}

/// The classes of the nearest project at or above a map's folder. Tiled saves their defaults only there.
class Project {
public:
    explicit Project(const Source& map) : folder_(fs::absolute(map.beside(".")).lexically_normal()) {}

    /// Those of the owner's class, and of the class of each class property.
    void add_defaults(Properties& properties, const std::string& class_name) {
        constexpr std::size_t most_properties = 10'000;
        add_members(properties, "", class_name);
        // The members that this adds sort after their owner, so they have their turn too.
        for (const auto& [name, value] : properties) {
            if (properties.size() > most_properties || std::ranges::count(name, '.') > max_nesting) {
                throw InputError("the project's classes nest too deeply, or contain themselves");
            }
            if (name.ends_with('.')) {
                add_members(properties, name, value);
            }
        }
    }

    /// Empty unless it gave any default.
    [[nodiscard]] std::string file_used() const { return was_used_ ? file_.filename().string() : ""; }

private:
    void add_members(Properties& properties, const std::string& prefix, const std::string& class_name) {
        if (class_name.empty()) {
            return;
        }
        if (!classes_) {
            classes_ = read_nearest();
        }
        for (const auto& [name, value] : (*classes_)[class_name]) {
            was_used_ = properties.emplace(prefix + name, value).second || was_used_;
        }
    }

    std::map<std::string, Properties> read_nearest() {
        for (fs::path folder = folder_; folder.has_relative_path(); folder = folder.parent_path()) {
            std::error_code error;
            for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
                 entry.increment(error)) {
                if (entry->path().extension() == ".tiled-project" && (file_.empty() || entry->path() < file_)) {
                    file_ = entry->path();
                }
            }
            if (!file_.empty()) {
                return with_location({file_.string()}, [&] { return read_project_classes(Source(file_)); });
            }
        }
        return {};
    }

    fs::path folder_;
    fs::path file_;
    std::optional<std::map<std::string, Properties>> classes_;
    bool was_used_ = false;
};

Object read_template(const fs::path& path) {
    const Source source(path);
    return with_location({source.name()}, [&] {
        return is_xml(source.bytes()) ? read_xml_template(source) : read_json_template(source);
    });
}

void apply_template(Object& object, const Object& base) {
    if (object.name.empty()) {
        object.name = base.name;
    }
    if (object.class_name.empty()) {
        object.class_name = base.class_name;
    }
    if (object.size.x <= 0 || object.size.y <= 0) {
        object.size = base.size;
    }
    if (!object.rotation) {
        object.rotation = base.rotation;
    }
    if (object.shape == Shape::rectangle) {
        object.shape = base.shape;
        object.points = base.points;
    }
    if (object.tile == 0) {
        object.tile = base.tile;
        object.first_id = base.first_id;
        object.tileset = base.tileset;
    }
    inherit(object.properties, base.properties);
}

void apply_tile(Object& object) {
    const Tile& tile = tile_of(object);
    if (object.class_name.empty()) {
        object.class_name = tile.class_name;
    }
    inherit(object.properties, tile.properties);
    const PlanePoint size = object.tileset->size_of((object.tile & id_without_flips) - object.first_id);
    object.size = {object.size.x == 0 ? size.x : object.size.x, object.size.y == 0 ? size.y : object.size.y};
}

} // namespace

void resolve_inheritance(Level& level, const Source& source) {
    Project project(source);
    std::map<fs::path, Object> templates;
    const auto resolve = [&](Object& object) {
        if (!object.template_file.empty()) {
            if (!templates.contains(object.template_file)) {
                templates[object.template_file] = read_template(object.template_file);
            }
            apply_template(object, templates[object.template_file]);
        }
        if (object.tileset) {
            apply_tile(object);
        }
        project.add_defaults(object.properties, object.class_name);
    };
    for (Layer& layer : level.layers) {
        for (auto name = layer.class_names.rbegin(); name != layer.class_names.rend(); ++name) {
            project.add_defaults(layer.properties, *name);
        }
        for (Object& object : layer.objects) {
            attach_tileset(object, level.tilesets);
            resolve(object);
        }
    }
    for (auto& [first_id, tileset] : level.tilesets) {
        Tileset completed = *tileset;
        for (auto& [id, tile] : completed.tiles) {
            project.add_defaults(tile.properties, tile.class_name);
            std::ranges::for_each(tile.collision_shapes, resolve);
        }
        tileset = std::make_shared<const Tileset>(std::move(completed));
    }
    if (const std::string file = project.file_used(); !file.empty()) {
        level.notes.push_back("the defaults of classes come from " + in_quotes(file));
    }
}

} // namespace gridpath::tiled
