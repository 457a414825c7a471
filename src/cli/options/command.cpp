#include "cli/options/command.hpp"

#include "base/strings.hpp"

#include <algorithm>

namespace gridpath {

bool Arguments::has(std::string_view option) const {
    const auto found = values.find(option);
    if (found != values.end()) {
        used_.insert(found->first);
    }
    return found != values.end();
}

std::span<const std::string> Arguments::given(std::string_view option) const {
    const auto found = values.find(option);
    return found == values.end() ? std::span<const std::string>() : found->second;
}

std::optional<std::string> Arguments::text(std::string_view option) const {
    return parsed(option, [](std::string_view value) {
        return value.empty() ? throw InputError("the value is empty") : std::string(value);
    });
}

std::optional<std::int64_t> Arguments::integer(std::string_view option, std::int64_t least, std::int64_t most) const {
    return parsed(option, [&](std::string_view value) { return integer_in(value, least, most); });
}

std::optional<double> Arguments::number(std::string_view option, double least, double most) const {
    return parsed(option, [&](std::string_view value) { return number_in(value, least, most); });
}

std::size_t Arguments::index(std::string_view option, std::span<const std::string_view> names) const {
    return parsed(option, [&](std::string_view value) { return index_in(value, names); }).value_or(0);
}

Format Arguments::format(std::initializer_list<Format> allowed) const {
    std::vector<std::string_view> names(allowed.size());
    std::ranges::transform(allowed, names.begin(), [](Format format) { return name_of(format, format_names); });
    return std::data(allowed)[index("format", names)];
}

bool Command::takes(const Setting& setting) const {
    return std::ranges::find(groups, setting.group) != groups.end() &&
           std::ranges::find(options, setting.name, &Option::name) == options.end();
}

std::vector<Option> Command::all_options() const {
    std::vector<Option> all = options;
    for (const Setting& setting : all_settings()) {
        if (takes(setting)) {
            all.push_back({setting.name, setting.letter, setting.value, setting.help, setting.repeatable});
        }
    }
    return all;
}

const std::vector<Command>& all_commands() {
    static const std::vector<Command> commands{solve_command(),  batch_command(),    compare_command(), check_command(),
                                               verify_command(), matrix_command(),   field_command(),   graph_command(),
                                               info_command(),   generate_command(), manual_command()};
    return commands;
}

} // namespace gridpath
