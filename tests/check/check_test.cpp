#include "support/shell.hpp"

#include <fmt/format.h>

namespace gridpath::test {

TEST_CASE("a published length may be off only by its rounding") {
    const Shell shell;
    shell.write("m.txt", "...#.\n...#.\n");
    for (const auto& [query, status] : std::vector<std::pair<std::string, int>>{{"2 1 2.41", 0},
                                                                                {"2 1 2.41421", 0},
                                                                                {"2 1 2.42", 1},
                                                                                {"2 1 2.4143", 1},
                                                                                {"2 1 2.01421", 1},
                                                                                {"2 1 2.81421", 1},
                                                                                {"2 1 2", 1},
                                                                                {"2 1 0", 1},
                                                                                {"4 0 0", 0},
                                                                                {"4 0 4", 1},
                                                                                {"0 0 0", 0},
                                                                                {"9 9 0", 1}}) {
        shell.write("a.scen", "version 1\n\n0 m.txt 5 2 0 0 " + query);
        shell.expect("gridpath check a.scen", status, status == 0 ? "1 passed" : "FAIL  a.scen:3");
    }
}

TEST_CASE("a suite's expectations, defaults and options") {
    const Shell shell;
    shell.write("s/m.txt", "S..#.\n...#.\n..G#.\n");
    const auto check = [&](const std::string& fields, int status, std::string_view words) {
        shell.write("s/a.yaml", "defaults: {map: m.txt, moves: 4}\nchecks:\n  - {" + fields + "}\n");
        shell.expect("gridpath check s/a.yaml", status, words);
    };
    check("cost: 40", 0, "1 passed");
    check("moves: 8, costs: exact, cost: 2.83", 0, "1 passed");
    check("costs: [1, 2], turn_cost: 3, via: [[2, 0], [0, 2]], goal: [[0, 0], [1, 2]], cost: 16", 0, "1 passed");
    check("cell: {'#': 9}, goal: [4, 0], min_cost: 120, max_cost: 120, connected: true", 0, "1 passed");
    check("goal: '4,0', reachable: false", 0, "1 passed");
    check("name: n, cost: 41", 1, "FAIL  s/a.yaml:3:5: n\n      expected cost 41, got cost 40");
    check("max_cost: 39", 1, "at most 39");
    check("goal: [4, 0], min_cost: 1", 1, "got no route");
    check("connected: true", 1, "cut off from the largest region: (4, 0)");
    check("start: [3, 0], reachable: false", 1, "the start (3, 0) is a wall");
    check("agent_size: 2, reachable: false", 1, "too near a wall");
    check("cots: 40", 2, "s/a.yaml:3:6: unknown key 'cots'");
    check("cost: 40, cost: 41", 2, "given twice");
    check("name: idle", 2, "expects nothing");
    check("cost: ", 2, "a single value is needed");
    check("moves: 5, cost: 40", 2, "'5' is not one of 8, 4");
}

TEST_CASE("a check cannot pass by accident, and one bad input hides no other") {
    const Shell shell;
    shell.expect("mkdir empty; gridpath check empty", 2, "yields no checks");
    shell.expect("echo version 1 > a.scen; gridpath check a.scen", 2, "yields no checks");
    shell.expect("echo 'checks: []' > a.yaml; gridpath check a.yaml", 2, "no checks");
    shell.expect("(cat maps/checks.yaml; echo ---; echo 'checks: []') > b.yaml; gridpath check b.yaml", 2,
                 "a second YAML document");
    shell.write("levels/a.txt", "S.G");
    shell.write("levels/b.txt", "S?G");
    shell.write("levels/c.txt", "S#G");
    shell.write("levels/d.txt", "..G");
    shell.write("levels/README.txt", "Our levels");
    shell.expect("gridpath check levels --junit r.xml", 2, "1 passed, 1 failed, 2 errors");
    check_says(shell.contents("r.xml"), R"(<testsuites name="gridpath" tests="4" failures="1" errors="2">)");
    shell.expect(
        "gridpath check levels/c.txt --format github", 1,
        "::error file=levels/c.txt,line=1,title=gridpath check::levels/c.txt: expected a route, got no route%0A");
    shell.expect("gridpath check levels/a.txt --junit levels/a.txt", 2, "one of the inputs");
    shell.expect("echo 'checks: [{map: levels/a.txt, cots: 1}]' > t.yaml; gridpath check t.yaml --junit levels/a.txt",
                 2, "one of the inputs");
    shell.expect("rm maps/graph6.txt; gridpath check maps", 0, "8 passed");
}

TEST_CASE("a baseline notices changed, new and missing maps") {
    const Shell shell;
    const std::string check = "gridpath check levels --baseline levels/base.json";
    shell.write("levels/a.txt", "S...G\n.###.\n.....\n");
    shell.write("levels/b.txt", "S..\n..G\n");
    shell.expect(check, 2, "record it with --update");
    shell.expect(check + " --update", 0, "recorded 2");
    const std::string recorded = shell.contents("levels/base.json");
    shell.expect("cd levels; gridpath check . --baseline base.json --strict", 0, "2 passed");

    shell.write("levels/b.txt", "S..\n#.G\n");
    shell.expect(check, 0, "2 passed");
    shell.expect(check + " --strict", 1, "the recorded route is no longer legal");
    shell.write("levels/a.txt", "S.#.G\n.###.\n.....\n");
    shell.expect(
        check, 1,
        "expected cost 40 as in the baseline, got cost 80\n\n      S ~ ! ~ G\n      * # # # *\n      * * * * *\n");
    shell.expect(check, 1, "the old route is now blocked at (2, 0)");
    CHECK(shell.contents("levels/base.json") == recorded);

    shell.expect("gridpath check levels/a.txt --baseline levels/base.json --update", 0, "recorded 1, kept 1");
    shell.expect("mv levels/b.txt levels/c.txt; " + check, 1, "FAIL  levels/c.txt\n      new:");
    shell.expect("gridpath check levels/a.txt --baseline levels/base.json", 1, "FAIL  levels/b.txt\n      missing:");
    shell.expect("echo '?' > levels/a.txt; " + check + " --update", 2, "recorded 1, kept 1, dropped 1");
}

TEST_CASE("a baseline of format version 1 opens whole, and nothing else is overwritten") {
    const Shell shell;
    const std::string version_1 = R"({
  "version": 1,
  "results": [
    {"file": "a.txt", "status": "found", "cost": 20, "route": [[0, 0], [2, 0]]},
    {"file": "s.yaml", "check": "shut", "status": "no_path", "cost": null, "route": []}
  ]
}
)";
    shell.write("a.txt", "S.G#.");
    shell.write("s.yaml", "checks: [{name: shut, map: a.txt, goal: [4, 0]}]");
    shell.write("b.json", version_1);
    shell.expect("gridpath check a.txt s.yaml --baseline b.json --strict", 0, "2 passed");
    shell.expect("gridpath check a.txt --baseline b.json --update", 0, "kept 1");
    CHECK(shell.contents("b.json") == version_1);
    if (GRIDPATH_SANITIZED == 0) { // a sanitizer may need to write a file of its own
        shell.expect("echo SG > a.txt; (ulimit -f 0; gridpath check a.txt --baseline b.json --update) 2>&1 | cat", 0,
                     "b.json: cannot write");
        CHECK(shell.contents("b.json") == version_1);
    }
    shell.expect("sed -i 's/: 1,/: 2,/' b.json; gridpath check a.txt --baseline b.json --update", 2,
                 "format version 2");
    shell.expect("gridpath check a.txt --baseline s.yaml --update", 2, "not valid JSON");
}

