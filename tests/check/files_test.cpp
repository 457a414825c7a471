#include "support/shell.hpp"

#include <fmt/format.h>

namespace gridpath::test {

TEST_CASE("standard output, pipes and links are written to, not replaced") {
    const Shell shell;
    shell.write("a.txt", "S.G");
    for (const char* target : {"/dev/stdout", "/dev/fd/3", "log"}) {
        shell.run(
            fmt::format("echo keep > log; {{ gridpath check a.txt --junit {} 3>&1; echo after; }} >> log", target));
        CHECK(shell.contents("log").starts_with("keep\nok"));
        CHECK(shell.contents("log").ends_with("</testsuites>\nafter\n"));
    }
    shell.expect("mkfifo p; cat p & gridpath generate maze --size 3 -o p; wait; test -p p", 0, "###\n#S#");
    shell.expect(
        "ln -s real.txt link.txt; gridpath generate maze --size 3 -o link.txt; test -L link.txt && cat real.txt", 0,
        "#S#");
}

TEST_CASE("--update drops only what is surely gone, and loses nothing to a race or a closed pipe") {
    const Shell shell;
    shell.run(R"(mkdir n; for name in a.txt $'caf\xe9\t.txt' b.room; do echo S.G > "n/$name"; done)");
    shell.expect("gridpath check n n/b.room --baseline b.json --update", 0, "recorded 3");
    shell.expect("gridpath check n/a.txt --baseline b.json --update", 0, "kept 2, dropped 0");
    shell.expect("gridpath check n --baseline b.json", 0, "3 passed");
    shell.expect("mv n away; ln -s unmounted n; gridpath check away/a.txt --baseline b.json --update", 0,
                 "kept 3, dropped 0");
    shell.expect("rm n; gridpath check away/a.txt --baseline b.json --update", 0, "kept 0, dropped 3");
    shell.expect("for i in $(seq 12); do echo S.G > $i.txt; done; for i in $(seq 12); do "
                 "gridpath check $i.txt --baseline r.json --update & done &>/dev/null; wait; grep -c found r.json",
                 0, "12\n");
    shell.expect("exec 3> >(true); wait $!; gridpath check 1.txt --baseline p.json --update >&3; cat p.json", 0,
                 "1.txt");
}

TEST_CASE("a folder check says what it skipped, and a loop hides nothing") {
    const Shell shell;
    shell.run(
        "mkdir l; echo S.G > l/a.txt; echo S.G > l/b.room; ln -s loop l/loop; ln -s .. l/up; ln -s bad.txt l/bad.txt");
    const Outcome outcome = shell.run("rm -r maps; gridpath check l");
    CHECK(outcome.status == 2);
    check_says(outcome.out, "ok    l/a.txt: cost 20");
    check_says(outcome.out, "ERROR l/bad.txt");
    check_says(outcome.err, "b.room");
    shell.expect("gridpath compare l -a astar", 2, "l/a.txt  astar");
}

TEST_CASE("reports name their files, and a file with a failure is never ok") {
    const Shell shell;
    shell.write("levels/m.txt", "....");
    shell.write("levels/m.scen", "version 1\n0 m.txt 4 1 0 0 3 0 3\n0 m.txt 4 1 0 0 2 0 9\n");
    const Outcome outcome = shell.run("gridpath check levels --junit r.xml");
    CHECK(outcome.out.find("ok ") == std::string::npos);
    check_says(outcome.out, "only  levels/m.scen: 1 of 2 checks");
    check_says(shell.contents("r.xml"), R"(classname="levels.m_scen")");
    shell.expect("gridpath check levels --format github", 1, "::levels/m.scen:3: m.txt 0,0 to 2,0: expected cost 9");
}

TEST_CASE("what release 1.0.0 stored passes with --strict under any exact algorithm, and an update keeps it") {
    const Shell shell;
    shell.run("cp -r '" GRIDPATH_SOURCE "/tests/check/released/1.0.0' old");
    const std::string stored = shell.contents("old/baseline.json");
    // The folder also holds terrain.txt, which this baseline never recorded.
    const std::string check =
        "cd old; gridpath check checks.yaml dungeon.txt hills.txt maze*.txt *.scen --baseline baseline.json";
    for (const char* algorithm : {"auto", "dijkstra", "bidirectional", "landmarks"}) {
        shell.expect(fmt::format("{} --strict -a {}", check, algorithm), 0, "20 passed, 0 failed\n");
    }
    shell.expect(check + " --update -a dijkstra", 0, "dropped 0");
    CHECK(shell.contents("old/baseline.json") == stored);
}

TEST_CASE("a suite reads its map once") {
    const Shell shell;
    shell.write(
        "s.yaml",
        "defaults: {map: pipe}\nchecks: [{cost: 14}, {moves: 4, cost: 20}, {cell: {G: wall}, connected: true}]");
    shell.expect("mkfifo pipe; printf 'S.\\n.G' > pipe & timeout 20 gridpath check s.yaml", 0, "3 passed");
}

TEST_CASE("running out of memory is exit 2 in every command" * doctest::skip(GRIDPATH_SANITIZED)) {
    const Shell shell;
    shell.run("gridpath generate weighted --size 2500 -o big.txt; echo 0,0,2499,2499 > q.csv");
    for (const char* command : {"solve big.txt", "batch q.csv --map big.txt", "compare big.txt", "check big.txt",
                                "field big.txt", "verify big.txt <(echo 0,0)"}) {
        shell.expect(fmt::format("ulimit -v 60000; gridpath {}", command), 2, "out of memory");
    }
}

} // namespace gridpath::test
