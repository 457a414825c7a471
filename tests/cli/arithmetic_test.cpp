#include "support/shell.hpp"

namespace gridpath::test {

TEST_CASE("short decimals are exact, whatever stands beside them") {
    const Shell shell;
    shell.write("m.csv", "0.0001,0.0001,0.0001\n0.0001,0.0009,0.0001\n1000000,1,1\n");
    shell.expect("gridpath compare m.csv -s 0,1 -g 2,1 --moves 4 -a astar,landmarks --format json", 0,
                 R"("cost": 0.004,)");
    shell.write("turn.txt", "S.\n#G\n");
    shell.expect("gridpath turn.txt --costs exact --turn-cost 0.1 --format json", 0, R"("cost": 2.1,)");
    shell.expect("gridpath turn.txt --costs 1,2 --cell .=0.5 --turn-cost 1e-7 --format json", 0,
                 R"("cost": 1.5000001,)");
    shell.write("e.txt", "a b 0.004\nb c 0.004\na c 0.006\nx y 1e15\n");
    shell.expect("gridpath graph e.txt -s a -g c --format json", 0, R"("cost": 0.006, "path": ["a", "c"])");
    shell.expect("echo a b 1.5e-13 | gridpath graph - -s a -g b --format json", 0, R"("cost": 0.00000000000015,)");
}

TEST_CASE("a long decimal keeps one part in a million of itself") {
    const Shell shell;
    shell.write("m.csv", "1,0.000123456789012,987.654321012345\n");
    const double cost = shell.run("gridpath m.csv -s 0,0 -g 1,0 --format json").json()["cost"];
    CHECK(cost / 0.00123456789012 == doctest::Approx(1).epsilon(5e-7));
    const double diagonal = shell
                                .run("printf '1,1,1\\n1,1,1\\n0.0123456789,1,987.654321' | gridpath - -s 0,0 -g 1,1 "
                                     "--costs 1,1.41421356 --format json")
                                .json()["cost"];
    CHECK(diagonal == doctest::Approx(1.41421356).epsilon(5e-7));
}

TEST_CASE("numbers that cannot be added up precisely are refused") {
    const Shell shell;
    shell.expect("echo 1,1.23456789e-9,1e6 | gridpath - -s 0,0 -g 1,0", 2, "too wide a range");
    shell.expect("echo 1,1e-30 | gridpath - -s 0,0 -g 1,0", 2, "1e-30 is too small");
    shell.expect("printf 'a b 0.004\\nb c 1e15' | gridpath graph - -s a", 2, "reaching 'c'");
    shell.run("(echo -n 1e-9; for i in $(seq 40); do echo -n ,1e6; done) > row.csv");
    shell.expect("gridpath row.csv -s 0,0 -g 5,0 --format json", 0, R"("cost": 50000000,)");
    shell.expect("gridpath row.csv -s 0,0 -g 40,0", 2, "too large or too fine");
    shell.expect("gridpath row.csv -s 0,0 -g 40,0 --turn-cost 1", 2, "too large or too fine");
}

} // namespace gridpath::test
