#include "compare/performance.hpp"
#include "support/shell.hpp"

namespace gridpath::test {

TEST_CASE("batch answers each row in order, whatever its status") {
    const Shell shell;
    shell.write("m.txt", "..#.\n..#.\n");
    shell.write(
        "q.csv",
        "\xEF\xBB\xBFstart_x,start_y,goal_x,goal_y\r\n0,0,1,1\r\n\r\n\"0\";0;3;0\r\n2 0 0 0\r\n0,0,2,0,\r\n0,0,-1,9");
    shell.expect("gridpath batch q.csv --map m.txt --path cells", 0,
                 "map,start_x,start_y,goal_x,goal_y,status,cost,expanded,path\nm.txt,0,0,1,1,found,14,0,0 0;1 "
                 "1\nm.txt,0,0,3,0,no_path,,0,\n"
                 "m.txt,2,0,0,0,start_blocked,,0,\nm.txt,0,0,2,0,goal_blocked,,0,\nm.txt,0,0,-1,9,out_of_bounds,,0,\n");
    const nlohmann::json row = shell
                                   .run("printf 'goal_x,goal_y,start_x,start_y\\n1,0,0,0' | gridpath batch - --map "
                                        "m.txt --format json --path turns --timing")
                                   .json();
    CHECK(row["path"] == nlohmann::json{{0, 0}, {1, 0}});
    CHECK(row["nanos"] > 0);
    shell.expect("printf '0,0,1,1\\n0,x,1,1' | gridpath batch - --map m.txt", 2,
                 "found,14,0\ngridpath: <stdin>:2:3: 'x' is not a number");
    shell.expect(R"(printf 'start row,start col,end row,end col\n0,1,1,0' | gridpath batch - --map m.txt)", 0,
                 "m.txt,1,0,0,1,found");
    shell.expect("gridpath batch q.csv", 2, "give it with --map");
}

TEST_CASE("a scenario finds its map, implies exact costs, and must fit") {
    const Shell shell;
    shell.write("s/my map.txt", "...\n...\n");
    shell.write("s/a.scen", "version 1.0\n0\tnot/here/my map.txt\t3\t2\t0\t0\t2\t1\t2.41\n");
    shell.expect("gridpath batch s/a.scen", 0, ",found,2.41421356,");
    shell.expect("gridpath batch s/a.scen --costs 10,14", 0, ",found,24,");
    shell.expect("gridpath batch s/a.scen --map maps/maze5.txt", 2, "s/a.scen:2: the scenario is for a map of 3 x 2");
}

TEST_CASE("output is the same for any number of jobs, any shards and any pace of input") {
    const Shell shell;
    shell.run("gridpath generate rooms --size 90 --scale 5 -o r.map --queries 3000");
    const std::string whole = shell.run("gridpath batch r.map.scen --path turns --no-header -j 1").out;
    CHECK(std::ranges::count(whole, '\n') == 3000);
    CHECK(shell.run("gridpath batch r.map.scen --path turns --no-header -j 5").out == whole);
    CHECK(
        shell
            .run("parallel --will-cite -k gridpath batch r.map.scen --path turns --no-header --shard {}/7 ::: $(seq 7)")
            .out == whole);
    const std::string piped = shell.run("cat r.map.scen | gridpath batch - --no-header -j 1 | sort").out;
    CHECK(std::ranges::count(piped, '\n') == 3000);
    CHECK(shell.run("dd if=r.map.scen bs=37 status=none | gridpath batch - --no-header -j 3 | sort").out == piped);
    CHECK(shell.run("for k in 1 2 3; do cat r.map.scen | gridpath batch - --no-header --shard $k/3; done | sort").out ==
          piped);
    CHECK(shell
              .run("parallel --will-cite gridpath check r.map.scen maps/checks.yaml --shard {}/4 ::: 1 2 3 4 | awk "
                   "'/passed/ {n += $1} END {print n}'")
              .out == "3006\n");
}

TEST_CASE("no query is lost or repeated where one block of them ends and the next begins") {
    const Shell shell;
    shell.write("row.txt", std::string(97, '.'));
    for (const int count : {65'536, 65'537}) {
        std::string queries;
        std::string costs;
        for (int index = 0; index < count; ++index) {
            queries += "0,0," + std::to_string(index % 97) + ",0\n";
            costs += std::to_string(index % 97 * 10) + '\n';
        }
        shell.write("q.csv", queries);
        CHECK((shell.run("gridpath batch q.csv --map row.txt --no-header | cut -d, -f7").out == costs));
        CHECK((shell.run("cat q.csv | gridpath batch - --map row.txt --no-header | cut -d, -f7").out == costs));
    }
}

TEST_CASE("batch - answers a line before the next arrives, and ends quietly on a closed pipe") {
    const Shell shell;
    shell.expect(R"(coproc gridpath batch - --map maps/maze5.txt --no-header
                    for goal in 4,4 0,1; do echo 0,0,$goal >&${COPROC[1]}; read -t 20 row <&${COPROC[0]}; echo $row | cut -d, -f7; done)",
                 0, "80\n10\n");
    const Outcome closed = shell.run("yes 0,0,4,4 | gridpath batch - --map maps/maze5.txt | head -2 | wc -l");
    CHECK(closed.out + closed.err == "2\n");
}

TEST_CASE("compare has a row for each algorithm and heuristic, stable without timing") {
    const Shell shell;
    const nlohmann::json rows = shell
                                    .run("gridpath compare maps/terrain.txt -a greedy,astar --heuristic octile,zero "
                                         "--random 20 --seed 3 --format json")
                                    .json();
    REQUIRE(rows.size() == 4);
    CHECK(rows[0]["excess_percent"] > 0);
    CHECK(rows[2]["excess_percent"] == 0);
    CHECK(rows[2]["expanded"] < rows[3]["expanded"]);
    CHECK(rows[3]["solved"] == 20);
    CHECK(rows[3]["median_us"] <= rows[3]["p95_us"]);
    const std::string command = "rm -f maps/graph6.txt; gridpath compare maps --no-timing --format markdown";
    CHECK(shell.run(command + " -j 1").out == shell.run(command).out);
    shell.expect(command, 0, "| maps/sealed.txt  | hub ");
    shell.expect("gridpath compare maps/terrain.txt -a astar,jps", 2, "jps cannot honour");
}

TEST_CASE("compare notices when two optimal algorithms disagree") {
    const std::vector<Query> trips{{{0, 0}, {{1, 1}}}};
    const auto giving = [](std::string_view name, bool optimal, double cost) {
        return Performance{Contender::of(algorithm_named(name)), {{cost}}, {}, optimal};
    };
    std::vector performances{giving("dfs", false, 90), giving("astar", true, 14), giving("jps", true, 14),
                             giving("anyangle", true, 14.14)};
    CHECK(!disagreement(performances, trips, {}));
    performances[2].trials[0].cost.reset();
    CHECK(disagreement(performances, trips, {}).value() ==
          "two optimal algorithms disagree from (0, 0) to (1, 1): astar gives cost 14, but jps gives no route");
}

TEST_CASE("a seed gives the same maps everywhere, and their scenarios pass") {
    const Shell shell;
    const std::string each =
        "for kind in maze rooms caves random weighted; do gridpath generate $kind --seed 5 --size 40x30 ";
    CHECK(shell.run(each + "; done | cksum").out == "1763150119 6150\n");
    shell.expect("mkdir g; " + each + "-o g/$kind.txt --queries 50; done; gridpath check g -a dijkstra", 0,
                 "255 passed, 0 failed");
}

} // namespace gridpath::test
