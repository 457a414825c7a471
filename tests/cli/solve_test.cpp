#include "cli/options/command.hpp"
#include "support/shell.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace gridpath::test {

TEST_CASE("the acceptance cases") {
    const Shell shell;
    for (const auto& example : nlohmann::json::parse(file_contents(GRIDPATH_SOURCE "/tests/cli/cases.json"))) {
        INFO(example["name"].get<std::string>());
        shell.write("case.txt", fmt::format("{}\n", fmt::join(example["map"].get<std::vector<std::string>>(), "\n")));
        const Outcome outcome =
            shell.run("gridpath solve case.txt --format json " + example["options"].get<std::string>());
        CHECK(outcome.json()["status"] == example["status"]);
        CHECK(outcome.json()["cost"] == example["cost"]);
        CHECK(outcome.status == (example["status"] == "found" ? 0 : 1));
    }
}

TEST_CASE("the shipped mazes and graph") {
    const Shell shell;
    const auto answer = [&](const std::string& words) {
        return shell.run("gridpath --format json maps/" + words).json();
    };
    CHECK(answer("maze5.txt")["cost"] == 80);
    CHECK(answer("maze5.txt")["steps"] == 8);
    CHECK(answer("maze5.txt --moves 8 --corners squeeze")["cost"] == 62);
    CHECK(answer("maze10.txt")["cost"] == 100);
    CHECK(answer("maze10.txt --corners strict")["cost"] == 112);
    CHECK(answer("maze10.txt --moves 4")["cost"] == 130);
    CHECK(answer("maze10.txt --coords rc")["goal"] == nlohmann::json{5, 8});
    CHECK(answer("maze10.txt")["optimal"] == true);
    CHECK(answer("maze5.txt -a bfs")["optimal"] == true);
    for (const char* doubtful :
         {"--heuristic manhattan", "-a bfs", "-a dfs", "-a greedy", "--weight 1.1", "-a theta"}) {
        CHECK(answer(std::string("maze10.txt ") + doubtful)["optimal"] == false);
    }
    CHECK(shell.run("gridpath graph maps/graph6.txt --start 2 --format csv").out ==
          "node,cost,predecessor\n1,35,3\n2,0,\n3,15,2\n4,30,3\n5,10,2\n6,,\n");
    shell.expect("gridpath graph maps/graph6.txt -s 2 -g 6", 1, "unreachable");
    shell.expect(R"(printf 'from,to,cost\na,b,0.1\nb,c,0.2\na,c,1' | gridpath graph - -s a -g c --format json)", 0,
                 R"("cost": 0.3, "path": ["a", "b", "c"])");
    shell.expect(R"(printf 'weight,to,from\n5,Boston,New York' | gridpath graph - -s 'New York' -g Boston)", 0,
                 "New York -> Boston");
    shell.expect(R"(printf 'A B 1O\nA C 5' | gridpath graph - -s A)", 2, "<stdin>:1:5: '1O' is not a number");
    shell.expect("echo 1 2 -5 | gridpath graph - -s 1", 2, "<stdin>:1:5: the cost '-5' is negative");
}

TEST_CASE("mistakes are named, with the way out") {
    const Shell shell;
    shell.expect("gridpath", 2, "Usage");
    shell.expect("gridpath slove maps/maze5.txt", 2, "'slove' is neither a command nor a file");
    shell.expect("gridpath solve", 2, "MAP is missing");
    shell.expect("gridpath nowhere.txt", 2, "nowhere.txt: cannot open");
    shell.expect("gridpath maps/maze5.txt --colour", 2, "no option '--colour'");
    shell.expect("gridpath maps/maze5.txt -g 5,0", 2, "outside the map, which is 5 x 5");
    shell.expect("gridpath maps/maze5.txt -g 1.5,0", 2, "whole coordinates");
    shell.expect("gridpath maps/dungeon.txt -g 13,34", 2, "try --coords rc");
    shell.expect("echo 1 0 1 | gridpath - -s 0,0 -g 2,0", 1, "--cell 0=wall --cell 1=open");
    shell.expect("echo S.S.G | gridpath -", 2, "there are 2 starts");
    shell.expect("echo S.. | gridpath -", 2, "there is no goal");
    shell.expect("gridpath maps/terrain.txt -a jps", 2, "jps cannot honour a map with weights; use -a astar");
    shell.expect("gridpath maps/dungeon.txt -a hub --turn-cost 1", 2, "hub cannot honour --turn-cost");
    shell.expect("gridpath maps/dungeon.txt --radius 1 --agent-size 2", 2, "cannot be combined");
    shell.expect("gridpath field maps/dungeon.txt --turn-cost 1", 2, "cannot honour --turn-cost");
    shell.expect("gridpath maps/maze5.txt >/dev/full", 2, "No space left");
}

