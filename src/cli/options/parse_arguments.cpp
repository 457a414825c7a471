#include "cli/options/parse_arguments.hpp"

#include "base/strings.hpp"

#include <CLI/CLI.hpp>

namespace gridpath {
namespace {

[[noreturn]] void refuse(const Command& command, std::string_view problem) {
    throw InputError("{0}\nusage: gridpath {1} {2} [OPTION...]; see 'gridpath {1} --help'", problem, command.name,
                     command.operands);
}

void check_operands(const Command& command, const std::vector<std::string>& operands) {
    const std::vector<std::string_view> names = split(command.operands, " ");
    if (operands.size() < names.size() && !names[operands.size()].starts_with('[')) {
        refuse(command, fmt::format("{} is missing", trim(names[operands.size()], ".")));
    }
    if (operands.size() > names.size() && !command.operands.ends_with("...")) {
        refuse(command, "did not expect " + in_quotes(operands[names.size()]));
    }
    if (std::ranges::count(operands, "-") > 1) {
        refuse(command, "standard input can be read only once");
    }
}

} // namespace

std::optional<Arguments> parse_arguments(const Command& command, std::vector<std::string> words) {
    Arguments arguments;
    CLI::App app;
    const auto keep_operands = [&](const CLI::results_t& operands) {
        arguments.operands = operands;
        return true;
    };
    // Unlike an open-ended count, a fixed one leaves an operand such as `[a,b]` whole.
    app.add_option("OPERAND", keep_operands)->expected(static_cast<int>(words.size()) + 1)->take_all();
    for (const Option& option : command.all_options()) {
        const std::string names =
            fmt::format("{}--{}", option.letter == 0 ? "" : fmt::format("-{},", option.letter), option.name);
        const Setting* setting = find_setting(option.name);
        setting = setting != nullptr && command.takes(*setting) ? setting : nullptr;
        const auto keep = [&arguments, setting, name = option.name](const CLI::results_t& values) {
            for (const std::string& value : values) {
                if (setting != nullptr) {
                    arguments.layer.push_back({setting, value});
                } else {
                    arguments.values[name].push_back(value);
                }
            }
            return true;
        };
        if (option.value.empty()) {
            app.add_flag_callback(names, [keep] { keep({"true"}); });
        } else {
            app.add_option(names, keep)->take_all();
        }
    }

    std::reverse(words.begin(), words.end());
    try {
        app.parse(words);
    } catch (const CLI::CallForHelp&) {
        return std::nullopt;
    } catch (const CLI::ExtrasError&) {
        refuse(command, fmt::format("{} has no option {}", command.name, in_quotes(app.remaining().front())));
    } catch (const CLI::ParseError& error) {
        refuse(command, error.what());
    }

    check_operands(command, arguments.operands);
    combine({&arguments.layer, 1}); // so that a mistyped value is refused before any file is read
    return arguments;
}

} // namespace gridpath
