#include "parser/text/directive.hpp"

#include "base/strings.hpp"

namespace gridpath {
namespace {

/// Parts words at spaces, as a shell would, and drops the quotes that keep a space in a word.
std::string take_word(std::string_view& line) {
    std::string word;
    char quote = 0;
    for (; !line.empty() && (quote != 0 || !is_one_of(line.front(), " \t")); line.remove_prefix(1)) {
        if (line.front() == quote || (quote == 0 && is_one_of(line.front(), "'\""))) {
            quote = quote == 0 ? line.front() : '\0';
        } else {
            word += line.front();
        }
    }
    line = trim(line);
    return word;
}

void read_options(const Source& source, std::string_view line, Layer& layer) {
    const Location start = source.locate(line.data());
    for (const char* first = line.data(); !line.empty();) {
        const Location where{start.file, start.line, start.column + (line.data() - first)};
        const std::string word = take_word(line);
        const std::size_t equals = word.find('=');
        const Setting* setting = word.starts_with('-') ? find_setting(trim(word.substr(0, equals), "-")) : nullptr;
        if (setting == nullptr) {
            throw InputError(
                where, "{} cannot stand in a map's gridpath line, which takes only rules, ends and legend options",
                in_quotes(word));
        }
        if (equals != std::string::npos) {
            layer.push_back({setting, word.substr(equals + 1), where});
        } else if (!setting->value.empty() && line.empty()) {
            throw InputError(where, "--{} needs a value", setting->name);
        } else {
            layer.push_back({setting, setting->value.empty() ? "true" : take_word(line), where});
        }
    }
}

} // namespace

Layer read_directives(const Source& source) {
    constexpr std::size_t most_settings = 1000;
    Layer layer;
    std::string_view text = source.text();
    for (const bool may_have_one = contains(text, ":") || contains(text, "gridpath"); may_have_one && !text.empty();) {
        std::string_view line = take_line(text);
        // The comment may follow a row or code, and may be in C's other style.
        if (const std::size_t name = line.find("gridpath:"); name != std::string_view::npos) {
            const std::string_view before = trim_end(line.substr(0, name));
            if (before.ends_with("/*")) {
                line = line.substr(name, line.find("*/", name) - name);
            } else if (!line.starts_with('"') && (before.ends_with("//") || before.ends_with('#'))) {
                line = line.substr(name);
            }
        }
        const std::size_t colon = std::min(line.find(':'), line.find(" -"));
        const std::string_view label = line.substr(0, colon);
        if (colon == std::string_view::npos || lower(trim(label, "/#\" \t,;")) != "gridpath") {
            continue;
        }
        // A spreadsheet pads the line with separators, and quotes it if it has a comma.
        line = trim_end(line.substr(colon + 1), " \t,;");
        read_options(source, trim(label.starts_with('"') ? trim_end(line, "\"") : line), layer);
        if (layer.size() > most_settings) {
            throw InputError(layer.back().where, "more than {} settings", most_settings);
        }
    }
    return layer;
}

} // namespace gridpath