TEST_CASE("colour, cropping and scaling") {
    const Shell shell;
    const auto has_colour = [&](const std::string& command) {
        return shell.run(command).out.find('\033') != std::string::npos;
    };
    CHECK(!has_colour("gridpath maps/maze5.txt"));
    CHECK(has_colour("gridpath maps/maze5.txt --color always"));
    CHECK(has_colour("script -qec 'gridpath maps/maze5.txt' /dev/null"));
    CHECK(!has_colour("NO_COLOR=1 script -qec 'gridpath maps/maze5.txt' /dev/null"));
    shell.run("gridpath generate random --density 0 --size 400 -o open.txt");
    shell.expect("gridpath open.txt", 0, "showing (0, 0) to (399, 399) at 1:4");
    shell.expect("gridpath open.txt -g 5,5", 0, "showing (0, 0) to (159, 99);");
    CHECK(shell.run("gridpath open.txt --full | grep -c '^[.*SG]\\{400\\}$'").out == "400\n");
}

TEST_CASE("an interrupted animation restores the terminal") {
    const Shell shell;
    const Outcome outcome = shell.run(
        "script -qec 'timeout --foreground -s INT 2 gridpath maps/terrain.txt -a dijkstra --animate' /dev/null");
    check_says(outcome.out, "\033[?1049h");
    CHECK(outcome.out.ends_with("\033[?25h\033[?1049l"));
}

TEST_CASE("no route is explained") {
    const Shell shell;
    shell.expect("printf 'S#\\n#G' | gridpath -", 1, "--corners squeeze would pass");
    shell.write("gap.txt", "S...#G...\n.........\n.........\n....#....\n....#....\n");
    shell.expect("gridpath gap.txt --agent-size 3", 1, "a 2 x 2 unit would pass");
    shell.expect("gridpath gap.txt --radius 1.2 -s 1,2 -g 7,2", 1, "a radius of 0.5 cells would pass");
    shell.expect("gridpath gap.txt --radius 1.2", 1, "the start (0, 0) is too near a wall");
    CHECK(shell.run("gridpath maps/sealed.txt --format json").json()["diagnosis"]["walls_to_remove"].size() == 1);
}

TEST_CASE("pictures are written, and never over an input") {
    const Shell shell;
    CHECK(shell
              .run("gridpath maps/terrain.txt --image a.png && gridpath field maps/dungeon.txt --show arrows --image "
                   "b.svg && gridpath compare maps/maze5.txt --image c.png")
              .status == 0);
    CHECK(shell.run("gridpath info a.png --format json").json()["width"] > 1000);
    CHECK(shell.contents("c.png").starts_with("\x89PNG"));
    check_says(shell.contents("b.svg"), "cost 0 to");
    const std::string before = shell.contents("a.png");
    shell.expect("ln -s a.png link.png; gridpath a.png -s 0,0 -g 1,1 --image link.png", 2, "one of the inputs");
    CHECK(shell.contents("a.png") == before);
    shell.expect("gridpath maps/maze5.txt --image a.gif", 2, ".svg or .png");
}

TEST_CASE("field prints costs, a range and directions") {
    const Shell shell;
    shell.write("m.txt", "S2#\n...\n");
    CHECK(shell.run("gridpath field m.txt --format csv").out == "0,20,\n10,14,24\n");
    CHECK(shell.run("gridpath field m.txt --format csv --inward").out == "0,10,\n10,14,24\n");
    CHECK(shell.run("gridpath field m.txt --format csv --show arrows").out == "start,W,\nN,NW,W\n");
    CHECK(shell.run("gridpath field m.txt --format json --max-cost 14").json()["costs"].dump() ==
          "[[0,null,null],[10,14,null]]");
}

