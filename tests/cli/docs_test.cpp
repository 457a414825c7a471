#include "base/strings.hpp"
#include "support/shell.hpp"

namespace gridpath::test {
namespace {

/// Runs each `$` line of a page's `console` blocks, in one folder, and compares all that it prints.
int run_examples(const std::filesystem::path& page) {
    const Shell shell;
    const std::string text = file_contents(page);
    int count = 0;
    std::string command;
    std::string expected;
    bool in_block = false;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = take_line(rest);
        if (!command.empty() && (line.starts_with("$ ") || line == "```")) {
            INFO(page.filename().string(), ": ", command);
            CHECK(shell.run("exec 2>&1; " + command).out == expected);
            ++count;
            command.clear();
        }
        if (line.starts_with("```")) {
            in_block = line == "```console";
        } else if (in_block && line.starts_with("$ ")) {
            command = line.substr(2);
            expected.clear();
        } else {
            expected.append(line) += '\n';
        }
    }
    return count;
}

} // namespace

TEST_CASE("the docs show what the program prints") {
    CHECK(run_examples(GRIDPATH_SOURCE "/README.md") > 0);
    for (const auto& entry : std::filesystem::directory_iterator(GRIDPATH_SOURCE "/docs")) {
        if (entry.path().extension() == ".md") {
            run_examples(entry.path());
        }
    }
}

} // namespace gridpath::test
