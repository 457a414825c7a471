// A libFuzzer target for the parser that the environment variable GRIDPATH_FUZZ names. Bad input may throw an
// Error and nothing else.

#include "check/baseline_reader.hpp"
#include "check/suite.hpp"
#include "parser/image/image.hpp"
#include "parser/map_reader.hpp"
#include "parser/moving_ai.hpp"
#include "parser/ros.hpp"
#include "parser/table/edge_list.hpp"
#include "parser/table/places.hpp"
#include "parser/table/queries.hpp"
#include "parser/table/results.hpp"
#include "parser/table/route_reader.hpp"
#include "parser/text/thin_walls.hpp"
#include "parser/tiled/ldtk.hpp"
#include "parser/tiled/tiled.hpp"

#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <map>

namespace gridpath {
namespace {

void read_queries(const Source& source) {
    static const int scratch = fileno(std::tmpfile());
    if (ftruncate(scratch, 0) != 0 || pwrite(scratch, source.bytes().data(), source.bytes().size(), 0) < 0) {
        std::abort();
    }
    const Frame frame;
    QueryReader reader(fmt::format("/dev/fd/{}", scratch),
                       {[&]() -> const Frame& { return frame; }, [](std::string_view /*name*/) { return Point{}; }},
                       {.kept = std::vector<std::string>(source.bytes().size() % 3 / 2, "length"),
                        .keeps_going = source.bytes().size() % 2 == 0});
    for (QueryLine line; reader.next(line, true) == LineReader::Outcome::ready;) {
    }
}

void parse(std::string_view bytes) {
    static const std::map<std::string_view, void (*)(const Source&)> parsers{
        {"text", [](const Source& source) { read_map(source, {}); }},
        {"movingai", [](const Source& source) { read_moving_ai(source, {}); }},
        {"image", [](const Source& source) { read_image(source, {}); }},
        {"ros", [](const Source& source) { read_ros(source, {}); }},
        {"tiled", [](const Source& source) { read_tiled(source, {}); }},
        {"ldtk", [](const Source& source) { read_ldtk(source, {}); }},
        {"mazes", [](const Source& source) { read_thin_walls(source, {}); }},
        {"queries", read_queries},
        {"suite", [](const Source& source) { read_suite(source); }},
        {"baseline", [](const Source& source) { read_baseline(source); }},
        {"route",
         [](const Source& source) {
             std::vector<std::string> notes;
             if (has_route_lines(source)) {
                 read_route_lines(source, {}, Frame().halved(), notes);
             }
             read_route(source, source.bytes().size() % 2 == 0 ? Frame() : Frame().halved(), notes);
         }},
        {"places",
         [](const Source& source) {
             std::vector<std::string> notes;
             read_places(source, {}, notes);
         }},
        {"results",
         [](const Source& source) {
             std::vector<std::string> notes;
             read_results(source, notes);
         }},
        {"edges", [](const Source& source) {
             std::vector<std::string> notes;
             read_edge_list(source, notes);
         }}};
    static const char* const name = std::getenv("GRIDPATH_FUZZ");
    try {
        parsers.at(name == nullptr ? "text" : name)(Source("tests/parser/fixtures/fuzzed", bytes));
    } catch (const Error&) {
        // A refusal is a right answer.
    }
}

} // namespace
} // namespace gridpath

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    gridpath::parse({data, size});
    return 0;
}
