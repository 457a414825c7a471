#include "support/shell.hpp"
#include "support/worlds.hpp"

namespace gridpath::test {
namespace {

constexpr const char* fixtures = GRIDPATH_SOURCE "/tests/parser/fixtures";

std::string level(std::string_view body, std::string_view attributes = R"(width="3" height="2")") {
    return fmt::format(
        R"(<map {} tilewidth="10" tileheight="10"><tileset firstgid="1" source="{}/tiles.tsx"/>{}</map>)", attributes,
        fixtures, body);
}

std::string layer(std::string_view name, std::string_view ids) {
    return fmt::format(R"(<layer name="{}" width="3" height="2"><data encoding="csv">{}</data></layer>)", name, ids);
}

} // namespace

TEST_CASE("the 5 x 5 maze costs 80 as each kind of image, ROS map and Tiled map") {
    const Shell shell;
    for (const auto& entry : fs::directory_iterator(fixtures)) {
        if (entry.path().extension() != ".tsx") {
            INFO(entry.path());
            CHECK(sketch(read_map(Source(entry.path()), {}).map) == ".#.../.#.#./...#./.#.../...#./");
            CHECK(shell.run(fmt::format("gridpath '{}' --moves 4 -s 0,0 -g 4,4 --format json", entry.path().string()))
                      .json()["cost"] == 80);
        }
    }
}

TEST_CASE("a file cut short is refused by name, or has lost only its last line end") {
    for (const auto& entry : fs::directory_iterator(fixtures)) {
        const std::string bytes = file_contents(entry.path());
        for (std::size_t size = 12;
             size + (entry.path().extension() == ".bmp" ? 3 : 1) < bytes.size() && entry.path().extension() != ".yaml";
             size += 3) {
            INFO(entry.path(), " at ", size);
            CHECK_THROWS_AS(read_map(Source(entry.path(), bytes.substr(0, size)), {}), Error);
        }
    }
    check_says(refusal("P5 16000 16000 255\nabc"), "cut short");
    check_says(refusal("P5 99999 99999 255\nabc"), "past the limit");
    check_says(refusal("P5 1 1 9\nz"), "above its header's maximum");
}

TEST_CASE("a binary format that is not read is named") {
    using namespace std::string_literals;
    check_says(refusal("GIF89a\x05\0\x05\0"s), "a GIF image");
    check_says(refusal("\x93NUMPY\x01\0"s), "numpy.savetxt");
    check_says(refusal("PK\x03\x04\x14\0"s), ".xlsx");
    check_says(refusal("\x01\x02\0"s), "binary data");
    check_says(refusal("P2 2 1 255 0 0 0"), "more than the 2 x 1 pixels");
}

TEST_CASE("a legend reads an image's levels as they are stored") {
    CHECK(sketch(read("P2 3 1 9 0 1 7", {"legend=costs"}).map) == "#.[7]/");
    CHECK(sketch(read("P1 3 1 010", {"legend=walls"}).map) == ".#./");
}

TEST_CASE("a Tiled object inherits from its template, its tile and its class, and its own word wins") {
    const Shell shell;
    shell.write("t.tsx", R"(<tileset tilewidth="10" tileheight="10"><tile id="1" type="Wall"/><tile id="2"><properties>
        <property name="collides" value="true"/></properties></tile></tileset>)");
    shell.write("crate.tx", R"(<template><object width="10" height="10"><properties><property name="body" type="class">
        <properties><property name="collides" value="true"/></properties></property></properties></object></template>)");
    shell.write("hero.tj", R"({"tileset": {"firstgid": 5, "source": "t.tsx"}, "object": {"name": "start", "gid": 5}})");
    shell.write("game.tiled-project",
                R"({"propertyTypes": [{"name": "Mud", "members": [{"name": "cost", "value": 4}]}]})");
    const auto with = [&](std::string_view layer, std::string_view objects,
                          const std::vector<std::string>& options = {}) {
        shell.write("m.tmx", fmt::format(R"(<map width="3" height="2" tilewidth="10" tileheight="10">
            <tileset firstgid="1" source="t.tsx"/><tileset firstgid="9" source=":/automap-tiles.tsx"/>
            <objectgroup {}>{}</objectgroup></map>)",
                                         layer, objects));
        const Layer given = layer_of(options);
        return sketch(read_map(Source(shell.path_of("m.tmx")), {&given, 1}).map);
    };
    const std::string open = R"(<properties><property name="collides" value="false"/></properties>)";
    CHECK(with("", R"(<object template="crate.tx" x="10"/>)") == ".#./.../");
    CHECK(with("", R"(<object template="crate.tx" x="10" width="20" height="20"/>)") == ".##/.##/");
    CHECK(with("", R"(<object template="crate.tx">)" + open + "</object>") == ".../.../");
    CHECK(with("", R"(<object template="hero.tj" x="20" y="20"/>)") == ".../..S/");
    CHECK(with("", R"(<object gid="2" y="10"/><object gid="3" x="10" y="10">)" + open + "</object>") == "#../.../");
    CHECK(
        with(
            "",
            R"(<object width="9" height="9"><properties><property name="ground" type="class" propertytype="Mud"/></properties></object>)") ==
        "[4]../.../");
    CHECK(with("", R"(<object type="Mud" y="1" width="9" height="9"/><object type="Ice" width="9" height="9"/>)",
               {"cell=Ice=2"}) == "[4]../.../");
    CHECK(with("", R"(<object type="Mud" width="20" height="5"/>)") == "[4][4]./.../");
    CHECK(with("", R"(<object type="Mud" width="20" height="5"/>)", {"cell=Mud=wall"}) == "##./.../");
    CHECK(with(R"(class="Collision")", R"(<object gid="1" y="20"/><object x="15" y="5"><point/></object>
                                          <object x="20" width="9" height="9"><text>mend</text></object>)") ==
          ".../#../");
    CHECK(with(R"(name="Walls")", R"(<object><polygon points="0,0 20,0 0,20"/></object>)") == "##./#../");
    CHECK(with(R"(name="Walls")", R"(<object x="30" width="10" height="10" rotation="90"/>)") == "..#/.../");
    CHECK(with("", R"(<object name="exit"><polygon points="20,0 30,0 30,8"/></object>)") == "..G/.../");
}

