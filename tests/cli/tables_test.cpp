#include "support/shell.hpp"

#include <fmt/format.h>

namespace gridpath::test {

TEST_CASE("one query in every spelling of a table") {
    const Shell shell;
    shell.write("m.txt", ".....\n.....\n.....\n");
    for (const char* table : {"0,1,4,2", "0 1 4 2 # far, but flat", "0,1 4,2", "# row col row col\n1 0 2 4",
                              "sx,sy,tx,ty\n0,1,4,2", "0\t1\t\t4\t2", ",0,1,4,2,", "0,0;1,0;4;2", "My trips\n\n0,1,4,2",
                              "name,start_x,start_y,goal_x,goal_y,note\nroom 1,0,1,4,2,",
                              "name,sx,sy,gx,gy\r\n\"say \"\"hi\"\",\r\ngo\",0,1,4,2\r\n",
                              "name,x1,y1,x2,y2\n#1 route,0,1,4,2", "y0,x0,y1,x1\n1,0,2,4", "# y0 x0 y1 x1\n1 0 2 4",
                              "Trips, March;;\n;;\nFrom Row;From Col;To Row;To Col\n1;0;2;4",
                              "sep=;\nstart;goal\n\"0,1\";\"(4, 2)\"", "```\nx0,y0,x1,y1,path\n0,1,4,2,0 1;4 2\n```"}) {
        INFO(std::string(table));
        shell.write("q.csv", table);
        CHECK(shell.run("gridpath batch q.csv --map m.txt --no-header").out.starts_with("m.txt,0,1,4,2,found,44,"));
    }
    shell.expect("printf 'y0,x0,y1,x1\\n1,0,2,4' | gridpath batch - --map m.txt --coords rc", 0, "1,0,2,4,found");
    shell.expect("echo 1,0,2,4 | gridpath batch - --map m.txt --coords rc | gridpath batch - --map m.txt --coords rc",
                 0, "not used in the table: 'map', 'status', 'cost', 'expanded'");
}

TEST_CASE("a table that could be misread is refused at its line") {
    const Shell shell;
    shell.write("m.txt", ".....\n");
    for (const auto& [table, message] : std::vector<std::pair<std::string, std::string>>{
             {"id,x,y,theta\n1,2,3,0", "q.csv:1:1: 'id,x,y,theta' is neither"},
             {"a b c d\n0 0 1 0", "q.csv:1:1: 'a b c d' is neither"},
             {"Front door,Exit", "q.csv:1:1: 'Front door,Exit' is neither"},
             {"7,0,0,1,0", "this row has 5 fields"},
             {"x1,y1,x2,y2\n0,0,1,0,9", "the header has 4"},
             {"x1,y1,x2,y2\n0,,1,0", "q.csv:2:3: field 2 of this row is empty"},
             {"x1,y1,x2,y2,start_x\n0,0,1,0,2", "'x1' and 'start_x' could both be meant"},
             {"0,0,1,0\n\"0,0,1,0\n0,0,1,0", "q.csv:2: a quote opens"},
             {"name,x1,y1,x2,y2\na,0,0,1,0\nTotal,0,0,1,0", "q.csv:3:1: this row looks like totals"},
             {"0,0,1,0\n#N/A,0,1,0", "'#N/A' is not a number"},
             {"version 2\n", "version 2"},
             {"PK\x03\x04\xFF", "ZIP"}}) {
        shell.write("q.csv", table);
        shell.expect("gridpath batch q.csv --map m.txt", 2, message);
    }
}

TEST_CASE("batch takes named places") {
    const Shell shell;
    shell.write("m.tmx", R"(<map width="3" height="1" tilewidth="8" tileheight="8"><objectgroup name="Walls">
        <object name="Front door" x="4" y="4"/><object name="Exit" x="20" y="4"/></objectgroup></map>)");
    shell.expect("echo Front door,Exit | gridpath batch - --map m.tmx", 0, "0,0,2,0,found,20");
    shell.expect("printf 'Trips, today\\nto,from\\nFront door,exit' | gridpath batch - --map m.tmx", 0,
                 "2,0,0,0,found");
    shell.expect("printf 'Exit,Exit\\nExit,Roof' | gridpath batch - --map m.tmx", 2,
                 "<stdin>:2: 'Roof' is not a place");
}

TEST_CASE("edges and routes are tables too") {
    const Shell shell;
    shell.write("e.csv",
                "Roads;;;\r\n\r\nFrom;To;Time;Cost;Note\r\nOld Mill;Gate #2;9;1,5;wet, steep\r\nGate #2;Inn;9;2;\r\n");
    shell.expect("gridpath graph e.csv -s 'Old Mill' -g Inn --format json", 0, R"("cost": 3.5,)");
    shell.expect("gridpath graph e.csv -s Inn", 0, "not used in the table: 'Time', 'Note'");
    shell.expect("printf 'city,other city,distance\\nA,B,4' | gridpath graph - -s A -g B", 0, "cost     4");
    shell.expect("printf 'a\\tb\\t1,200' | gridpath graph - -s a", 2, "group thousands");
    shell.expect("printf 'from,to,time,distance\\na,b,1,2' | gridpath graph - -s a", 2, "could both be meant");
    shell.expect("printf '# target source weight\\nb a 1' | gridpath graph - -s a -g b", 0, "cost     1");
    shell.write("m.txt", "S..\n..G\n");
    shell.expect("echo 'reversed([(0,0), (1,1), (2,1)])' | gridpath verify m.txt -", 2, "code is not run");
    for (const char* route :
         {"# (row, col)\n(0, 0) (1, 1) (np.int64(1), np.int64(2))",
          "Route 7\nname,row,col\nstep 1,0,0\nstep 2,1,1\nstep 3,1,2", "path (row, col): [(0, 0), (1, 1), (1, 2)]",
          R"([{"row": 0, "col": 0}, {"row": 1, "col": 1}, {"row": 1, "col": 2}])", "0,0;0,0\n1,0;1,0\n2,0;1,0"}) {
        shell.write("route", route);
        shell.expect("gridpath verify m.txt route", 0, "cost     24");
    }
    shell.expect("printf '1,0,0,5\\n2,1,1,6' | gridpath verify m.txt -", 2, "this row has 4 fields");
    shell.expect("printf 'a,b\\n0,0\\n1,1' | gridpath verify m.txt -", 2, "'a,b' is neither");
}

TEST_CASE("a scenario over several maps keeps its order, and finds each map beside itself first") {
    const Shell shell;
    shell.write("a.txt", "...\n...\n");
    shell.write("s/a.txt", ".#.\n...\n");
    shell.write("s/b.txt", "..\n");
    std::string scenario = "version 1\n";
    std::string costs;
    for (int line = 0; line < 90; ++line) {
        scenario += line % 3 == 0 ? "0 a.txt 3 2 0 0 2 0 4\n" : "0 b.txt 2 1 0 0 1 0 1\n";
        costs += line % 3 == 0 ? "4\n" : "1\n";
    }
    shell.write("s/all.scen", scenario);
    CHECK(shell.run("gridpath batch s/all.scen --no-header | cut -d, -f7").out == costs);
    CHECK(shell.run("cd s; cat all.scen | gridpath batch - --no-header | cut -d, -f7").out == costs);
    shell.expect("gridpath check s/all.scen", 0, "90 passed");
}

TEST_CASE("the memory budget bounds a batch over many maps" * doctest::skip(GRIDPATH_SANITIZED)) {
    const Shell shell;
    shell.run(
        "gridpath generate weighted --size 300 -o w.txt --queries 2; echo version 1 > all.scen; for i in $(seq 20); do "
        "cp w.txt $i.txt; tail -n +2 w.txt.scen | sed s/w.txt/$i.txt/ >> all.scen; done");
    // Each map's landmarks take 12 MB.
    shell.expect("ulimit -v 100000; gridpath batch all.scen -a landmarks --memory 20 -j 1 | wc -l", 0, "41");
    shell.expect("ulimit -v 100000; cat all.scen | gridpath batch - -a landmarks --memory 20 -j 1 | wc -l", 0, "41");
}

} // namespace gridpath::test
