#include "support/shell.hpp"

#include <fmt/format.h>

namespace gridpath::test {
namespace {

/// The text of each block in docs/library.md that is fenced as `language`.
std::vector<std::string> blocks_of(std::string_view language) {
    const std::string page = file_contents(GRIDPATH_SOURCE "/docs/library.md");
    const std::string fence = fmt::format("```{}\n", language);
    std::vector<std::string> blocks;
    for (std::size_t at = page.find(fence); at != std::string::npos; at = page.find(fence, at)) {
        at += fence.size();
        blocks.push_back(page.substr(at, page.find("```", at) - at));
    }
    return blocks;
}

void require_success(const Shell& shell, const std::string& command) {
    const Outcome outcome = shell.run(command);
    INFO(command, "\n", outcome.out, outcome.err);
    REQUIRE(outcome.status == 0);
}

/// Builds an example of the page as the target `game`, runs it, and compares what it prints.
void check_example(const Shell& shell, std::size_t example, const std::string& linking, std::string_view options) {
    shell.write("main.cpp", blocks_of("cpp").at(example));
    shell.write("CMakeLists.txt",
                "cmake_minimum_required(VERSION 3.20)\nproject(game CXX)\nadd_executable(game main.cpp)\n" + linking);
    require_success(shell, fmt::format("cmake -B out {} && cmake --build out -j 2", options));
    CHECK(shell.run("out/game").out == blocks_of("output").at(example));
}

} // namespace

TEST_CASE("the manual's programs build against an installed prefix") {
    const Shell shell;
    require_success(shell, "cmake --build '" GRIDPATH_BUILD "' --target manuals && cmake --install '" GRIDPATH_BUILD
                           "' --prefix first && mv first moved");
    for (std::size_t example = 0; example < blocks_of("cpp").size(); ++example) {
        check_example(shell, example, blocks_of("cmake").at(0), "-DCMAKE_PREFIX_PATH=$PWD/moved");
    }
}

TEST_CASE("the core builds from a git URL, without the format libraries") {
    const Shell shell;
    require_success(shell, "mkdir origin && cd origin && cp -r '" GRIDPATH_SOURCE "'/{CMakeLists.txt,cmake,src} . && "
                           "git init -q -b main && git add . && "
                           "git -c user.name=test -c user.email=test@example.invalid commit -qm copy");
    check_example(shell, 1, R"(
include(FetchContent)
set(GRIDPATH_FORMATS OFF)
FetchContent_Declare(gridpath GIT_REPOSITORY file://${CMAKE_SOURCE_DIR}/origin GIT_TAG main)
FetchContent_MakeAvailable(gridpath)
target_link_libraries(game PRIVATE gridpath::core)
)",
                  "");
    CHECK(shell.run("grep -c GRIDPATH_LIBRARY_ out/CMakeCache.txt").out == "0\n");
}

} // namespace gridpath::test