TEST_CASE("Tiled's layers: ids, offsets, isometric placement and LDtk's export") {
    const std::string ground = layer("Ground", "1,4,0,1,1,3");
    CHECK(sketch(read(level(ground), {"cell=4=wall", "cell=3=7"}).map) == ".#./..[7]/");
    CHECK(sketch(read(level(ground), {"cell=0=wall"}).map) == "..#/..[2.5]/");
    CHECK(sketch(read(level(layer("Walls_values", "1,0,0,0,0,0") + layer("Walls_1", "1,1,1,0,0,0"))).map) ==
          "#../.../");
    const auto isometric = [](std::string_view body) {
        return sketch(
            read(fmt::format(R"(<map orientation="isometric" width="2" height="2" tilewidth="64" tileheight="32">
            <tileset firstgid="1" tilewidth="64" tileheight="96"/>{}</map>)",
                             body))
                .map);
    };
    CHECK(isometric(R"(<objectgroup name="Walls"><object gid="1" x="64" y="32"/></objectgroup>)") == ".#/../");
    CHECK(
        isometric(
            R"(<layer name="Walls" width="2" height="2" offsety="-32"><data encoding="csv">0,0,0,1</data></layer>)") ==
        "#./../");
    CHECK(
        sketch(
            read(level(R"(<layer name="Walls" offsetx="10"><data encoding="csv"><chunk width="2" height="1">0,1</chunk>
                               </data></layer>)",
                       R"(infinite="1")"))
                .map) == "..#/");
    check_says(
        read(level(R"(<objectgroup><object><properties><property name="solid" value="true"/></properties></object>
                             </objectgroup>)"))
            .map.reading.notes.at(0),
        "not used: 'solid'");
}

TEST_CASE("--threshold sets how dark a wall is") {
    CHECK(sketch(read("P2 3 1 255 127 128 200").map) == "#../");
    CHECK(sketch(read("P2 3 1 255 127 128 200", {"threshold=200"}).map) == "##./");
}

TEST_CASE("a ROS map is read as Nav2 reads it") {
    const Shell shell;
    shell.write("m.pgm", "P2 6 1 255  0 51 100 204 205 254");
    const auto symbols = [&](const std::string& keys, const std::string& options = "") {
        shell.write("m.yaml",
                    "image: m.pgm\nresolution: 0.1\norigin: [0, 0, 0]\noccupied_thresh: 0.8\nextra: 1\n" + keys);
        std::string meanings;
        const nlohmann::json info = shell.run("gridpath info m.yaml --format json " + options).json();
        for (const auto& symbol : info["symbols"]) {
            meanings += symbol["meaning"].get<std::string>() + ",";
        }
        return meanings;
    };
    CHECK(symbols("negate: 0\nfree_thresh: 0.196") == "wall,wall,wall,wall,wall,open,");
    CHECK(symbols("negate: 0\nfree_thresh: 0.196", "--unknown open") == "wall,wall,open,open,open,open,");
    CHECK(symbols("negate: true\nfree_thresh: 0.2") == "open,open,wall,wall,wall,wall,");
    CHECK(symbols("negate: 0\nfree_thresh: 0.2\nmode: Raw") == "open,weight 6.1,wall,wall,wall,wall,");
    CHECK(symbols("negate: 0\nfree_thresh: 0.2\nmode: scale") == "wall,wall,weight 7.8,open,open,open,");
    shell.expect("gridpath info m.yaml", 0, "opens 1 cells of grey 205");
    shell.expect("gridpath info m.yaml", 0, "keys that are not used: 'extra'");
    shell.expect("sed -i 's/0, 0, 0/0, 0, -nan/' m.yaml; gridpath info m.yaml", 0, "6 x 1");
    shell.write("m.pgm", "P2 1 1 255 52");
    CHECK(symbols("negate: 0\nfree_thresh: 0\nmode: scale") == "wall,");
    shell.expect("sed -i /negate/d m.yaml; gridpath info m.yaml", 2, "m.yaml: a ROS map needs the key 'negate'");
}

