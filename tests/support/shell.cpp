#include "support/shell.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <fstream>

namespace gridpath::test {

Shell::Shell() {
    std::string name = std::filesystem::temp_directory_path() / "gridpath-test-XXXXXX";
    REQUIRE(mkdtemp(name.data()) != nullptr);
    folder_ = name;
    std::filesystem::copy(GRIDPATH_SOURCE "/maps", folder_ / "maps");
}

Shell::~Shell() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

Outcome Shell::run(const std::string& command) const {
    write(".command", command);
    const std::string line = "cd '" + folder_.string() + "' && PATH='" +
                             std::filesystem::path(GRIDPATH_PROGRAM).parent_path().string() +
                             "':\"$PATH\" NO_COLOR= TERM=xterm bash .command </dev/null >.out 2>.err";
    const int status = std::system(line.c_str());
    return {WEXITSTATUS(status), contents(".out"), contents(".err")};
}

void Shell::write(const std::string& name, std::string_view bytes) const {
    std::filesystem::create_directories((folder_ / name).parent_path());
    std::ofstream(folder_ / name, std::ios::binary) << bytes;
}

std::string Shell::contents(const std::string& name) const { return file_contents(folder_ / name); }

void Shell::expect(const std::string& command, int status, std::string_view words) const {
    const Outcome outcome = run(command);
    INFO(command, "\n", outcome.err);
    CHECK(outcome.status == status);
    check_says(outcome.out + outcome.err, words);
}

std::string file_contents(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

void check_says(const std::string& text, std::string_view part) {
    INFO("looking for: ", std::string(part), "\nin: ", text.substr(0, 3000));
    CHECK(text.find(part) != std::string::npos);
}

} // namespace gridpath::test
