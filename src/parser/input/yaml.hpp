#pragma once

#include "parser/input/source.hpp"

#include <yaml-cpp/yaml.h>

namespace gridpath {

/// One YAML document, whose errors name their place.
class YamlFile {
public:
    explicit YamlFile(const Source& source);

    struct Entry {
        std::string key;
        Location where;
        YAML::Node value;
    };

    [[nodiscard]] const YAML::Node& root() const { return root_; }
    [[nodiscard]] Location locate(const YAML::Node& node) const { return at(node.Mark()); }

    /// Throws unless `node` is a mapping whose keys differ. `what` names it.
    [[nodiscard]] std::vector<Entry> entries(const YAML::Node& node, std::string_view what) const;

private:
    [[nodiscard]] Location at(const YAML::Mark& mark) const;

    std::string name_;
    YAML::Node root_;
};

/// Throws unless `node` is a single value.
std::string scalar(const YAML::Node& node);

} // namespace gridpath
