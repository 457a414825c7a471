#pragma once

#include "parser/settings.hpp"
#include "printer/data/table.hpp"

#include <map>
#include <set>

namespace gridpath {

enum class Exit : std::uint8_t { success, negative, bad_input };

constexpr Exit exit_for(bool positive) { return positive ? Exit::success : Exit::negative; }

struct Option {
    std::string_view name;
    /// Its one-letter name, or 0.
    char letter;
    /// How help shows the value; empty for a flag. Alternatives are parted by `|`.
    std::string_view value;
    std::string_view help;
    bool repeatable = false;
    /// What it has no effect without, for telling the user who gives it in vain.
    std::string_view needs{};
};

class Notes;

/// What the user typed after the command's name.
///
/// An option counts as used once it has been asked for, and the user is told of any other. So a command asks for an
/// option only where it has an effect, or calls disregard().
class Arguments {
public:
    std::vector<std::string> operands;
    /// The options that are Settings.
    Layer layer;
    /// The command's own options. A flag has the value `true`.
    std::map<std::string_view, std::vector<std::string>> values;

    [[nodiscard]] bool has(std::string_view option) const;
    /// All of an option's values. This does not count as asking for it.
    [[nodiscard]] std::span<const std::string> given(std::string_view option) const;
    /// Takes back the asking, for an option that has turned out to have no effect.
    void disregard(std::string_view option) const { used_.erase(option); }
    [[nodiscard]] bool was_used(std::string_view option) const { return used_.contains(option); }

    /// The option's last value as `parse` reads it. Its errors name the option.
    template <class Parse>
    [[nodiscard]] auto parsed(std::string_view option, Parse parse) const -> std::optional<decltype(parse(option))> {
        try {
            return has(option) ? std::optional(parse(values.at(option).back())) : std::nullopt;
        } catch (const Error& error) {
            throw InputError("--{}: {}", option, error.what());
        }
    }

    [[nodiscard]] std::optional<std::string> text(std::string_view option) const;
    [[nodiscard]] std::optional<std::int64_t> integer(std::string_view option, std::int64_t least,
                                                      std::int64_t most) const;
    [[nodiscard]] std::optional<double> number(std::string_view option, double least, double most) const;
    /// Where the option's value stands in `names`; 0 without the option.
    [[nodiscard]] std::size_t index(std::string_view option, std::span<const std::string_view> names) const;
    /// The first of `allowed` is the default.
    [[nodiscard]] Format format(std::initializer_list<Format> allowed) const;

private:
    mutable std::set<std::string_view> used_;
};

/// All there is to know about a command. Parsing, help, the man page and the completions are made from it.
struct Command {
    std::string_view name;
    /// One word for each; the last may end in `...`, or stand in brackets.
    std::string_view operands;
    std::string_view summary;
    std::vector<SettingGroup> groups;
    std::vector<Option> options;
    std::vector<std::string_view> examples;
    Exit (*run)(const Arguments&, Notes&);

    [[nodiscard]] bool takes(const Setting& setting) const;
    /// Its own options, then its settings.
    [[nodiscard]] std::vector<Option> all_options() const;
};

inline constexpr Option color_option{
    "color", 0, "auto|always|never", "colour: by default on a terminal, unless NO_COLOR is set", false, "text output"};
inline constexpr Option full_option{"full", 0, "", "show everything, however large", false, "text output"};
inline constexpr Option jobs_option{"jobs", 'j', "N", "threads to use (default: all cores)"};
inline constexpr Option memory_option{"memory", 0, "MIB", "the most that all indexes may take (default 2048)"};
inline constexpr Option image_option{"image", 0, "FILE", "also draw a picture, to a .svg or .png file"};
inline constexpr Option no_explored_option{"no-explored", 0,          "", "leave the explored cells out of the picture",
                                           false,         "a picture"};
inline constexpr Option map_option{
    "map", 0,        "FILE", "the map for the queries, in place of any that they name, or the folder of those",
    false, "queries"};
inline constexpr Option shard_option{"shard", 0, "K/N", "do only the Kth of N parts of the work"};
inline constexpr Option seed_option{"seed", 0, "S", "for the random choices (default 1)", false, "--random"};

Command solve_command();
Command batch_command();
Command compare_command();
Command check_command();
Command verify_command();
Command matrix_command();
Command field_command();
Command graph_command();
Command info_command();
Command generate_command();
Command manual_command();

const std::vector<Command>& all_commands();

} // namespace gridpath
