#include "parser/ros.hpp"

#include "base/decimal.hpp"
#include "base/strings.hpp"
#include "parser/image/image.hpp"
#include "parser/input/yaml.hpp"
#include "parser/interpret.hpp"

#include <cmath>

namespace gridpath {
namespace {

enum class Mode : std::uint8_t { trinary, scale, raw };
constexpr std::array<std::string_view, 3> mode_names{"trinary", "scale", "raw"};

struct Description {
    std::string image;
    double resolution = 0;
    std::array<double, 3> origin{};
    bool negate = false;
    double occupied_from = 0;
    double free_up_to = 0;
    Mode mode = Mode::trinary;
    std::vector<std::string> unused_keys{};

    /// From 0 for free to 100 for occupied; empty for unknown.
    [[nodiscard]] std::optional<double> percent_occupied(double grey) const {
        if (mode == Mode::raw) {
            return std::round(grey) <= 100 ? std::optional(std::round(grey)) : std::nullopt;
        }
        const double occupancy = (negate ? grey : 255 - grey) / 255;
        if (occupancy >= occupied_from || occupancy <= free_up_to) {
            return occupancy >= occupied_from ? 100 : 0;
        }
        const double graded = std::rint((occupancy - free_up_to) / (occupied_from - free_up_to) * 100);
        return mode == Mode::scale ? std::optional(graded) : std::nullopt;
    }
};

std::array<double, 3> read_origin(const YAML::Node& node) {
    if (!node.IsSequence() || node.size() != 3) {
        throw InputError("origin must be [x, y, yaw]");
    }
    const auto part = [&](int index) { return number_in(scalar(node[index]), -1e9, 1e9); };
    // ROS 1's map saver writes -nan for a yaw that it does not know.
    const bool lacks_yaw = trim(lower(scalar(node[2])), "-+.") == "nan";
    return {part(0), part(1), lacks_yaw ? 0 : part(2)};
}

Description read_description(const Source& source) {
    const YamlFile file(source);
    const std::vector<YamlFile::Entry> entries = file.entries(file.root(), "a ROS map");
    const auto field = [&](std::string_view key, auto parse) {
        const auto entry = std::ranges::find(entries, key, &YamlFile::Entry::key);
        if (entry == entries.end()) {
            throw InputError("a ROS map needs the key '{}'", key);
        }
        return with_location(entry->where, [&] { return parse(entry->value); });
    };
    const auto share = [](const YAML::Node& node) { return number_in(scalar(node), 0, 1); };
    const auto flag = [](const YAML::Node& node) {
        return parse_number(scalar(node)) ? parse_number(scalar(node)) != 0.0 : parse_boolean(scalar(node));
    };
    Description description{
        field("image", scalar),
        field("resolution", [](const YAML::Node& node) { return number_in(scalar(node), 1e-6, 1e6); }),
        field("origin", read_origin),
        field("negate", flag),
        field("occupied_thresh", share),
        field("free_thresh", share)};
    if (file.root()["mode"]) {
        description.mode = field("mode", [](const YAML::Node& node) { return choice<Mode>(scalar(node), mode_names); });
    }
    for (const YamlFile::Entry& entry : entries) {
        if (!is_among(entry.key, "image resolution origin negate occupied_thresh free_thresh mode")) {
            description.unused_keys.push_back(in_quotes(entry.key));
        }
    }
    return description;
}

} // namespace

bool has_yaml_key(std::string_view bytes, std::string_view key) {
    for (std::string_view head = without_byte_order_mark(bytes).substr(0, 1 << 16); !head.empty();) {
        const std::string_view line = take_line(head);
        if (const std::size_t colon = line.find(':');
            colon != std::string_view::npos && trim(line.substr(0, colon), " \"'{") == key) {
            return true;
        }
    }
    return false;
}

MapData read_ros(const Source& source, const ReadOptions& options) {
    const Description description = read_description(source);
    Interpreter interpreter(read_pixels(Source(source.beside(description.image)), PixelReading::transparency_apart),
                            options);
    constexpr double saved_unknown_grey = 205;
    std::size_t unknown = 0;
    std::size_t opened = 0;
    interpreter.settle([&](Code code) {
        const std::optional<double> grey = interpreter.sheet().number(code);
        const std::optional<double> percent = grey ? description.percent_occupied(*grey) : std::nullopt;
        unknown += percent ? 0 : interpreter.count(code);
        opened += grey == saved_unknown_grey && percent == 0.0 ? interpreter.count(code) : 0;
        if (!percent) {
            return Meaning{options.unknown_is_open ? Role::open : Role::wall};
        }
        return *percent == 100 ? Meaning{Role::wall} : Meaning{Role::open, 1 + *percent / 10};
    });
    interpreter.reading().options_used.emplace("unknown");
    MapData map = interpreter.finish(name_of(description.mode, mode_names));
    map.world = World{description.resolution, description.origin[0], description.origin[1], map.grid.height()};
    map.reading.format = fmt::format("ROS map, {} m a cell", decimal(description.resolution));
    std::vector<std::string>& notes = map.reading.notes;
    if (unknown > 0) {
        notes.push_back(fmt::format("{} unknown cells are {}", unknown,
                                    options.unknown_is_open ? "open" : "walls (--unknown open changes that)"));
    }
    if (opened > 0) {
        notes.push_back(fmt::format("free_thresh {} opens {} cells of grey 205, which map savers write for unknown "
                                    "space (--cell 205=wall closes them)",
                                    decimal(description.free_up_to), opened));
    }
    if (!description.unused_keys.empty()) {
        notes.push_back("keys that are not used: " + join_some(description.unused_keys, 12));
    }
    if (description.mode == Mode::raw && description.negate) {
        notes.emplace_back("negate is not used in raw mode, as in Nav2");
    }
    if (description.origin[2] != 0) {
        notes.emplace_back("the origin's yaw is ignored, as in Nav2's costmap");
    }
    return map;
}

} // namespace gridpath
