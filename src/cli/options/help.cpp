#include "cli/options/help.hpp"

#include "gridpath/algorithm.hpp"

#include <utility>

namespace gridpath {
namespace {

std::string entry(std::string_view term, std::string_view meaning) {
    constexpr std::size_t column = 26;
    return term.size() < column ? fmt::format("  {:<{}}{}\n", term, column, meaning)
                                : fmt::format("  {}\n  {:<{}}{}\n", term, "", column, meaning);
}

} // namespace

std::string synopsis(const Option& option) {
    return fmt::format("{}--{}{}{}", option.letter == 0 ? "" : fmt::format("-{}, ", option.letter), option.name,
                       option.value.empty() ? "" : " ", option.value);
}

std::string general_help() {
    std::string out = fmt::format("gridpath: {}\n\nUsage: gridpath COMMAND [ARGUMENT...]\n       gridpath MAP    (the "
                                  "same as solve)\n\nCommands:\n",
                                  tagline);
    std::string examples;
    for (const Command& command : all_commands()) {
        out += entry(fmt::format("{} {}", command.name, command.operands), command.summary);
        examples += fmt::format("  gridpath {} {}\n", command.name, command.examples.front());
    }
    return out + fmt::format("\nExamples:\n{}\nA file named - is standard input. See also 'gridpath COMMAND --help' "
                             "and --version.\nExit status: {}.\n",
                             examples, exit_statuses);
}

std::string command_help(const Command& command) {
    std::string out = fmt::format("gridpath {0}: {1}\n\nUsage: gridpath {0} {2} [OPTION...]\n\nExamples:\n",
                                  command.name, command.summary, command.operands);
    for (const std::string_view example : command.examples) {
        out += fmt::format("  gridpath {} {}\n", command.name, example);
    }
    const std::vector<Option> options = command.all_options();
    std::string_view heading;
    for (std::size_t index = 0; index < options.size(); ++index) {
        constexpr std::array<std::string_view, 6> headings{"Rules of movement", "Ends", "Ends", "Ends", "Search",
                                                           "Reading the map"};
        const std::string_view own =
            index < command.options.size() ? "Options" : name_of(find_setting(options[index].name)->group, headings);
        out += std::exchange(heading, own) == own ? "" : fmt::format("\n{}:\n", own);
        out += entry(synopsis(options[index]), options[index].help);
    }
    if (std::ranges::find(options, "algorithm", &Option::name) != options.end()) {
        out += "\nAlgorithms:\n";
        for (const Algorithm& algorithm : all_algorithms()) {
            out += entry(algorithm.name, algorithm.summary);
        }
    }
    return out;
}

} // namespace gridpath
