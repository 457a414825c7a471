#include "support/shell.hpp"

#include <fmt/format.h>

namespace gridpath::test {
namespace {

/// A map of 3 x 2 cells of half a metre, with a wall in the middle of its top row.
void write_lab(const Shell& shell) {
    shell.write("post.txt", "S#G\n...\n");
    shell.write("lab.pgm", "P2\n3 2\n255\n254 0 254\n254 254 254\n");
    shell.write("lab.yaml", "image: lab.pgm\nresolution: 0.5\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\n"
                            "free_thresh: 0.196\n");
}

} // namespace

TEST_CASE("matrix names its places, and refuses or moves one in a wall") {
    const Shell shell;
    write_lab(shell);
    shell.write("places.csv", "y;x;Name\n0;0;=Dock\n0;2;Aisle, 1\n");
    CHECK(shell.run("gridpath matrix post.txt places.csv").out ==
          "from,'=Dock,\"Aisle, 1\"\n'=Dock,0,40\n\"Aisle, 1\",40,0\n");
    CHECK(shell.run("gridpath matrix post.txt places.csv --wall 1,1 --format json").json()["costs"][0][1].is_null());
    shell.expect("gridpath matrix post.txt places.csv --wall 1,1", 0, "'=Dock,0,\n");
    CHECK(shell.run("gridpath matrix lab.yaml places.csv --lengths --format json").json()["lengths_m"][1][0] == 2);
    const std::string shelf = "printf 'a,0,1\\nShelf,1,0\\n' | gridpath matrix post.txt -";
    shell.expect(shelf, 2, "the place 'Shelf' at (1, 0) is in a wall");
    shell.expect(shelf + " --nearest", 0, "is moved to (0, 0)");
    shell.expect("printf 'a,0,1\\na,0,0\\n' | gridpath matrix post.txt -", 2, "two places are called 'a'");
    shell.expect("echo 0,1,0 | gridpath matrix post.txt -", 2, "could be name,x,y or x,y,yaw");
    shell.expect("gridpath matrix post.txt", 2, "there are no places");
    shell.expect("echo 1,0,0,1 | gridpath batch - --map post.txt --nearest", 0, "1,0,0,1,partial,10,");
}

TEST_CASE("batch keeps columns, goes on after bad lines, and gives metres") {
    const Shell shell;
    write_lab(shell);
    shell.write("q.csv", "order,start_x,start_y,goal_x,goal_y,shift\nA 17,0,0,2,0,-5\nB,x,0,2,0,1\n=C,0,0,0,1,2\n");
    const std::string batch = "gridpath batch q.csv --map post.txt -a astar --keep Order --keep shift ";
    const Outcome kept = shell.run(batch + "--keep-going | cut -d, -f6,7,9-");
    CHECK(kept.out == "status,cost,Order,shift\nfound,40,A 17,-5\nerror,,B,1\nfound,10,'=C,2\n");
    check_says(kept.err, "q.csv:3:3: 'x' is not a number");
    shell.expect(batch + "--keep-going --format json", 2, R"("status": "error", "line": 3)");
    shell.expect(batch + "--keep-going --keep what", 2, "cannot keep the column 'what'");
    shell.expect(R"(printf 'hello\n0,0,2,0\n"' | gridpath batch - --map post.txt --keep-going | cut -d, -f6 | xargs)",
                 0, "status error found error");
    shell.expect(
        R"(printf '0,0,2,0\n"0,0,2,0\n0,0,0,1\n' | gridpath batch - --map post.txt --keep-going | cut -d, -f6 | xargs)",
        0, "found error found");
    CHECK(shell.run("gridpath batch q.csv --map missing.txt --keep-going").out.empty());
    shell.expect("echo .25,.75,1.25,.75 | gridpath batch - --map lab.yaml --coords world --keep-going | cut -d, -f9", 0,
                 "length_m\n2\n");
    CHECK(shell.run("echo 0,0,2,0 | gridpath batch - --map lab.yaml --format json").json()["length_m"] == 2);
    shell.write("s.yaml", "checks: [{map: lab.yaml, start: [0, 0], goal: [2, 0], min_length_m: 2, max_length_m: 1.9}]");
    shell.expect("gridpath check s.yaml", 1, "expected a length of at most 1.9 m, got cost 40, 2 m");
    shell.expect("sed -i s/lab.yaml/post.txt/ s.yaml; gridpath check s.yaml", 2, "need a ROS map");
}

TEST_CASE("batch takes a folder of scenarios, with their maps in another") {
    const Shell shell;
    shell.run("mkdir s m; for k in caves maze rooms; do gridpath generate $k --size 40 -o s/$k.map --queries 60; done; "
              "mv s/*.map m");
    const std::string each = shell.run("gridpath batch s/*.scen --map m").out;
    CHECK(std::ranges::count(each, '\n') == 181);
    CHECK(shell.run("gridpath batch s --map m -j 3").out == each);
    CHECK(shell.run("for k in 1 2; do gridpath batch s --map m --shard $k/2; done | awk '!/^map,/ || NR == 1'").out ==
          each);
    shell.expect("rm m/rooms.map; gridpath batch s --map m | wc -l", 0, "121");
}

TEST_CASE("a keep-out mask lies where its own origin and resolution put it") {
    const Shell shell;
    write_lab(shell);
    shell.write("mask.pgm", "P2\n4 1\n255\n0 0 205 205\n");
    const auto with_mask = [&](std::string_view origin) {
        shell.write("mask.yaml", fmt::format("image: mask.pgm\nresolution: 0.25\norigin: [{}, 0]\nnegate: 0\n"
                                             "occupied_thresh: 0.65\nfree_thresh: 0.196\n",
                                             origin));
        return "gridpath info lab.yaml --walls mask.yaml";
    };
    shell.expect(with_mask("0.5, 0.2"), 0, "4 open, 2 walls");
    shell.expect(with_mask("0.5, 0.2"), 0, "regions  2");
    shell.expect(with_mask("0.5, -0.1"), 0, "4 open, 2 walls"); // it lies under no centre
    shell.expect(with_mask("9, 9"), 2, "wholly outside");
}

TEST_CASE("notches are no openings, Pacman has four moves, and LDtk's walls are named") {
    const Shell shell;
    shell.write("m.txt", ".#.##\n#...#\n##.#.\n");
    shell.expect("gridpath m.txt --openings", 0, "(2, 0) (2, 1) (2, 2)");
    shell.write("p.lay", "%%%%\n%P %\n% .%\n%%%%\n");
    shell.expect("gridpath p.lay", 0, "cost     20");
    shell.expect("gridpath p.lay --moves 8", 0, "cost     14");
    const std::string info = "gridpath info " GRIDPATH_SOURCE "/tests/cli/ldtk/world.ldtk --wall-layer Ground";
    shell.expect(info, 0, "every value of layer 'Ground' is a wall: walls, water");
}

TEST_CASE("verify takes many routes, each with its own ends") {
    const Shell shell;
    write_lab(shell);
    shell.expect("printf '0,1,2,0\\n0,0,1,0\\n' | gridpath batch - --map post.txt --path turns --format json | "
                 "gridpath verify post.txt - --max-excess 0",
                 0, "2 passed, 0 failed");
    shell.write("r.jsonl", "{\"path\": [[0, 0], [2, 0]]}\n\n{\"start\": [0, 0], \"goal\": [0, 1], \"path\": []}\n"
                           "{\"path\": [[0, 1], [2, 1], [1, 1]], \"cost\": 3}\n");
    const Outcome outcome = shell.run("gridpath verify post.txt r.jsonl --max-excess 0");
    CHECK(outcome.status == 1);
    for (const char* words :
         {"line 1, (0, 0) to (2, 0): illegal", "line 3, (0, 0) to (0, 1): it has no route, but there is one of cost 10",
          "too dear: it costs 30, and the cheapest 10", "0 passed, 3 failed"}) {
        check_says(outcome.out, words);
    }
    check_says(outcome.err, "the cost that is stated is not the route's");
    shell.write("short.jsonl", R"({"from": [0, 0], "to": [2, 0], "path": [[0, 0], [0, 1]], "id": 1}
{"start": [0, 0], "goal": [2, 0], "status": "partial", "path": [[0, 0], [0, 1]]}
{"path": [[0, 0], [0, 1]]})");
    shell.expect("gridpath verify post.txt short.jsonl", 1, "1 passed, 2 failed");
    shell.expect("gridpath verify post.txt short.jsonl", 1, "keys that are not used: 'id'");
    shell.expect("gridpath verify post.txt short.jsonl -g 2,0", 1, "0 passed, 3 failed");
    shell.write("tie.txt", ".S.\n.#.\n#G#\n");
    shell.write("ties.jsonl", R"({"start": [1, 0], "status": "partial", "path": [[1, 0], [0, 0], [0, 1]]}
{"start": [1, 0], "status": "partial", "path": [[1, 0], [2, 0], [2, 1]]}
{"start": [1, 0], "status": "partial", "path": [[2, 1]]}
{"start": [1, 0], "status": "partial", "path": [[1, 0]]})");
    shell.expect("gridpath verify tie.txt ties.jsonl -g 1,2 --max-excess 0", 1, "2 passed, 2 failed");
    shell.expect("echo 0,0,2,0 | gridpath batch - --map post.txt --format json | gridpath verify post.txt -", 2,
                 "--path turns");
}

TEST_CASE("compare matches other programs' results, and says which are missing or impossible") {
    const Shell shell;
    shell.write("a.map", "type octile\nheight 2\nwidth 3\nmap\n...\n...\n");
    shell.write("a.scen", "version 1\n0 a.map 3 2 0 0 2 0 2\n7 a.map 3 2 0 0 1 1 1.41421356\n");
    shell.write(
        "w.tsv",
        "mapfile=a.map\nid\talg\texpanded\tnanos\tpcost\tscost\tmap\n1\tjps\t4\t3000\t1.41421\t1.41421\tx/a.scen\n");
    shell.write("g.csv", "map,scen,experiment_id,path_length,ref_length,time_cost\na.map,a.scen,0,1.9,2,10\na.map,a."
                         "scen,1,0,1.41421356,10\n");
    const std::string compare = "gridpath compare a.scen -a ucs --repeat 1 --format json --results ";
    const Outcome warthog = shell.run(compare + "w=w.tsv");
    CHECK(warthog.status == 0);
    CHECK(warthog.json()[0]["algorithm"] == "dijkstra");
    CHECK(warthog.json()[1]["excess_percent"] == 0);
    CHECK(warthog.json()[1]["median_us"] == 3);
    check_says(warthog.err, "w is missing 1 of 2 queries: (0, 0) to (2, 0)");
    shell.expect(
        compare + "g=g.csv", 1,
        "g is cheaper than possible on 1 of 2 queries: (0, 0) to (2, 0) (g.csv:2) costs 1.9, but the least is 2");
    shell.expect("sed -i s/,2,10/,5,10/ g.csv; " + compare + "g=g.csv", 2, "of another scenario");
    for (const char* format : {"csv", "json"}) {
        const auto rows =
            shell.run(fmt::format("gridpath batch a.scen --format {} > b; {}ours=b --by bucket", format, compare))
                .json();
        REQUIRE(rows.size() == 4);
        CHECK(rows[3]["bucket"] == 7);
        CHECK(rows[3]["cost"] == rows[2]["cost"]);
    }
}

TEST_CASE("compare sums up maps as geometric means, in LaTeX and in a chart") {
    const Shell shell;
    shell.write("a_1.txt", "S.G\n");
    shell.write("b.txt", "S.......G\n");
    shell.write("c.txt", "S2G\n");
    const auto rows =
        shell.run("gridpath compare a_1.txt b.txt -a astar --weight 1,2 --summary --no-timing --format json").json();
    REQUIRE(rows.size() == 2);
    CHECK(rows[0]["expanded"] == 4);
    CHECK(rows[0]["maps"] == 2);
    CHECK(rows[1]["weight"] == 2);
    const Outcome mixed = shell.run("gridpath compare a_1.txt c.txt --summary --no-timing --plot p.svg; cat p.svg");
    check_says(mixed.err, "left out jps, theta, anyangle, which cannot honour a map with weights");
    check_says(mixed.err, "not every algorithm ran: c.txt");
    check_says(mixed.out, ">Median nodes expanded</text>");
    shell.expect("gridpath compare a_1.txt -a astar --repeat 1 --format latex", 0, "median ($\\mu$s)");
    shell.expect("gridpath compare a_1.txt -a astar --no-timing --format latex", 0,
                 "a\\_1.txt & astar & octile & yes & 1 & 1 & 20 & 0 & 2");
}

} // namespace gridpath::test
