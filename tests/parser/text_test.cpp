#include "base/strings.hpp"
#include "support/shell.hpp"
#include "support/worlds.hpp"

namespace gridpath::test {
namespace {

constexpr std::string_view maze5 = ".#.../.#.#./...#./.#.../...#./";

/// The 5 x 5 maze with the given punctuation.
std::string spelt(std::string_view open, std::string_view wall, std::string_view between,
                  std::string_view row_start = "", std::string_view row_end = "",
                  std::string_view between_rows = "\n") {
    std::vector<std::string> rows;
    for (const std::string_view row : split(maze5, "/")) {
        std::vector<std::string> cells;
        std::ranges::transform(row, std::back_inserter(cells),
                               [&](char cell) { return std::string(cell == '#' ? wall : open); });
        rows.push_back(fmt::format("{}{}{}", row_start, join(cells, between), row_end));
    }
    return join(rows, between_rows);
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string reads_as(std::string_view text, const std::vector<std::string>& options = {}) {
    const std::string message = refusal(text, options);
    return message.empty() ? sketch(read(text, options).map) : message;
}

} // namespace

TEST_CASE("one maze in every spelling, with any line ends and a byte-order mark") {
    const std::string lists = spelt("0", "1", ", ", "[", "]", ",\n ");
    const std::vector<std::string> spellings{
        spelt("0", "1", ""),
        spelt("0", "1", " "),
        spelt("0", "1", "\t"),
        spelt("0", "1", ","),
        spelt("0", "1", ";"),
        spelt("0", "1", ", "),
        spelt("0", "1", "   ", "  ", " "),
        spelt("0", "1", " \t"),
        spelt("0", "1", "", "  ", " \t"),
        spelt("0", "1", ",", "", ","),
        spelt("0", "1", ",", "", "", ",\n"),
        spelt("0", "1", ",", "", "", "\n\n"),
        spelt("0", "1", ",", "", "", "\n,,,,\n"),
        spelt("\"0\"", "\"1\"", ","),
        spelt("0,0", "1,00", ";"),
        spelt("0,0", "1,0", "\t"),
        spelt("False", "True", " "),
        spelt("FALSE", "TRUE", ","),
        "# 5x5 maze\n" + spelt("0.000000000000000000e+00", "1.000000000000000000e+00", " ") + "\n# the end",
        "My maze,,,,,,\n" + spelt("0", "1", ",", "", ",,"),
        "Level 1 (easy)\n\n" + spelt("0", "1", " "),
        "Maze1\n" + spelt("0", "1", ""),
        "Bob's maze [v2]\n" + spelt(".", "#", ""),
        "迷路の地図です\n" + spelt(".", "#", ""),
        spelt(".", "#", " "),
        spelt(".", "X", ","),
        spelt(".", "x", "", "", "  "),
        spelt(".", "█", ""),
        spelt(".", "@", "", "", "", "\n\n"),
        spelt(" ", "#", ""),
        spelt("", "#", ","),
        spelt("", "X", "\t"),
        spelt(".", "#", "", "\"", "\""),
        "```\n" + spelt(".", "#", "") + "\n```",
        "maze = \"\"\"\n" + spelt(".", "#", "") + "\n\"\"\"",
        spelt(".", "#", "", "", " // a row"),
        "[" + lists + "]",
        "grid = [\n " + lists + ", # the last row\n]\nstart = (0, 0)",
        "{\"grid\": [" + lists + "]}",
        "import numpy as np\nmaze = np.array([" + lists + "])",
        "array([" + lists + "], shape=(5, 5), dtype=uint8)",
        "[" + spelt("0.", "1.", "\n ", "[", "]") + "]",
        "[" + spelt("false", "true", ",", "[", "]", ",") + "]",
        spelt("0", "1", ", ", "[", "]"),
        "(" + spelt("0", "1", ",", "(", ")", ",") + ")",
        "/* a [[maze]] */ int maze[][5] = {\n" + spelt("0", "1", ",", "{", "}", ", // row\n") + "};",
        "static const int maze[5][5] = {" + spelt("0", "1", ",", "{", ",}", ",") + "};",
        "[" + spelt("'.'", "'#'", ", ", "[", "]", ",\n") + "]",
        "MAZE = [" + spelt(".", "#", "", "\"", "\"", ",\n") + "]",
        "[" + spelt("0", "1", "", "'", "'", ",") + "]",
        "type octile\nheight 5\nwidth 5\nmap\n" + spelt("G", "T", ""),
        "Type octile\nwidth 5\nheight 5\nMAP\n" + spelt("S", "W", "")};
    for (const std::string& text : spellings) {
        for (const std::string& variant : {text, text + "\n", "\n" + text + "\n\n",
                                           "\xEF\xBB\xBF" + replaced(text, "\n", "\r\n"), replaced(text, "\n", "\r")}) {
            INFO(variant);
            CHECK(reads_as(variant) == maze5);
        }
    }
}

TEST_CASE("a legend is chosen only where the values leave no doubt") {
    CHECK(reads_as("1 0 3\n0 0 2") == "S.#/..G/");
    CHECK(reads_as("1 2\n0.5 inf") == ".[2]/[0.5]#/");
    CHECK(reads_as("S 0 1\n0 0 g") == "S.#/..G/");
    CHECK(reads_as("S,1,5\n2,10,E") == "S.[5]/[2][10]G/");
    CHECK(reads_as(".25") == ".[2][5]/");
    CHECK(reads_as("S11G") == "S..G/");
    CHECK(reads_as("A.\n.b") == "S./.G/");
    CHECK(reads_as("S . 12\n# . G") == "S.[12]/#.G/");
    CHECK(reads_as("2 2\n2 2") == "[2][2]/[2][2]/");
    CHECK(reads_as("0 -1 nan 2", {"legend=costs"}) == "###[2]/");
    CHECK(reads_as("0 5 7", {"legend=walls", "cell=7.0=3"}) == ".#[3]/");
    CHECK(reads_as("0 1 9", {"cell=9=goal"}) == ".#G/");
    CHECK(reads_as("~wT\n~..", {"cell=~=4", "cell=w=wall", "cell=T=start"}) == "[4]#S/[4]../");
    CHECK(reads_as("wall,floor\nfloor,floor", {"cell=wall=wall", "cell=floor=open"}) == "#./../");
    for (const std::string_view ambiguous : {"1 1\n1 1", "0 1 2 2", "0 5 7", "-1,0,3"}) {
        check_says(refusal(ambiguous), "--legend markers");
    }
    check_says(refusal("0 5 7"), "(0, 5, 7)");
}

TEST_CASE("--cell leaves the legend to the other symbols, and never to a guess") {
    CHECK(reads_as("S 1 X\n0 1 0", {"cell=X=goal"}) == "S#G/.#./");
    CHECK(reads_as("S1X\n010", {"cell=X=wall"}) == "S##/.#./");
    CHECK(reads_as("0 1 1", {"cell=0=wall"}) == "#../");
    CHECK(reads_as("0 1 1", {"cell=0=open"}) == ".##/");
    CHECK(reads_as("0 255", {"cell=255=wall"}) == ".#/");
    CHECK(reads_as("1 999", {"cell=999=wall"}) == ".#/");
    CHECK(reads_as("1 5 9", {"cell=9=wall"}) == ".[5]#/");
    CHECK(reads_as("0 1 2", {"cell=2=3"}) == ".#[3]/");
    CHECK(reads_as("1 0 3 2", {"cell=1=start"}) == "S.#G/");
    check_says(refusal("255 0", {"cell=255=open"}), "add --cell 0=wall or --cell 0=open");
    check_says(refusal("1 0", {"cell=1=open"}), "0=wall");
    check_says(refusal("255 0", {"cell=0=open"}), "255=wall");
    check_says(refusal("255 0", {"cell=0=wall"}), "255=open");
    check_says(refusal("1 2", {"cell=1=open"}), "2=wall");
    check_says(refusal("-1 3 7", {"cell=-1=open"}), "(3, 7) are ambiguous");
    check_says(refusal("S.E.T", {"cell=T=goal"}), "'E' at cell 2,0");
}

TEST_CASE("what could be a comment, a header or a margin is one only where it cannot be cells") {
    CHECK(reads_as("S //  \n#####G", {"cell=/=wall"}) == "S.##../#####G/");
    CHECK(reads_as("// gridpath: --cell /=wall\n///\nS.G // the way") == "###/S.G/");
    CHECK(reads_as("# 2 3\n0 1 0\n0 0 0") == ".#./.../");
    CHECK(reads_as("# 7\n# 0.5 2\n2,1\n1,1") == "[2]./../");
    CHECK(reads_as("# 4 3\n1 1 1") == "#[4][3]/.../");
    CHECK(reads_as("%%%%%\n%P .% \n%%%%%", {"cell=%=wall", "cell=P=start", "cell=.=goal"}) == "#####/#S.G#/#####/");
    CHECK(reads_as("S#G \n # ") == "S#G/.#./");
    CHECK(reads_as("S#G \n #  ") == "S#G./.#../");
    CHECK(reads_as("1,1\n,\n1,", {"cell=blank=wall", "cell=1=open"}) == "../##/.#/");
    check_says(read("0 1\n0 1\n\n0 0\n0 1").map.reading.notes.at(0), "the empty line 3");
    check_says(read("3 2\n1 1\n1 5\n1 1").map.reading.notes.at(0), "could be the map's size");
    for (const char* text :
         {"m = [[0, 0]]; // gridpath: --moves 4", "/* gridpath: --moves 4 */ {{0, 0}}", "S.G // gridpath: --moves 4"}) {
        CHECK(read(text).settings.rules.moves == Moves::four);
    }
}

TEST_CASE("stating the format that was detected changes nothing, and stating another is obeyed") {
    for (const std::string_view text : {" S.#\n ..G", "S . #\n. . G", "0 1\n0 0", "0,1", "0;1,0", "0\t1", "[[0, 1]]"}) {
        const MapData detected = read(text).map;
        CHECK(reads_as(text, {fmt::format("input-format={}", detected.reading.input_format)}) == sketch(detected));
    }
    CHECK(reads_as("1,5\n2,5", {"input-format=semicolons"}) == "[1.5]/[2.5]/");
    CHECK(reads_as("12\n34", {"input-format=table"}) == "[12]/[34]/");
    check_says(refusal("0 1", {"input-format=literal"}), "list of rows");
    check_says(refusal("0 1", {"input-format=image"}), "image");
}

TEST_CASE("code that changes a pasted grid is refused, and other code is named as unused") {
    for (const std::string_view code : {"np.array(@).T",
                                        "g = 1 - np.array(@)",
                                        "g = np.flipud(@)",
                                        "g = ~np.array(@)",
                                        "g = @[::-1]",
                                        "g = np.array(@) / 255",
                                        "g = np.array(@) // 2",
                                        "g = np.array(@) > 0",
                                        "g = np.array(@).reshape(4, 1)",
                                        "g = np.array(@, dtype=bool)",
                                        "g = @\ng[0][1] = 0",
                                        "g = @\ng[:, 0] += 1",
                                        "g = @\ng = g[1:]",
                                        "g = @\ng.reverse()",
                                        "g = @\nfor row in g:\n    row.append(1)",
                                        "g = @\nh = g\ndel h[0]",
                                        "g = @\nnp.fill_diagonal(g, 1)",
                                        "g = @; g[0], g[1] = 1, 2",
                                        "g = [r[::-1] for r in @]",
                                        "g += @",
                                        "g = @\ng.forEach(r => r.fill(1))",
                                        "g = h = @\ng[1][1] = 1",
                                        "self.g = @\nself.g[0][0] = 1",
                                        "g = np.array(@) \\\n  .T"}) {
        INFO(std::string(code));
        check_says(refusal(replaced(std::string(code), "@", "[[0, 2], [0, 0]]"), {"legend=walls"}), "code is not run");
    }
    check_says(refusal("int m[3][2] = {{0, 1}, {0, 0}};"), "declares another size");
    const MapData map = read("import numpy as np\nprint('hi')\ng = np.array([[0, 1]], dtype=np.uint8)\nstart = (0, 0)\n"
                             "if g[0][0] == 0: path = astar(g, start=start)")
                            .map;
    CHECK(map.reading.notes.at(0).starts_with("only the grid is read, and not 'print('hi')', 'start = (0, 0)', 'if"));
    check_says(read(R"({"start": [0, 0], "grid": [[0, 1]], "wrap": true})").map.reading.notes.at(0),
               R"('"start": [0, 0]', '"wrap": true')");
    CHECK(read("```python\ngrid: list[list[int]] = [[0, 1]] # a map\n```").map.reading.notes.empty());
    CHECK(reads_as("[[np.int64(1), np.float32(2.5)], [np.inf, float('inf')], [np.True_, 3.0f]]") == ".[2.5]/##/.[3]/");
}

TEST_CASE("spaces are cells, gaps or a margin as the map shows") {
    CHECK(reads_as("+-+-+\nS   |\n+ +\n|  G") == "#####/S...#/#.#../#..G./");
    CHECK(reads_as("# # # #\n# S   #\n#   G #\n# # # #") == "####/#S.#/#.G#/####/");
    CHECK(reads_as("  ##\n S .") == "..##/.S../");
    CHECK(reads_as("S##\n\n  G") == "S##/.../..G/");
    CHECK(reads_as(",,\nS,#,G\n,#,\n,,\n") == ".../S#G/.#./.../");
    CHECK(reads_as("4 2\nS..#\n#..G") == "S..#/#..G/");
    CHECK(reads_as("S # G", {"spacing=packed"}) == "S.#.G/");
    CHECK(reads_as("S # G", {"spacing=spaced"}) == "S#G/");
    check_says(refusal("S # G"), "--spacing packed or --spacing spaced");
    check_says(refusal("#S  #\n\n#  G#"), "map:2:1: this empty line");
}

TEST_CASE("a map's own line sets rules, ends and legend, and nothing else") {
    const MapFile file = read("// gridpath: --moves 4 --cell '~=2' -s 1,0 --corners=cut\n~.", {"moves=8"});
    CHECK(sketch(file.map) == "[2]./");
    CHECK(file.settings.rules.moves == Moves::eight);
    CHECK(file.settings.rules.corners == CornerRule::cut);
    CHECK(read("\"// GRIDPATH: --START 1,0\",,\n0,0,1").settings.starts.at(0).text == "1,0");
    CHECK(read("// gridpath --moves 4\n..").settings.rules.moves == Moves::four);
    CHECK(read("// gridpath: -s 1,0\n..", {"coords=rc"}).settings.starts.at(0).coords == Coords::xy);
    check_says(refusal("// gridpath: --image x.png\n.."), "map:1:14: '--image' cannot stand");
    check_says(refusal("..\n// gridpath: --moves 6"), "map:2:14: --moves: '6' is not one of 8, 4");
}

TEST_CASE("bad text is refused at its place, with the way out") {
    using namespace std::string_literals;
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "no map here"},
        {"// only\n", "no map here"},
        {"S..\n.?G", "map:2:2: '?' at cell 1,1 has no meaning here; give it one with --cell"},
        {"S█é\n..G", "map:1:3: 'é'"},
        {"S.ow.\n....G", "map:1:3: 'o'"},
        {"TWTW\n....", "map:1:1: 'T'"},
        {"S.0\n..G", "map:1:3: '0'"},
        {"S.A\n..G", "map:1:3: 'A'"},
        {"S..\n.G", "map:2:1: this row has 2 cells where the first has 3"},
        {"0 1 0\n0 1", "map:2:1: this row has 2"},
        {"0,1,0\n0,,1", "the empty cell at cell 1,1"},
        {"0 1 0\n0 l0 1", "map:2:3: 'l0'"},
        {"#DIV/0!,1,0\n0,1,0", "map:1:1: '#DIV/0!'"},
        {"about 3,1,2\n1,1,2", "map:1:1: 'about 3'"},
        {"0,1 0\n0,1 0", "'1 0'"},
        {"#####\n#P?$#", "'P' at cell 1,1, '?' at cell 2,1, '$' at cell 3,1 have no meaning"},
        {"S 0 1\nX 0 G", "'0' at cell 1,0, '1' at cell 2,0 have"},
        {"S //  \n#####G", "'/' at cell 2,0"},
        {"1,\"1,200\"", "group thousands"},
        {"1.200;1,5", "group thousands"},
        {"\033[1m0 1", "colour codes"},
        {"S . . .\n# # # #\n. . .  G", "map:3:1: most rows have a space"},
        {"S . .\n # # #\n. . G", "map:2:1: most rows"},
        {"S...\n####\n ...G", "map:3:1: this row has 5"},
        {"0,1,2,3\n0,0,3,0", "column labels"},
        {",0,1,2\n0,0,1,0", "column labels"},
        {"A,B,C\n0,0,1", "column labels"},
        {"grid = [[0, 0]] * 3", "code is not run"},
        {"0 1 oops\n0 1 0", "map:1:5: 'oops'"},
        {"[[0 1 ... 0]\n [0 1 ... 0]]", "map:1:7: '...' stands for cells that numpy left out"},
        {"[[0, 1],\n ...,\n [0, 1]]", "numpy left out"},
        {"[[0, 1], [0", "cut short"},
        {"[[0, 1], [0]]", "this row has 1 cells"},
        {"[[[0, 1]], [[0, 1]]]", "a second grid"},
        {"a = [[0, 1]]\nb = [[1, 0]]", "map:2:5: a second grid"},
        {std::string(100'000, '['), "nest deeper"},
        {"[[]]", "no cells"},
        {"Title\n,\"\n", "no cells"},
        {"\xFF\xFE"
         "0\0 \0"s,
         "UTF-16"},
        {"..\n.\xE9", "map:2:2: this is not UTF-8"},
        {"1 2000000", "past the limit of 1000000"},
        {"type octile-corner\nheight 1\nwidth 1\nmap\n.", "'octile-corner'"},
        {"type octile\nheight 2\nwidth 2\nmap\n..", "there are 1 rows"},
        {"type octile\nheight 99999\nwidth 99999\nmap\n", "past the limit"},
        {"version 1\n", "this is a scenario"}};
    for (const auto& [text, message] : cases) {
        check_says(refusal(text), message);
    }
}

} // namespace gridpath::test