TEST_CASE("verify reads any spelling of a route, and names the first illegal step") {
    const Shell shell;
    shell.write("m.txt", "S.#\n...\n#.G\n");
    const auto verify = [&](const std::string& route, const std::string& options, int status, std::string_view words) {
        shell.write("route", route);
        shell.expect("gridpath verify m.txt route " + options, status, words);
    };
    for (const char* route :
         {"[[0,0],[1,1],[2,2]]", R"({"path": [{"x": 0, "y": 0}, {"x": 2, "y": 2}]})", "x,y\r\n0,0\r\n2,2\r\n",
          "step;y;x\n1;0;0\n2;2;2", "Path: (0, 0) -> (1, 1) -> (2, 2)", "[[0 0]\n [2 2]]"}) {
        verify(route, "--max-excess 0", 0, "cost     28\n");
    }
    const std::string detour = "0,0\n1,0\n1,2\n2,2";
    verify(detour, "", 0, "excess   12 (42.86%)");
    verify(detour, "--max-excess 12", 0, "legal");
    verify(detour, "--max-excess 40%", 1, "too dear");
    verify("0,0 2,0 2,2", "", 1, "step 2, from (1, 0) to (2, 0), enters a wall");
    verify("0,0 1,0 2,1 2,2", "", 1, "step 2, from (1, 0) to (2, 1), cuts a corner");
    verify("0,0 1,0 2,1 2,2", "--corners cut", 0, "legal");
    verify("0,0 2,2", "--moves 4", 1, "is diagonal");
    verify("0,0 2,1 2,2", "", 1, "neither straight nor diagonal");
    verify("0,0 2,1 2,2", "--any-angle", 0, "cost     32.36068");
    verify("0,0 0,-1", "", 1, "outside");
    verify("1,1 2,2", "", 1, "but the start is (0, 0)");
    verify("0,0 1,1", "", 1, "but the goal is (2, 2)");
    verify("0,0 2,2", "--via 1,0", 1, "does not pass the via point");
    verify("0,0,1", "", 2, "route:1:6: a point has two coordinates");
    verify("", "", 2, "no points");
    shell.expect(
        "gridpath maps/terrain.txt --format json | gridpath verify maps/terrain.txt - --max-excess 0 --format json", 0,
        R"("excess": 0,)");
}

} // namespace gridpath::test
