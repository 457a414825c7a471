#include "cli/check/checker.hpp"
#include "cli/output_file.hpp"

namespace gridpath {
namespace {

std::optional<Ledger> open_ledger(const Arguments& arguments) {
    const std::optional<std::string> baseline = arguments.text("baseline");
    if (!baseline && (arguments.has("update") || arguments.has("strict"))) {
        throw Error("--{} needs --baseline FILE", arguments.has("update") ? "update" : "strict");
    }
    if (arguments.has("update") && arguments.has("shard")) {
        throw Error("--update cannot be combined with --shard: the shards would overwrite each other's results");
    }
    if (baseline && arguments.has("junit") && is_same_file(*baseline, arguments.text("junit").value())) {
        throw Error("--junit and --baseline name the same file");
    }
    return baseline ? std::optional(Ledger(*baseline, arguments.has("update"), arguments.has("strict"))) : std::nullopt;
}

Exit run_check(const Arguments& arguments) {
    const Format format = arguments.format({Format::text, Format::github, Format::json});
    Screen screen = screen_for(arguments);
    screen.colour = screen.colour && format == Format::text;
    // A report that is also saved keeps its overlays legible without colour.
    const Screen overlays{std::min(screen.columns - 6, 120), std::min(screen.rows, 50),
                          screen.colour && !arguments.has("junit"), screen.full};
    std::optional<Ledger> ledger = open_ledger(arguments);

    std::vector<Verdict> verdicts = Checker(arguments, ledger ? &*ledger : nullptr, overlays).run(arguments.operands);
    if (ledger && !ledger->is_updating() && Shard::of(arguments).index == 0) {
        std::ranges::move(ledger->missing(arguments.operands), std::back_inserter(verdicts));
    }
    print(check_report(verdicts, format, screen));
    for (const Verdict& verdict : verdicts) {
        if (verdict.outcome == Verdict::Outcome::error && !output_is_terminal()) {
            tell(verdict.where.text() + ": " + verdict.message);
        }
    }
    if (ledger && ledger->is_updating()) {
        tell(ledger->save(arguments.operands));
    }
    if (const std::optional<std::string> junit = arguments.text("junit")) {
        write_output(*junit, junit_report(verdicts));
    }
    const auto any = [&](Verdict::Outcome outcome) {
        return std::ranges::count(verdicts, outcome, &Verdict::outcome) > 0;
    };
    return any(Verdict::Outcome::error) ? Exit::bad_input : exit_for(!any(Verdict::Outcome::failed));
}

} // namespace

Command check_command() {
    using enum SettingGroup;
    return {"check",
            "INPUT...",
            "do these maps still behave as expected? For CI",
            {movement, start, ends, algorithm, reading},
            {{"baseline", 0, "FILE", "compare with the results recorded there"},
             {"update", 0, "", "record the results in the baseline"},
             {"strict", 0, "", "also fail if a route changes but its cost does not"},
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