TEST_CASE("world coordinates are metres, with y up") {
    const Shell shell;
    const nlohmann::json answer =
        shell
            .run(fmt::format("gridpath '{}/robot.yaml' --coords world --moves 4 -s -0.9,0.4 -g 1.0,-2 --format json",
                             fixtures))
            .json();
    CHECK(answer["start"] == nlohmann::json{-0.75, 0.25});
    CHECK(answer["path"].back() == nlohmann::json{1.25, -1.75});
    CHECK(answer["length_m"] == 4);
    shell.expect("gridpath maps/maze5.txt --coords world", 2, "needs a ROS map");
}

TEST_CASE("Tiled walls, costs and objects") {
    const std::string ground = layer("Ground", "1,2,3,1,1,3");
    CHECK(sketch(read(level(ground)).map) == ".#[2.5]/..[2.5]/");
    CHECK(sketch(read(level(ground + layer("OuterWalls", "1,0,0,0,0,0") + layer("wall shadows", "0,0,0,1,0,0"))).map) ==
          "##[2.5]/..[2.5]/");
    CHECK(sketch(read(level(ground + layer("Rock", "0,0,0,1,0,0")), {"wall-layer=rock"}).map) == "..[2.5]/#.[2.5]/");
    CHECK(sketch(read(level(ground), {"wall-property=cost"}).map) == "..#/..#/");
    CHECK(sketch(
              read(level(R"(<objectgroup name="Collision"><object x="8" y="0" width="12" height="10"/></objectgroup>)"))
                  .map) == "##./.../");
    const MapData map =
        read(
            level(
                R"(<objectgroup offsetx="10"><object name="Player Spawn" x="0.5" y="9.9"/><object class="exit" gid="1" x="10" y="20" width="10" height="10"/>
                                  <object name="enemy spawn" x="-9" y="12"/></objectgroup>)"))
            .map;
    CHECK(sketch(map) == ".S./..G/");
    CHECK(map.objects.at(1).point == Point{0, 1});
}

TEST_CASE("an infinite level keeps Tiled's coordinates, and objects name the ends") {
    const Shell shell;
    shell.write(
        "level.tmx",
        level(
            R"(<layer name="a"><data encoding="csv"><chunk x="-2" y="-1" width="2" height="1">1,2</chunk><chunk x="0" y="0" width="1" height="1">1</chunk></data></layer>
                                      <objectgroup><object name="Chest" x="5" y="5"/></objectgroup>)",
            R"(infinite="1")"));
    CHECK(shell.run("gridpath level.tmx -s -2,-1 -g chest --format json").json()["path"] ==
          nlohmann::json{{-2, -1}, {-2, 0}, {-1, 0}, {0, 0}});
    shell.expect("gridpath level.tmx -s door -g chest", 2, "one of the objects 'Chest'");
}

TEST_CASE("a Tiled map that cannot be honoured says why") {
    const std::string walls = layer("Walls", "0,0,0,0,0,0");
    check_says(refusal(level(walls), {"wall-layer=Rock"}),
               "no layer 'Rock'; choose the walls with --wall-layer NAME, --wall-property NAME or --cell ID=wall\n  "
               "layers: 'Walls'\n  "
               "properties: 'collides', 'cost'");
    check_says(refusal(R"(<map width="3" height="2" tilewidth="1" tileheight="1">)" + layer("Floor", "") + "</map>"),
               "layers: 'Floor'");
    check_says(refusal(level(walls, R"(width="3" height="2" orientation="spherical")")), "'spherical'");
    check_says(refusal(level(walls, R"(width="99999" height="99999")")), "past the limit");
    check_says(refusal(level(layer("Walls", "0,0"))), "less data");
    check_says(
        refusal(level(R"(<objectgroup name="mud"><object><properties><property name="cost" value="2"/></properties>)"
                      R"(<polyline points="0,0 5,5"/></object></objectgroup>)")),
        "a line");
    check_says(
        refusal(level(
            R"(<layer name="Walls" width="3" height="2"><data encoding="base64" compression="zlib">eJxjYBgFo2AUDHcAAAPoAAE=</data></layer>)")),
        "larger than the layer");
    std::string groups;
    for (int depth = 0; depth < 200; ++depth) {
        groups = fmt::format("<group>{}</group>", groups);
    }
    check_says(refusal(level(groups)), "nest deeper");
}

} // namespace gridpath::test
