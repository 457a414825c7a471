#include "grid/map_data.hpp"
#include "gridpath/map.hpp"
#include "printer/data/table.hpp"
#include "printer/picture/picture.hpp"
#include "support/shell.hpp"

#include <png.h>
#include <pugixml.hpp>

namespace gridpath::test {
namespace {

class DecodedPng {
public:
    explicit DecodedPng(const std::string& bytes) {
        image_.version = PNG_IMAGE_VERSION;
        REQUIRE(png_image_begin_read_from_memory(&image_, bytes.data(), bytes.size()) != 0);
        image_.format = PNG_FORMAT_RGB;
        pixels_.resize(std::size_t{image_.width} * image_.height);
        REQUIRE(png_image_finish_read(&image_, nullptr, pixels_.data(), 0, nullptr) != 0);
    }

    [[nodiscard]] bool shows(Point pixel, Ink ink) const {
        const Colour found = pixels_.at(static_cast<std::size_t>(pixel.y) * image_.width + pixel.x);
        const Colour wanted = colour_of(ink);
        return found.red == wanted.red && found.green == wanted.green && found.blue == wanted.blue;
    }

private:
    png_image image_{};
    std::vector<Colour> pixels_;
};

/// Five cells by two, with a wall at (2, 1) and a route along the top.
Picture corridor() {
    const Map map = Map::from_walls(5, 2, std::vector<std::uint8_t>{0, 0, 0, 0, 0, 0, 0, 1, 0, 0});
    Scene scene{map.data().grid, map.data().grid};
    scene.route.extend_to({0, 0});
    scene.route.extend_to({4, 0});
    scene.mark_ends({{0, 0}, {{4, 0}}});
    PictureBuilder builder(map.data(), 1);
    builder.add(scene, "a <b> & c");
    return builder.finish();
}

} // namespace

TEST_CASE("a PNG has each thing's colour in the middle of its cell") {
    const Picture picture = corridor();
    const DecodedPng png(to_png(picture));
    const Picture::Raster& map = picture.rasters.front();
    const auto middle = [&](Point cell) { return map.corner + cell * map.block + Point{map.block / 2, map.block / 2}; };
    CHECK(png.shows(middle({0, 0}), Ink::start));
    CHECK(png.shows(middle({2, 0}), Ink::route));
    CHECK(png.shows(middle({4, 0}) + Point{0, map.block / 3}, Ink::goal)); // it is a ring
    CHECK(png.shows(middle({2, 1}), Ink::wall));
    CHECK(png.shows(middle({0, 1}), Ink::floor));
    CHECK(png.shows({0, 0}, Ink::paper));
}

TEST_CASE("an SVG has the picture's size, and its title as text") {
    const Picture picture = corridor();
    pugi::xml_document svg;
    REQUIRE(svg.load_string(to_svg(picture).c_str()));
    CHECK(svg.child("svg").attribute("width").as_int() == picture.width);
    CHECK(svg.select_nodes("//text[. = 'a <b> & c']").size() == 1);
}

TEST_CASE("a table is the same table in each format") {
    const Table table{{"name", "cost"}, {{std::string("a,|b"), 2.5}, {std::string("c"), {}}}};
    CHECK(print_table(table, Format::csv, {}) == "name,cost\n\"a,|b\",2.5\nc,\n");
    CHECK(nlohmann::json::parse(print_table(table, Format::json, {})) ==
          nlohmann::json::parse(R"([{"name": "a,|b", "cost": 2.5}, {"name": "c", "cost": null}])"));
    check_says(print_table(table, Format::markdown, {}), R"(a,\|b)");
    check_says(print_table(table, Format::text, {}), "a,|b   2.5\n");
}

TEST_CASE("each command's printer gives the figures of a corridor") {
    const Shell shell;
    shell.write("m.txt", "S.G\n###\n");
    shell.expect("gridpath m.txt", 0, "S * G\n# # #\n");
    shell.expect("gridpath field m.txt --format csv", 0, "0,10,20\n");
    shell.expect("echo 0,0,2,0 | gridpath batch - --map m.txt", 0, "0,0,2,0,found,20");
    shell.expect("echo '0,0 2,0' | gridpath verify m.txt -", 0, "20");
    shell.expect("gridpath info m.txt", 0, "3 x 2");
    shell.expect("printf 'a,b,2\\nb,c,3\\n' | gridpath graph - -s a --format csv", 0, "c,5,b\n");
}

} // namespace gridpath::test
