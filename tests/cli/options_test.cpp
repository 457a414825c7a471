#include "base/strings.hpp"
#include "cli/options/command.hpp"
#include "support/shell.hpp"

namespace gridpath::test {
namespace {

/// A value for every option, chosen to change something wherever the option is honoured. Empty for a flag.
const std::map<std::string_view, std::string_view> samples{{"agent-size", "2"},
                                                           {"algorithm", "dfs"},
                                                           {"animate", ""},
                                                           {"any-angle", ""},
                                                           {"baseline", "new.json"},
                                                           {"cell", "3=7"},
                                                           {"color", "always"},
                                                           {"coords", "rc"},
                                                           {"corners", "squeeze"},
                                                           {"costs", "3,4"},
                                                           {"density", "0.5"},
                                                           {"explored", ""},
                                                           {"full", ""},
                                                           {"goal", "5,2"},
                                                           {"heuristic", "zero"},
                                                           {"image", "out.svg"},
                                                           {"input-format", "csv"},
                                                           {"inward", ""},
                                                           {"junit", "out.xml"},
                                                           {"legend", "walls"},
                                                           {"map", "other.txt"},
                                                           {"max-cost", "20"},
                                                           {"max-excess", "0"},
                                                           {"moves", "4"},
                                                           {"nearest", ""},
                                                           {"no-header", ""},
                                                           {"no-timing", ""},
                                                           {"output", "out.txt"},
                                                           {"path", "cells"},
                                                           {"queries", "3"},
                                                           {"radius", "1.2"},
                                                           {"random", "3"},
                                                           {"scale", "3"},
                                                           {"scenario", "out.scen"},
                                                           {"seed", "9"},
                                                           {"shard", "2/2"},
                                                           {"show", "heat"},
                                                           {"size", "9"},
                                                           {"spacing", "spaced"},
                                                           {"start", "1,2"},
                                                           {"strict", ""},
                                                           {"threshold", "200"},
                                                           {"timing", ""},
                                                           {"trace", ""},
                                                           {"turn-cost", "7"},
                                                           {"unknown", "open"},
                                                           {"update", ""},
                                                           {"via", "0,3"},
                                                           {"wall-layer", "Ground"},
                                                           {"wall-property", "cost"},
                                                           {"weight", "9"},
                                                           {"wrap", "xy"},
                                                           {"hex", "odd-r"},
                                                           {"max-climb", "1"},
                                                           {"max-drop", "1"},
                                                           {"link", "1,0:7,4:1"},
                                                           {"wall", "0,0"},
                                                           {"open", "3,0"},
                                                           {"walls", "route.txt"},
                                                           {"visit", "7,0"},
                                                           {"heading", "north"},
                                                           {"link-property", "x"},
                                                           {"key-property", "x"},
                                                           {"lock-property", "x"},
                                                           {"level", "x"},
                                                           {"thin-walls", ""},
                                                           {"openings", ""},
                                                           {"clearance", "3"},
                                                           {"keep", "x"},
                                                           {"keep-going", ""},
                                                           {"lengths", ""},
                                                           {"results", "r=r.csv"},
                                                           {"summary", ""},
                                                           {"by", "bucket"},
                                                           {"repeat", "2"},
                                                           {"plot", "out.svg"},
                                                           {"measure", "time"},
                                                           {"no-explored", ""}};

/// These only bound what a run may take, and must never change its output. The format is what the walk varies.
constexpr std::string_view unsampled = "jobs memory format";

/// What each command is run on. Between them, the lines for a command give each of its options something to change.
const std::multimap<std::string_view, std::string_view> runs{{"solve", "m.txt"},
                                                             {"solve", "m.txt -g 3,0"},
                                                             {"solve", "tall.txt"},
                                                             {"batch", "q.csv --map m.txt"},
                                                             {"compare", "m.txt --no-timing -a astar"},
                                                             {"compare", "m.txt --no-timing -a astar -g 3,0"},
                                                             {"compare", "m.txt -a astar --random 5 --no-timing"},
                                                             {"compare", "q.csv --map m.txt --no-timing -a astar"},
                                                             {"check", "fails.yaml"},
                                                             {"check", "fails.yaml -a greedy --via 1,1"},
                                                             {"verify", "m.txt route.txt"},
                                                             {"verify", "m.txt route.txt -g 3,0"},
                                                             {"verify", "tall.txt route.txt -a jps"},
                                                             {"batch", "places.csv --map m.txt"},
                                                             {"matrix", "m.txt places.csv"},
                                                             {"matrix", "m.txt places.csv --wall 7,4"},
                                                             {"compare", "m.txt --no-timing -a astar --image out.svg"},
                                                             {"field", "m.txt -s 1,0"},
                                                             {"field", "tall.txt --show heat"},
                                                             {"graph", "maps/graph6.txt -s 2"},
                                                             {"info", "m.txt"},
                                                             {"info", "tall.txt"},
                                                             {"generate", "maze"},
                                                             {"manual", "bash"}};

void write_inputs(const Shell& shell) {
    shell.write("m.txt", "S..#....\n.3.#.#..\n..#..#..\n........\n...3...G\n........\n");
    shell.write("other.txt", "S.......\n........\n........\n........\n.......G\n");
    std::string tall = "S.#.\n";
    for (int row = 0; row < 60; ++row) {
        tall += "..##\n..#.\n";
    }
    shell.write("tall.txt", tall + "G.##\n");
    shell.write("q.csv", "0,0,7,4\n0,0,3,0\n2,1,4,1\n");
    shell.write("places.csv", "a,0,0\nb,7,4\nc,4,1\nd,2,1\n");
    shell.write("r.csv", "start_x,start_y,goal_x,goal_y,cost\n0,0,7,4,200\n");
    shell.write("route.txt", "(0,0) (0,3) (6,3) (7,4)");
    shell.write("fails.yaml", "defaults: {cost: 1}\nchecks: [{map: m.txt}, {map: m.txt, goal: [3, 0]}, {map: tall.txt},"
                              " {map: m.txt, goal: [4, 1]}]");
}

/// All that a run leaves behind.
std::string trace_of(const Shell& shell, const std::string& command) {
    const Outcome outcome = shell.run(command + "; echo $?; shopt -s nullglob; for f in out.*; do cat $f; rm $f; done");
    return outcome.out + outcome.err;
}

std::vector<std::string> formats_of(const Command& command) {
    const auto option = std::ranges::find(command.options, "format", &Option::name);
    std::vector<std::string> formats;
    for (const std::string_view name : split(option == command.options.end() ? "" : option->value, "|")) {
        formats.push_back(fmt::format(" --format {}", name));
    }
    return formats.empty() ? std::vector<std::string>{""} : formats;
}

} // namespace

TEST_CASE("every option of every command, in every format, changes something or is named") {
    const Shell shell;
    write_inputs(shell);
    for (const Command& command : all_commands()) {
        const auto [first, last] = runs.equal_range(command.name);
        REQUIRE(first != last);
        for (const std::string& format : formats_of(command)) {
            std::map<std::string, std::string> without;
            for (const Option& option : command.all_options()) {
                if (is_among(option.name, unsampled)) {
                    continue;
                }
                INFO(std::string(command.name), format, " --", std::string(option.name));
                REQUIRE(samples.contains(option.name));
                CHECK(std::any_of(first, last, [&](const auto& run) {
                    std::string line = fmt::format("gridpath {} {}{}", command.name, run.second, format);
                    const std::string added = fmt::format(" --{} {}", option.name, samples.at(option.name));
                    if (const std::size_t at = line.find(trim_end(added)); at != std::string::npos) {
                        line.erase(at, trim_end(added).size());
                    }
                    if (!without.contains(line)) {
                        without[line] = trace_of(shell, line);
                    }
                    return trace_of(shell, line + added) != without[line];
                }));
            }
        }
    }
}

TEST_CASE("every reading option, on every kind of map, changes the grid or is named") {
    const Shell shell;
    shell.write("drawing.txt", "# . #\n. 3 .\n");
    shell.write("table.csv", "1,3\n2,1\n");
    shell.write("literal.py", "[[1, 3], [2, 1]]");
    shell.write("moving.map", "type octile\nheight 1\nwidth 2\nmap\n.@\n");
    shell.write("image.pgm", "P2 3 1 255 3 150 255");
    shell.write(
        "ros.yaml",
        "image: image.pgm\nresolution: 1\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.99\nfree_thresh: 0.1");
    shell.write("level.tmx",
                R"(<map width="3" height="1" tilewidth="1" tileheight="1"><tileset firstgid="1"><tile id="0">
        <properties><property name="cost" value="2"/></properties></tile></tileset>
        <layer name="Walls" width="3" height="1"><data encoding="csv">0,0,2</data></layer>
        <layer name="Ground" width="3" height="1"><data encoding="csv">1,3,0</data></layer></map>)");
    for (const char* map :
         {"drawing.txt", "table.csv", "literal.py", "moving.map", "image.pgm", "ros.yaml", "level.tmx"}) {
        for (const Setting& setting : all_settings()) {
            const std::string line = fmt::format("gridpath info {} --format json", map);
            if (setting.group != SettingGroup::reading) {
                continue;
            }
            // Stating what is so already is honoured, and changes nothing.
            const bool is_detected = (setting.name == "spacing" && map == std::string("drawing.txt")) ||
                                     (setting.name == "input-format" && map == std::string("table.csv"));
            INFO(std::string(map), " --", std::string(setting.name));
            const std::string added = fmt::format(" --{} {}", setting.name, samples.at(setting.name));
            CHECK((trace_of(shell, line + added) == trace_of(shell, line)) == is_detected);
        }
    }
}

TEST_CASE("an unused option is named with its place and the reason, unless some map uses it") {
    const Shell shell;
    write_inputs(shell);
    shell.expect("gridpath m.txt --threshold 9", 0, "note: --threshold 9 is not used: it has no say in this map");
    shell.expect("gridpath m.txt --cell '~=2'", 0, "--cell ~=2 is not used: no cell has that symbol");
    shell.expect("gridpath m.txt --moves 4 --corners cut", 0, "--corners cut is not used");
    shell.expect("gridpath m.txt --moves 4 --moves 8", 0, "--moves 4 is not used: it is given again");
    shell.expect("gridpath m.txt --format json --color always", 0, "--color always is not used: it needs text output");
    shell.expect("gridpath compare q.csv --map m.txt -s 1,1", 0, "--start 1,1 is not used");
    shell.expect("echo -e '// gridpath: --via 1,0\\nS.G' > v.txt; gridpath field v.txt", 0,
                 "v.txt:1:14: --via 1,0 is not used");
    CHECK(shell.run("gridpath check m.txt other.txt --cell 3=4").err.empty());
    CHECK(shell.run("gridpath maps/maze10.txt --moves 4").err.empty());
}

TEST_CASE("every command tells how a map was read, once, on standard error") {
    const Shell shell;
    shell.write("t.txt", "My level\nS.G\n");
    shell.write("s.yaml", "defaults: {map: t.txt, reachable: true}\nchecks: [{moves: 4}, {moves: 8}]");
    shell.write("t.scen", "version 1\n0 t.txt 3 1 0 0 2 0 2\n");
    for (const char* command :
         {"solve t.txt", "solve t.txt --format json", "batch t.scen t.scen", "compare t.txt t.scen",
          "check s.yaml t.scen --format github", "verify t.txt <(echo 0,0 2,0)", "field t.txt --format csv",
          "info t.txt --format json"}) {
        INFO(std::string(command));
        CHECK(shell.run(fmt::format("gridpath {}", command)).err ==
              "gridpath: note: t.txt: skipped the title 'My level'\n");
    }
}

TEST_CASE("via points hold wherever there are queries") {
    const Shell shell;
    shell.write("m.txt", "// gridpath: --via 2,2\n.....\n.....\n.....\n");
    shell.write("q.csv", "0,0,4,0");
    shell.expect("gridpath batch q.csv --map m.txt", 0, ",found,56,");
    shell.expect("gridpath compare q.csv --map m.txt --via 2,1 -a astar --format csv", 0, ",48,");
}

} // namespace gridpath::test