TEST_CASE("anyangle's corners are printed in the user's coordinates, and verify and check read them back") {
    const Shell shell;
    shell.write("post.txt", "S#G\n...\n");
    shell.write("room.txt", ".....\n.....\n.....\n");
    const std::string solve = "gridpath post.txt -a anyangle --costs exact ";
    shell.expect(solve, 0, "(0, 0) (0.5, 0.5) (1.5, 0.5) (2, 0)");
    shell.expect(solve + "--coords rc --format json", 0, "[[0, 0], [0.5, 0.5], [0.5, 1.5], [0, 2]]");
    shell.expect("echo 0,0,2,0 | gridpath batch - --map post.txt -a anyangle --path cells", 0,
                 "0 0;0.5 0.5;1.5 0.5;2 0");
    for (const std::string coords : {"xy", "rc"}) {
        shell.expect(
            fmt::format(
                "{0} --format json --coords {1} | gridpath verify post.txt - --any-angle --max-excess 0 --coords {1}",
                solve, coords),
            0, "legal");
    }
    const std::string verify = " | gridpath verify room.txt - --any-angle --max-excess 0";
    shell.expect("echo '(0,0) (1,1)'" + verify, 0, "legal");
    shell.expect("echo '(0,0) (2,1) (3,1) (4,2)'" + verify, 1, "too dear");
    shell.expect("echo '(0,0) (0.3,1) (4,2)'" + verify, 2, "neither a cell's centre");
    const std::string check = "gridpath check post.txt -a anyangle --baseline b.json ";
    shell.expect(check + "--update >/dev/null; grep -F '[0.5, 0.5]' b.json && " + check + "--strict", 0, "1 passed");
}

TEST_CASE("a very long route at the largest weight neither overflows nor recurses") {
    const Shell shell;
    constexpr int side = GRIDPATH_SANITIZED ? 201 : 801;
    std::string text;
    for (int y = 0; y < side; ++y) {
        std::string row(side, y % 2 == 0 ? '.' : '#');
        row[y % 4 == 1 ? side - 1 : 0] = '.';
        text.append(row) += '\n';
    }
    shell.write("snake.txt", text);
    const auto rows =
        shell.run(fmt::format("gridpath compare snake.txt --cell .=1000000 -s 0,0 -g {0},{0} --format json", side - 1))
            .json();
    CHECK(rows.size() == 12);
    const double cost = 1e7 * ((side + 1) / 2 * (side + 1) - 2); // NOLINT(bugprone-integer-division)
    for (const auto& row : rows) {
        CHECK(row["cost"] == (row["algorithm"] == "anyangle" ? doctest::Approx(cost).epsilon(0.02)
                                                             : doctest::Approx(cost).epsilon(1e-15))
                                 .scale(0));
    }
}

TEST_CASE("running out of memory names the file" * doctest::skip(GRIDPATH_SANITIZED)) {
    const Shell shell;
    shell.expect("gridpath generate random --size 3000 -o big.txt; ulimit -v 60000; gridpath big.txt", 2,
                 "big.txt: out of memory");
}

TEST_CASE("operands stand anywhere among the options, and are taken as they are") {
    const Shell shell;
    shell.write("[a,b]", "S.G\n");
    shell.write("-m", "S..G\n");
    shell.expect("gridpath solve --moves 4 '[a,b]' --format json", 0, R"("cost": 20)");
    shell.expect("gridpath solve --format json -- -m", 0, R"("cost": 30)");
    shell.expect("gridpath solve -s 0,0 ./-m --format json", 0, R"("cost": 30)");
    shell.expect("gridpath solve ./-m --colour never", 2, "no option '--colour'");
}

TEST_CASE("help, the man page and the completions know every option") {
    const Shell shell;
    std::string man_page = shell.run("gridpath manual man").out;
    std::erase(man_page, '\\');
    const std::array completions{shell.run("gridpath manual bash").out, shell.run("gridpath manual zsh").out};
    for (const Command& command : all_commands()) {
        const std::string help = shell.run(fmt::format("gridpath {} --help", command.name)).out;
        for (const Option& option : command.all_options()) {
            for (const std::string& text : {help, man_page, completions[0], completions[1]}) {
                check_says(text, fmt::format("--{}", option.name));
            }
        }
    }
    shell.expect("gridpath --version", 0, "gridpath 2.");
    shell.expect("gridpath solve --help", 0, "Examples:");
    shell.expect("gridpath manual man", 0, R"(\-\-max\-excess)");
    shell.expect("gridpath manual zsh", 0, "(strict cut squeeze)");
    shell.expect("source <(gridpath manual bash); COMP_WORDS=(gridpath batch -a j) COMP_CWORD=3; _gridpath gridpath j "
                 "-a; echo ${COMPREPLY[@]}",
                 0, "jps\n");
}

} // namespace gridpath::test
