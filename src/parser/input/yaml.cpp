#include "parser/input/yaml.hpp"

#include "base/strings.hpp"

#include <yaml-cpp/depthguard.h>

#include <set>

namespace gridpath {

YamlFile::YamlFile(const Source& source) : name_(source.name()) {
    std::string lines;
    bool begun = false;
    bool ended = false;
    for (std::string_view text = source.text(); !text.empty();) {
        const std::string_view line = take_line(text);
        const bool is_marker = line.starts_with("---") || line.starts_with("...");
        const bool is_content =
            !is_marker && !trim(line).empty() && !trim(line).starts_with('#') && !line.starts_with('%');
        if (ended && is_content) {
            throw InputError(source.locate(line.data()), "a second YAML document begins here; keep one to a file");
        }
        ended = ended || (begun && is_marker);
        begun = begun || is_content;
        lines.append(line).append("\n");
    }
    try {
        root_ = YAML::Load(lines);
    } catch (const YAML::DeepRecursion& error) {
        throw InputError(at(error.mark), "the YAML nests too deeply");
    } catch (const YAML::Exception& error) {
        throw InputError(at(error.mark), "not valid YAML: {}", error.msg);
    }
}

Location YamlFile::at(const YAML::Mark& mark) const {
    return {name_, static_cast<std::size_t>(mark.line) + 1, static_cast<std::size_t>(mark.column) + 1};
}

std::vector<YamlFile::Entry> YamlFile::entries(const YAML::Node& node, std::string_view what) const {
    if (!node.IsMap()) {
        throw InputError(locate(node), "{} must be made of 'key: value' lines", what);
    }
    std::vector<Entry> all;
    std::set<std::string> seen;
    for (const auto& pair : node) {
        const Location where = locate(pair.first);
        all.push_back({with_location(where, [&] { return scalar(pair.first); }), where, pair.second});
        if (!seen.insert(all.back().key).second) {
            throw InputError(where, "{} is given twice", in_quotes(all.back().key));
        }
    }
    return all;
}

std::string scalar(const YAML::Node& node) {
    if (!node.IsScalar()) {
        throw InputError("a single value is needed here");
    }
    return node.Scalar();
}

} // namespace gridpath
