#include "parser/moving_ai.hpp"

#include "base/strings.hpp"
#include "parser/interpret.hpp"
#include "parser/text/packed_rows.hpp"

namespace gridpath {
namespace {

/// The next line that is neither empty nor a comment; empty at the end.
std::string_view take_content(std::string_view& text) {
    while (!text.empty()) {
        if (const std::string_view line = trim(take_line(text)); !line.empty() && !line.starts_with("//")) {
            return line;
        }
    }
    return text;
}

struct Size {
    std::int64_t width = 0;
    std::int64_t height = 0;
};

Size take_header(const Source& source, std::string_view& text) {
    Size size;
    for (std::string_view line = take_content(text); lower(line) != "map"; line = take_content(text)) {
        const std::vector<std::string_view> words = split(line.substr(0, 200), " \t");
        const std::string key = words.size() == 2 ? lower(words[0]) : "";
        with_location(source.locate(line.data()), [&] {
            if (key == "height" && size.height == 0) {
                size.height = integer_in(words[1], 1, max_cells);
            } else if (key == "width" && size.width == 0) {
                size.width = integer_in(words[1], 1, max_cells);
            } else if (key != "type" || size.width + size.height > 0 || line.data() > source.bytes().data() + 4096) {
                throw InputError("a Moving AI header is the four lines 'type octile', 'height H', 'width W' and 'map'");
            } else if (lower(words[1]) != "octile") {
                throw InputError("Moving AI maps of type {} are not supported, only 'octile'", in_quotes(words[1]));
            }
        });
    }
    require_allowed_size(size.width, size.height);
    return size;
}

} // namespace

bool is_moving_ai(std::string_view bytes) {
    std::string_view head = without_byte_order_mark(bytes).substr(0, 4096);
    const auto starts_with = [&](std::string_view word) {
        return lower(take_content(head).substr(0, word.size())) == word;
    };
    return starts_with("type") &&
           (contains(lower(head.substr(0, 200)), "height") || contains(bytes.substr(0, 200), "octile"));
}

MapData read_moving_ai(const Source& source, const ReadOptions& options) {
    std::string_view text = source.text();
    const Size size = take_header(source, text);
    Lines rows;
    for (std::string_view row = take_content(text); !row.empty(); row = take_content(text)) {
        if (static_cast<std::int64_t>(row.size()) != size.width) {
            throw InputError(source.locate(row.data()), "this row has {} cells, but the header says width {}",
                             row.size(), size.width);
        }
        rows.push_back(row);
    }
    if (static_cast<std::int64_t>(rows.size()) != size.height) {
        throw InputError(source.locate(text.data()), "there are {} rows, but the header says height {}", rows.size(),
                         size.height);
    }
    Sheet sheet;
    sheet.reading.format = "Moving AI";
    copy_characters(sheet, source, rows, false);
    Interpreter interpreter(std::move(sheet), options);
    interpreter.settle([](Code code) -> std::optional<Meaning> {
        const char symbol = code < Sheet::first_word ? lower(static_cast<char>(code)) : '?';
        if (!is_one_of(symbol, ".gs@otw")) {
            return std::nullopt;
        }
        return Meaning{is_one_of(symbol, ".gs") ? Role::open : Role::wall};
    });
    interpreter.refuse_unsettled(source, [](Code /*code*/) { return true; });
    return interpreter.finish("");
}

} // namespace gridpath
