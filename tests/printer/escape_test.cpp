#include "printer/escape.hpp"
#include "support/shell.hpp"

#include <pugixml.hpp>

namespace gridpath::test {

TEST_CASE("the user's text stays text") {
    CHECK(printable("a\033[2Jb\n\xFF\xC2\x9B\xE2\x80\xAE\xE2\x80\xACé") == R"(a\x1b[2Jb\x0a\xff\u009b\u202e\u202cé)");
    CHECK(json_string("\"\033\xFF") == R"("\"\u001b\ufffd")");
    CHECK(csv_field("=1+1") == "'=1+1");
    CHECK(csv_field("a,\"b\"") == R"("a,""b""")");
    CHECK(markdown_cell("a|<b>") == R"(a\|\<b\>)");
    CHECK(github_field("a:b,%\n::c", true) == "a%3Ab%2C%25%0A%3A%3Ac");
}

TEST_CASE("a hostile file name stays text in every format") {
    const Shell shell;
    const std::string name = "=<a>&\"\033[31m,.txt";
    shell.write(name, "S#G");
    CHECK(shell.run("gridpath info =* --format json").json()["map"] == name);
    CHECK(shell.run("gridpath compare =* --format json").json()[0]["map"] == name);
    check_says(shell.run("echo 0,0,2,0 | gridpath batch - --map =*").out,
               R"("'=<a>&""\x1b[31m,.txt",0,0,2,0,no_path,,0)");
    const Outcome all = shell.run(
        "gridpath =* --image a.svg; gridpath check =* --junit a.xml; gridpath compare =*; gridpath =* -s 9,9");
    CHECK((all.out + all.err).find('\033') == std::string::npos);
    for (const char* file : {"a.svg", "a.xml"}) {
        CHECK(pugi::xml_document().load_string(shell.contents(file).c_str()));
        check_says(shell.contents(file), "=&lt;a");
        CHECK(shell.contents(file).find("&#27") == std::string::npos);
    }
}

} // namespace gridpath::test
