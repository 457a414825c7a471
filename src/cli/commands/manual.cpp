#include "base/strings.hpp"
#include "cli/options/help.hpp"
#include "cli/terminal/console.hpp"
#include "grid/generators.hpp"
#include "gridpath/algorithm.hpp"

#include <fmt/ranges.h>

namespace gridpath {
namespace {

constexpr std::array<std::string_view, 3> manual_names{"man", "bash", "zsh"};

std::string roff(std::string_view text) {
    std::string out = "\\&";
    for (const char c : text) {
        out += c == '-' ? "\\-" : c == '\'' ? "\\(aq" : std::string(1, c);
    }
    return out;
}

std::string man_page() {
    std::string out = fmt::format(".TH GRIDPATH 1 \"\" \"gridpath {}\"\n.SH NAME\ngridpath \\- {}\n.SH SYNOPSIS\n.B "
                                  "gridpath\n.RI [ COMMAND \"] \" ARGUMENT ...\n"
                                  ".SH DESCRIPTION\nWithout a command, gridpath solves the map. A file named \\- is "
                                  "standard input.\n.SH COMMANDS\n",
                                  GRIDPATH_VERSION, tagline);
    const auto define = [&](std::string_view term, std::string_view meaning) {
        out += fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(term), roff(meaning));
    };
    for (const Command& command : all_commands()) {
        out += fmt::format(".SS {} {}\n{}\n.PP\n.nf\n", command.name, command.operands, roff(command.summary));
        for (const std::string_view example : command.examples) {
            out += roff(fmt::format("gridpath {} {}\n", command.name, example));
        }
        out += ".fi\n";
        for (const Option& option : command.all_options()) {
            define(synopsis(option), option.help);
        }
    }
    out += ".SH ALGORITHMS\n";
    for (const Algorithm& algorithm : all_algorithms()) {
        define(algorithm.name, algorithm.summary);
    }
    return out + fmt::format(".SH EXIT STATUS\n{}.\n", exit_statuses);
}

/// The words that may follow an option, parted by spaces; empty if it has no fixed ones.
std::string choices_for(const Option& option) {
    std::vector<std::string_view> words =
        contains(option.value, "|") ? split(option.value, "|") : std::vector<std::string_view>();
    for (const Algorithm& algorithm : option.name == "algorithm" ? all_algorithms() : all_algorithms().first(0)) {
        words.push_back(algorithm.name);
    }
    return fmt::format("{}", fmt::join(words, " "));
}

std::string operand_choices(const Command& command) {
    if (command.name == "generate") {
        return fmt::format("{}", fmt::join(map_kind_names, " "));
    }
    return command.name == "manual" ? fmt::format("{}", fmt::join(manual_names, " ")) : "";
}

std::string bash_completion() {
    std::string names;
    std::string cases;
    for (const Command& command : all_commands()) {
        std::string options = "--help";
        std::string values;
        for (const Option& option : command.all_options()) {
            options += fmt::format(" --{}", option.name);
            if (!option.value.empty()) {
                values +=
                    fmt::format("        --{}{}) words='{}' ;;\n", option.name,
                                option.letter == 0 ? "" : fmt::format("|-{}", option.letter), choices_for(option));
            }
        }
        names += fmt::format(" {}", command.name);
        cases += fmt::format("    {})\n        case $3 in\n{}        *) [[ $2 == -* ]] && words='{}' || words='{}' "
                             ";;\n        esac ;;\n",
                             command.name, values, options, operand_choices(command));
    }
    return fmt::format(R"(_gridpath() {{
    local words='' command=${{COMP_WORDS[1]}}
    [[ '{0} ' == *" $command "* ]] || command=solve
    case $command in
{1}    esac
    ((COMP_CWORD > 1)) || words='--help --version{0}'
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -o default -F _gridpath gridpath
)",
                       names, cases);
}

std::string zsh_completion() {
    const auto plain = [](std::string_view help) { return fmt::format("{}", fmt::join(split(help, "':[]"), "")); };
    const auto action = [](const std::string& choices) { return choices.empty() ? "_files" : "(" + choices + ")"; };
    std::string commands;
    std::string cases;
    for (const Command& command : all_commands()) {
        commands += fmt::format("    '{}:{}'\n", command.name, plain(command.summary));
        cases += fmt::format("{})\n    _arguments '--help[show help]' \\\n", command.name);
        for (const Option& option : command.all_options()) {
            cases +=
                fmt::format("        '*'{}'[{}]{}' \\\n",
                            option.letter == 0 ? fmt::format("--{}", option.name)
                                               : fmt::format("{{-{},--{}}}", option.letter, option.name),
                            plain(option.help), option.value.empty() ? "" : ":value:" + action(choices_for(option)));
        }
        cases += fmt::format("        '*:operand:{}' ;;\n", action(operand_choices(command)));
    }
    return fmt::format(R"(#compdef gridpath
local -a commands=(
{})
if ((CURRENT == 2)); then
    _describe command commands
    _files
    return
fi
local name=solve
if ((${{commands[(I)${{(b)words[2]}}:*]}})); then
    name=$words[2]
    shift words
    ((CURRENT--))
fi
case $name in
{}esac
)",
                       commands, cases);
}

Exit run_manual(const Arguments& arguments, Notes& /*notes*/) {
    constexpr std::array writers{man_page, bash_completion, zsh_completion};
    print(writers[index_in(arguments.operands[0], manual_names)]());
    return Exit::success;
}

} // namespace

Command manual_command() {
    return {"manual", "man|bash|zsh", "the man page, or a shell's completions", {}, {}, {"bash"}, run_manual};
}

} // namespace gridpath
