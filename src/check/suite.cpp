#include "check/suite.hpp"

#include "base/strings.hpp"
#include "parser/input/yaml.hpp"

#include <algorithm>
#include <map>

namespace gridpath {
namespace {

/// `[3, 4]` becomes `3,4`.
std::string flatten(const YAML::Node& node) {
    if (!node.IsSequence()) {
        return scalar(node);
    }
    std::vector<std::string> parts;
    for (const YAML::Node& part : node) {
        parts.push_back(scalar(part));
    }
    return join(parts, ",");
}

/// The values of a setting: one, a list of them, or for `cell` a mapping.
std::vector<std::string> values_of(const Setting& setting, const YAML::Node& node) {
    std::vector<std::string> values;
    const bool is_one_point = setting.group != SettingGroup::reading && node.IsSequence() && node.size() > 0 &&
                              node[0].IsScalar() && parse_number(node[0].Scalar());
    if (setting.name == "cell" && node.IsMap()) {
        for (const auto& pair : node) {
            values.push_back(scalar(pair.first) + "=" + scalar(pair.second));
        }
    } else if (setting.repeatable && node.IsSequence() && !is_one_point) {
        std::transform(node.begin(), node.end(), std::back_inserter(values), flatten);
    } else {
        values.push_back(flatten(node));
    }
    return values.empty() ? throw InputError("the list is empty") : values;
}

/// A cost written with two decimals or more may be rounded there.
double tolerance_of(std::string_view cost) {
    const std::size_t point = cost.find('.');
    const std::size_t decimals = point == std::string::npos ? 0 : cost.size() - point - 1;
    return decimals < 2 ? 0 : parse_number(fmt::format("0.51e-{}", std::min<std::size_t>(decimals, 8))).value();
}

/// False if `key` names no expectation.
bool read_expectation(Expectation& expectation, const std::string& key, const YAML::Node& value) {
    const auto cost = [&] { return number_in(scalar(value), 0, 1e18); };
    if (key == "cost") {
        expectation.cost = cost();
        expectation.tolerance = tolerance_of(scalar(value));
    } else if (key == "min_cost") {
        expectation.min_cost = cost();
    } else if (key == "max_cost") {
        expectation.max_cost = cost();
    } else if (key == "min_length_m") {
        expectation.min_length_m = cost();
    } else if (key == "max_length_m") {
        expectation.max_length_m = cost();
    } else if (key == "reachable") {
        expectation.reachable = parse_boolean(scalar(value));
    } else if (key == "traps") {
        expectation.traps = parse_boolean(scalar(value));
    } else if (key == "connected") {
        expectation.connected = parse_boolean(scalar(value));
    } else {
        return false;
    }
    return true;
}

/// Adds one layer to `check`, and overrides whatever else `node` gives.
void read_fields(const Source& source, const YamlFile& file, const YAML::Node& node, SuiteCheck& check) {
    Layer layer;
    for (const YamlFile::Entry& entry : file.entries(node, "a check")) {
        with_location(entry.where, [&] {
            if (entry.key == "name") {
                check.name = scalar(entry.value);
            } else if (entry.key == "map") {
                check.map = source.beside(scalar(entry.value));
            } else if (const Setting* setting = entry.key.size() > 1 ? find_setting(entry.key) : nullptr) {
                for (std::string& value : values_of(*setting, entry.value)) {
                    layer.push_back({setting, std::move(value), entry.where});
                }
            } else if (!read_expectation(check.expectation, entry.key, entry.value)) {
                throw InputError("unknown key {}; a check takes name, map, cost, min_cost, max_cost, min_length_m, "
                                 "max_length_m, reachable, connected, traps, "
                                 "and the options of 'gridpath solve' for rules, ends and reading",
                                 in_quotes(entry.key));
            }
        });
    }
    check.layers.push_back(std::move(layer));
    combine(check.layers);
}

} // namespace

std::vector<SuiteCheck> read_suite(const Source& source) {
    const YamlFile file(source);
    SuiteCheck defaults;
    for (const YamlFile::Entry& entry : file.entries(file.root(), "a suite")) {
        if (entry.key == "defaults") {
            read_fields(source, file, entry.value, defaults);
        } else if (entry.key != "checks") {
            throw InputError(entry.where, "unknown key {}; a suite has 'checks' and 'defaults'", in_quotes(entry.key));
        }
    }
    const YAML::Node list = file.root()["checks"];
    if (!list || !list.IsSequence() || list.size() == 0) {
        throw InputError(Location{source.name()}, "there are no checks; a suite needs a list under 'checks'");
    }
    std::vector<SuiteCheck> checks;
    std::map<std::string, int> uses;
    for (const YAML::Node& node : list) {
        SuiteCheck& check = checks.emplace_back(defaults);
        check.where = file.locate(node);
        read_fields(source, file, node, check);
        if (check.map.empty()) {
            throw InputError(check.where, "this check names no map");
        }
        const std::string name = check.name.empty() ? check.map.filename().string() : check.name;
        for (check.name = name; uses[check.name]++ > 0;) {
            check.name = fmt::format("{} ({})", name, uses[name]++);
        }
    }
    return checks;
}

} // namespace gridpath
