#include "check/checker.hpp"
#include "cli/terminal/output_file.hpp"

#include <fstream>

namespace gridpath {
namespace {

std::optional<BaselineFile> open_baseline(const Arguments& arguments) {
    const std::optional<std::string> path = arguments.text("baseline");
    if (!path && (arguments.has("update") || arguments.has("strict"))) {
        throw InputError("--{} needs --baseline FILE", arguments.has("update") ? "update" : "strict");
    }
    if (arguments.has("update") && arguments.has("shard")) {
        throw InputError("--update cannot be combined with --shard: the shards would overwrite each other's results");
    }
    if (path && arguments.has("junit") && is_same_file(*path, arguments.text("junit").value())) {
        throw InputError("--junit and --baseline name the same file");
    }
    return path ? std::optional(BaselineFile(*path, arguments.has("update"), arguments.has("strict"))) : std::nullopt;
}

/// How failures are drawn, in the report and in its saved copy.
Screen overlay_screen(const Arguments& arguments, Format format, const Screen& screen) {
    const bool is_saved = arguments.has("junit");
    const bool full = (format != Format::json || is_saved) && arguments.has("full");
    return {std::min(screen.columns - 6, 120), std::min(screen.rows, 50), screen.colour && !is_saved, full};
}

/// An input that could not be read may name other inputs, which are then unknown and must not be overwritten.
void refuse_unless_report(const fs::path& path) {
    std::string head(256, '\0');
    head.resize(is_stream(path) ? 0 : std::ifstream(path).readsome(head.data(), std::ssize(head)));
    if (!head.empty() && head.find("<testsuite") == std::string::npos) {
        throw InputError(Location{path.string()},
                         "this may be one of the inputs, and will not be overwritten; choose another name");
    }
}

/// Runs `write`, and adds any failure to `messages`.
bool attempt(const std::function<void()>& write, std::vector<std::string>& messages) {
    try {
        write();
        return true;
    } catch (const Error& error) {
        messages.push_back(error.text());
        return false;
    }
}

Exit run_check(const Arguments& arguments, Notes& notes) {
    const Format format = arguments.format({Format::text, Format::github, Format::json});
    const Screen screen = screen_for(arguments, format);
    std::optional<BaselineFile> baseline = open_baseline(arguments);
    if (arguments.has("update")) {
        arguments.disregard("strict");
    }
    Checker checker(arguments, baseline ? &*baseline : nullptr, overlay_screen(arguments, format, screen), notes);
    std::vector<Verdict> verdicts = checker.run();
    if (baseline && !baseline->is_updating() && Shard::of(arguments).index == 0) {
        std::ranges::move(baseline->missing(), std::back_inserter(verdicts));
    }

    // Files come first, since printing to a pipe that has closed ends the program.
    std::vector<std::string> messages;
    bool written = true;
    if (baseline && baseline->is_updating()) {
        written = attempt([&] { messages.push_back(baseline->save()); }, messages);
    }
    const std::optional<std::string> junit = arguments.text("junit");
    const auto any = [&](Verdict::Outcome outcome) {
        return std::ranges::count(verdicts, outcome, &Verdict::outcome) > 0;
    };
    const auto write_junit = [&] {
        if (any(Verdict::Outcome::error)) {
            refuse_unless_report(*junit);
        }
        write_output(*junit, junit_report(verdicts));
    };
    const bool junit_follows = junit && (*junit == "-" || is_stream(*junit));
    if (junit && !junit_follows) {
        written = attempt(write_junit, messages) && written;
    }
    print(check_report(verdicts, format, screen));
    if (junit_follows) {
        written = attempt(write_junit, messages) && written;
    }
    for (const Verdict& verdict : verdicts) {
        if (verdict.outcome == Verdict::Outcome::error && !output_is_terminal()) {
            tell(verdict.where.text() + ": " + verdict.message);
        }
    }
    std::ranges::for_each(messages, tell);
    return any(Verdict::Outcome::error) || !written ? Exit::bad_input : exit_for(!any(Verdict::Outcome::failed));
}

} // namespace

Command check_command() {
    using enum SettingGroup;
    return {"check",
            "INPUT...",
            "do these maps still behave as expected? For CI",
            {movement, start, goal, route, algorithm, reading},
            {{"baseline", 0, "FILE", "compare with the results recorded there"},
             {"update", 0, "", "record the results in the baseline"},
             {"strict", 0, "", "also fail if a recorded route is no longer legal and cheapest", false,
              "a comparison, not --update"},
             {"junit", 0, "FILE", "also write a JUnit XML report"},
             {"format", 0, "text|github|json", "github gives annotations for GitHub Actions"},
             map_option,
             shard_option,
             full_option,
             color_option,
             jobs_option,
             memory_option},
            {"maps/checks.yaml", "levels --baseline levels/baseline.json --update",
             "levels --baseline levels/baseline.json --junit report.xml"},
            run_check};
}

} // namespace gridpath
