#include "check/report.hpp"

#include "printer/data/json_object.hpp"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <filesystem>
#include <sstream>

namespace gridpath {
namespace {

namespace fs = std::filesystem;
using Outcome = Verdict::Outcome;
using Verdicts = std::span<const Verdict>;

std::size_t count(Verdicts verdicts, Outcome outcome) {
    return std::ranges::count(verdicts, outcome, &Verdict::outcome);
}

template <class Visit> void for_each_file(Verdicts verdicts, Visit visit) {
    while (!verdicts.empty()) {
        const auto size =
            std::ranges::find_if(verdicts, [&](const Verdict& verdict) { return verdict.file != verdicts[0].file; }) -
            verdicts.begin();
        visit(verdicts.first(size));
        verdicts = verdicts.subspan(size);
    }
}

std::string indented(std::string_view lines) {
    std::string out;
    for (const char c : lines) {
        out.append(c != '\n' && (out.empty() || out.back() == '\n') ? 6 : 0, ' ') += c;
    }
    return out;
}

std::string title_of(const Verdict& verdict) {
    return verdict.where.text() + (verdict.name.empty() ? "" : ": " + verdict.name);
}

/// Jenkins shows what follows the last dot as the class, and the rest as its package.
std::string class_name(std::string file) {
    std::ranges::replace(file, '.', '_');
    std::ranges::replace(file, '/', '.');
    return file.substr(std::min(file.find_first_not_of('.'), file.size()));
}

std::string text_report(Verdicts all, const Screen& screen) {
    std::string out;
    for_each_file(all, [&](Verdicts verdicts) {
        for (const Verdict& verdict : verdicts) {
            if (verdict.outcome != Outcome::passed) {
                out += fmt::format("{} {}\n", screen.bad(verdict.outcome == Outcome::error ? "ERROR" : "FAIL "),
                                   printable(title_of(verdict)));
                out += indented(printable_lines(verdict.message) + '\n' +
                                (verdict.detail.empty() ? "" : '\n' + verdict.detail + '\n'));
            }
        }
        const std::size_t passed = count(verdicts, Outcome::passed);
        const std::string file = printable(verdicts[0].file);
        if (passed == verdicts.size()) {
            out += fmt::format("{}    {}: {}\n", screen.good("ok"), file,
                               passed == 1 ? printable(verdicts[0].message) : counted(passed, "check"));
        } else if (passed > 0) {
            out += fmt::format("{}  {}: {} of {}\n", screen.bad("only"), file, grouped(passed),
                               counted(verdicts.size(), "check"));
        }
    });
    const std::size_t errors = count(all, Outcome::error);
    return out +
           screen.bold(fmt::format("{} passed, {} failed{}", count(all, Outcome::passed), count(all, Outcome::failed),
                                   errors == 0 ? "" : ", " + counted(errors, "error"))) +
           '\n';
}

/// GitHub's log shows only this text. It cuts a long one, which would lose what is said below a drawing.
std::string annotation_text(const Verdict& verdict) {
    constexpr std::size_t most_characters = 4096;
    const std::string text = title_of(verdict) + ": " + verdict.message;
    std::string detail = without_colour(verdict.detail);
    if (text.size() + detail.size() >= most_characters) {
        detail.erase(0, detail.rfind("\n\n") + 2);
    }
    return detail.empty() ? text : text + '\n' + detail;
}

std::string annotations(Verdicts verdicts) {
    std::string out;
    for (const Verdict& verdict : verdicts) {
        if (verdict.outcome != Outcome::passed) {
            out += fmt::format("::error file={},line={},title={}::{}\n", github_field(verdict.where.file, true),
                               std::max<std::size_t>(verdict.where.line, 1),
                               github_field(verdict.name.empty() ? "gridpath check" : verdict.name, true),
                               github_field(annotation_text(verdict), false));
        }
    }
    return out;
}

std::string json_report(Verdicts verdicts) {
    constexpr std::array<std::string_view, 3> outcomes{"passed", "failed", "error"};
    std::string out;
    JsonObject object(out);
    object.count("passed", count(verdicts, Outcome::passed))
        .count("failed", count(verdicts, Outcome::failed))
        .count("errors", count(verdicts, Outcome::error));
    object.objects("checks", verdicts, [&](JsonObject& item, const Verdict& verdict) {
        item.text("file", verdict.file).text("name", verdict.name).text("where", verdict.where.text());
        item.word("outcome", outcomes[static_cast<std::size_t>(verdict.outcome)]).text("message", verdict.message);
    });
    object.close("\n");
    return out;
}

void add_counts(pugi::xml_node node, std::string_view name, Verdicts verdicts) {
    node.append_attribute("name") = printable(name).c_str();
    node.append_attribute("tests") = verdicts.size();
    node.append_attribute("failures") = count(verdicts, Outcome::failed);
    node.append_attribute("errors") = count(verdicts, Outcome::error);
}

} // namespace

std::string check_report(Verdicts verdicts, Format format, const Screen& screen) {
    if (format == Format::json) {
        return json_report(verdicts);
    }
    if (format == Format::github) {
        // The runner obeys any line that begins with `::`, so the rest of the report, whose lines may, is left out.
        const std::string text = text_report(verdicts, {});
        return annotations(verdicts) + text.substr(text.rfind('\n', text.size() - 2) + 1);
    }
    return text_report(verdicts, screen);
}

std::string junit_report(Verdicts verdicts) {
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("testsuites");
    add_counts(root, "gridpath", verdicts);
    for_each_file(verdicts, [&](Verdicts of_file) {
        pugi::xml_node suite = root.append_child("testsuite");
        add_counts(suite, of_file[0].file, of_file);
        for (const Verdict& verdict : of_file) {
            pugi::xml_node test = suite.append_child("testcase");
            test.append_attribute("name") = printable(verdict.name.empty() ? verdict.file : verdict.name).c_str();
            test.append_attribute("classname") =
                printable(class_name(fs::path(verdict.file).lexically_normal().string())).c_str();
            test.append_attribute("file") = printable(verdict.where.file).c_str();
            test.append_attribute("line") = std::max<std::size_t>(verdict.where.line, 1);
            if (verdict.outcome != Outcome::passed) {
                pugi::xml_node problem = test.append_child(verdict.outcome == Outcome::error ? "error" : "failure");
                problem.append_attribute("message") = printable_lines(verdict.message).c_str();
                problem.text() = printable_lines(verdict.message + '\n' + without_colour(verdict.detail)).c_str();
            }
        }
    });
    std::ostringstream out;
    document.save(out, "  ");
    return std::move(out).str();
}

std::string baseline_text(const Baseline& baseline) {
    std::string out = fmt::format("{{\n  \"version\": {},\n  \"results\": [", baseline_version);
    for (const auto& [key, recorded] : baseline) {
        JsonObject object(out += out.back() == '[' ? "\n    " : ",\n    ");
        object.text("file", key.file);
        if (!key.check.empty()) {
            object.text("check", key.check);
        }
        object.text("status", recorded.status)
            .number("cost", recorded.cost)
            .waypoints("route", recorded.route, {})
            .close();
    }
    return out += "\n  ]\n}\n";
}

} // namespace gridpath
