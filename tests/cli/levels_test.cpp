#include "support/shell.hpp"

#include <fmt/format.h>

namespace gridpath::test {
namespace {

/// -1 if there is no route.
double cost_of(const Shell& shell, const std::string& arguments) {
    const Outcome outcome = shell.run("gridpath solve --format json " + arguments);
    INFO(arguments, ": ", outcome.err);
    REQUIRE(outcome.status != 2);
    return outcome.json()["cost"].is_null() ? -1 : outcome.json()["cost"].get<double>();
}

std::string tiled_map(std::string_view attributes, std::string_view tiles, std::string_view more) {
    return fmt::format(
        R"(<map width="3" height="3" {}>{}<layer name="Floor" width="3" height="3"><data encoding="csv">{}</data></layer></map>)",
        attributes, more, tiles);
}

std::string ends_at(int start_x, int start_y, int goal_x, int goal_y) {
    return fmt::format(
        R"(<objectgroup name="Walls"><object name="spawn" x="{}" y="{}"/><object name="exit" x="{}" y="{}"/></objectgroup>)",
        start_x, start_y, goal_x, goal_y);
}

constexpr std::string_view squares = R"(orientation="orthogonal" tilewidth="16" tileheight="16")";

} // namespace

TEST_CASE("posts and lines are one maze however they are drawn") {
    const Shell shell;
    shell.write("o.txt", "o---o---o\n| S | G |\no   o   o\n|       |\no---o---o\n");
    shell.write("plus.txt", "  +-+-+\r\n  |S|G|\r\n  + + +\r\n  |   |\r\n  +-+-+\r\n");
    shell.write("box.txt", "┌──┬──┐\n│S │ G│\n│  ╵  │\n│     │\n└─────┘\n");
    shell.write("gaps.txt", "o   o---o\n|   |    \no   o   o\n|       |\no---o---o\n");
    for (const char* arguments :
         {"o.txt", "plus.txt --thin-walls", "box.txt", "gaps.txt --openings", "o.txt --corners squeeze"}) {
        CHECK(cost_of(shell, arguments) == 30);
    }
    shell.write("shut.txt", "o---o---o\n|   |   |\no   o   o\n|   |   |\no---o---o\n");
    CHECK(cost_of(shell, "o.txt --walls shut.txt") == -1);
    shell.expect("sed '4s/  /22/' o.txt | gridpath -", 2, "a weight of two digits");
    shell.expect("gridpath o.txt", 0, "|S|G|\n");
    shell.expect("gridpath plus.txt", 0, "add --thin-walls");
    shell.expect("gridpath gaps.txt", 2, "add --openings");
    shell.expect("sed '5s/---/- -/' o.txt | gridpath -", 2, ":5:3: between two posts");
    shell.expect("echo '0,0 1,0' | gridpath verify o.txt -", 1, "a thin wall parts (0, 0) from (1, 0)");
}

TEST_CASE("a level with no route says why in its own terms") {
    const Shell shell;
    shell.expect("echo S.KkG | gridpath - --cell k=key:gold --cell K=door:gold", 1,
                 "the gold key is behind the gold door at (2, 0)");
    shell.expect("echo S.K.G | gridpath - --cell K=door:gold", 1, "there is no gold key");
    shell.expect("echo 'S.<.G' | gridpath - --cell '<=west'", 1, "the ledge at (2, 0) goes only west");
    shell.expect("echo 0 1 5 | gridpath - --legend heights --max-climb 2 -s 0,0 -g 2,0", 1, "rises more than 2");
    shell.expect("echo '*<S>*' | gridpath - --cell '<=west' --cell '>=east' --cell '*=visit'", 1,
                 "cannot be taken back");
    shell.expect("echo 'S#*' | gridpath - --cell '*=visit'", 1, "removing 1 wall");
    shell.expect("echo 'S#.' | gridpath - --visit 1,0", 1, "the visit (1, 0) is a wall");
}

TEST_CASE("what cannot be honoured on a level is refused by name") {
    const Shell shell;
    shell.expect("gridpath maps/keep.txt -a jps", 2, "jps cannot honour thin walls, one-way cells or heights");
    shell.expect("gridpath maps/keep.txt --turn-cost 1", 2, "a turn cost cannot be combined with links");
    shell.expect("gridpath maps/keep.txt --agent-size 2", 2, "larger than one cell cannot be combined");
    shell.expect("gridpath maps/maze5.txt --visit 2,0 -a bfs", 2, "bfs cannot honour visits");
    shell.expect("gridpath maps/maze5.txt --hex odd-r --wrap y", 2, "even number of rows");
    shell.expect("gridpath maps/maze10.txt --costs 1", 2, "needs --moves 4");
    shell.expect("gridpath field maps/keep.txt --inward", 2, "cannot honour doors");
}

TEST_CASE("a route with jumps passes through batch, verify, compare and a baseline") {
    const Shell shell;
    shell.write("m.txt", "// gridpath: --cell T=portal\nS.T#T.G\n");
    shell.expect("echo 0,0,6,0 | gridpath batch - --map m.txt --path turns", 0, ",0 0;2 0;4 0;6 0\n");
    for (const char* map : {"m.txt", "maps/keep.txt"}) {
        shell.expect(fmt::format("gridpath {0} --format json | gridpath verify {0} - --max-excess 0", map), 0, "legal");
    }
    shell.expect("gridpath compare m.txt --format csv", 0, "dijkstra");
    shell.expect("gridpath field m.txt --show arrows --format csv", 0, "start,W,W,,jump,W,W");
    shell.expect("gridpath info m.txt", 0, "regions  1");
    shell.expect("gridpath check m.txt --baseline b.json --update && gridpath check m.txt --baseline b.json --strict",
                 0, "1 passed");
    shell.expect("gridpath check m.txt --baseline b.json --wall 5,0", 1, "blocked at (5, 0)");
}

TEST_CASE("walls are added from a list or from a map") {
    const Shell shell;
    shell.write("m.txt", "S.G\n...\n");
    shell.write("list.csv", "x,y\n1,0\n");
    shell.write("mask.txt", "010\n000\n");
    CHECK(cost_of(shell, "m.txt --walls list.csv") == 40);
    CHECK(cost_of(shell, "m.txt --walls mask.txt") == 40);
    CHECK(cost_of(shell, "maps/sealed.txt --open 14,1") > 0);
    shell.expect("gridpath m.txt --walls maps/maze5.txt", 2, "it is 5 x 5 cells, not 3 x 2");
}

TEST_CASE("Tiled's hexagons and staggered maps keep the editor's coordinates") {
    const Shell shell;
    const auto solve = [&](std::string_view attributes, const std::string& ends) {
        shell.write("m.tmx", tiled_map(attributes, "0,0,0,0,0,0,0,0,0", ends));
        const nlohmann::json answer = shell.run("gridpath m.tmx --format json").json();
        return fmt::format("{} {} {}", answer["start"].dump(), answer["goal"].dump(), answer["cost"].dump());
    };
    // Rows of these hexagons are 30 pixels apart, and (22, 36) is in the tip of the first one.
    CHECK(
        solve(
            R"(orientation="hexagonal" tilewidth="40" tileheight="40" hexsidelength="20" staggeraxis="y" staggerindex="odd")",
            ends_at(22, 36, 120, 50)) == "[0,0] [2,1] 30");
    CHECK(
        solve(
            R"(orientation="hexagonal" tilewidth="40" tileheight="40" hexsidelength="20" staggeraxis="x" staggerindex="even")",
            ends_at(20, 40, 50, 60)) == "[0,0] [1,1] 10");
    const std::string diamonds = R"(orientation="staggered" tilewidth="64" tileheight="32" )";
    CHECK(solve(diamonds + R"(staggeraxis="y" staggerindex="odd")", ends_at(32, 16, 96, 48)) == "[0,0] [1,2] 20");
    CHECK(solve(diamonds + R"(staggeraxis="y" staggerindex="even")", ends_at(64, 16, 64, 48)) == "[0,0] [0,2] 14");
    CHECK(solve(diamonds + R"(staggeraxis="x" staggerindex="odd")", ends_at(32, 16, 64, 64)) == "[0,0] [1,1] 24");
    CHECK(solve(diamonds + R"(staggeraxis="x" staggerindex="even")", ends_at(32, 32, 64, 48)) == "[0,0] [1,1] 10");
    shell.expect("gridpath m.tmx --wrap x", 2, "a staggered map cannot");
}

TEST_CASE("a fence holds at the map's edge, and beside a wall that is opened") {
    const Shell shell;
    shell.write(
        "m.tmx",
        tiled_map(
            squares, "0,1,0,0,1,0,0,1,0",
            R"(<objectgroup name="Walls"><object><polyline points="0,48 0,0 16,0 16,48"/></object></objectgroup>)"));
    CHECK(cost_of(shell, "m.tmx -s 0,1 -g 2,1 --wrap x") == -1);
    CHECK(cost_of(shell, "m.tmx -s 0,1 -g 2,1 --cell 1=wall --open 1,1") == -1);
}

TEST_CASE("a tile's collision shape flips with it, and its properties close sides and make doors") {
    const Shell shell;
    const std::string tileset = R"(<tileset firstgid="1" tilewidth="16" tileheight="16">
        <tile id="0"><objectgroup><object x="0" y="0" width="16" height="2"/></objectgroup></tile>
        <tile id="1"><properties><property name="ge_collide_up" type="bool" value="true"/></properties></tile>
        <tile id="2"><properties><property name="needs" value="red"/></properties></tile>
        <tile id="3"><properties><property name="gives" value="red"/></properties></tile>
        <tile id="4"><objectgroup><object x="0" y="0" width="16" height="16"/></objectgroup></tile></tileset>)";
    const auto cost_with = [&](std::string_view tiles, const std::string& options) {
        shell.write("m.tmx", tiled_map(squares, tiles, tileset));
        return cost_of(shell, "m.tmx -s 1,0 " + options);
    };
    CHECK(cost_with("0,0,0,0,1,0,0,0,0", "-g 1,1") == 30);
    CHECK(cost_with("0,0,0,0,1073741825,0,0,0,0", "-g 1,1") == 10);
    CHECK(cost_with("0,0,0,0,1,0,0,0,0", "-g 1,1 --cell 1=3") == 50);
    CHECK(cost_with("0,0,0,0,2,0,0,0,0", "-g 1,1") == 30);
    CHECK(cost_with("0,0,0,3,3,3,0,0,0", "-g 1,2") == -1);
    CHECK(cost_with("4,0,0,3,3,3,0,0,0", "-g 1,2") == 34);
    CHECK(cost_with("0,0,0,0,5,0,0,0,0", "-g 1,2 --corners cut -a jps") == 28);
}

TEST_CASE("an LDtk world is one map, with its separate files, links and fields") {
    const Shell shell;
    const std::string world = GRIDPATH_SOURCE "/tests/cli/ldtk/world.ldtk";
    CHECK(cost_of(shell, world) == 40);
    CHECK(cost_of(shell, world + " --wall Pad --cell water=3") == 70);
    CHECK(cost_of(shell, world + " --wall Pad --cell 2=wall") == -1);
    CHECK(cost_of(shell, world + " --lock-property lock") == -1);
    CHECK(cost_of(shell, world + " --level east -s 0,0") == 20);
    shell.expect("gridpath " + world + " -g 1,1", 1, "the goal (1, 1) is a wall");
    shell.expect("gridpath " + world + " --level North", 2, "'West', 'East'");
}

TEST_CASE("a Pacman layout ends on the last of its food") {
    const Shell shell;
    shell.write("m.lay", "%%%%%%% \n%. P o.%\n%%%%%%%%\n");
    shell.expect("gridpath m.lay", 2, "m.lay:2");
    shell.write("m.lay", "%%%%%%%% \n%. P o.%\n%%%%%%%%\n");
    CHECK(cost_of(shell, "m.lay --moves 4 --costs 1") == 7);
}

} // namespace gridpath::test
